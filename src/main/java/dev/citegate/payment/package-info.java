/**
 * Terms, verification, the ledger and settlement. {@link dev.citegate.payment.Checkout} sells any
 * job over any transport, and knows nothing of either.
 */
@NullMarked
package dev.citegate.payment;

import org.jspecify.annotations.NullMarked;
