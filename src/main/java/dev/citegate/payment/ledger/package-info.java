/**
 * Every verified payment and where its sale stands, in PostgreSQL, so that nodes and restarts
 * agree.
 */
@NullMarked
package dev.citegate.payment.ledger;

import org.jspecify.annotations.NullMarked;
