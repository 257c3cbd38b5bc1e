/**
 * Every verified payment and where its sale stands, in PostgreSQL, so that nodes and restarts
 * agree.
 *
 * <p>An ordinary sale is one {@code LedgerEntry} that goes from {@code CLAIMED} through {@code
 * SETTLING} and {@code SETTLED} to {@code DELIVERED}. Only the holder of its {@code SaleLease} may
 * work on it. If that node dies, the lease lapses, and a retry on any node takes the sale over.
 * {@code Ledger.history} reads the rows from which {@code Owed} decides what a repeat gets.
 */
@NullMarked
package dev.citegate.payment.ledger;

import org.jspecify.annotations.NullMarked;
