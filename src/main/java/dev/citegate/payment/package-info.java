/**
 * The rules of a sale. {@link dev.citegate.payment.Checkout} sells any job over any transport, and
 * knows nothing of either:
 *
 * <pre>{@code
 * try (Purchase purchase = checkout.sell(payment, terms, job, buyerWaits)) {
 *   purchase.deliver(buyer, purchase.result());
 * }
 * }</pre>
 *
 * <p>{@code Owed} decides what a payer gets for sending a request again. Beneath this package,
 * {@code x402} is the protocol, {@code chain} reads the chain, and {@code ledger} holds every sale.
 */
@NullMarked
package dev.citegate.payment;

import org.jspecify.annotations.NullMarked;
