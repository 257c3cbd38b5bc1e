/**
 * What a node of the chain says about a payment: paid, dead, still open, or unknown. It only reads,
 * and a fault of the node never means unpaid.
 */
@NullMarked
package dev.citegate.payment.chain;

import org.jspecify.annotations.NullMarked;
