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
 * <p>The payment's terms and signature are checked here, and the facilitator verifies that it would
 * settle. Its row in the ledger is then held by one request on one node, under a lease. A request
 * that is owed is served at once. Otherwise the job runs, its result is committed, the payment is
 * settled, the reply is written and the row is marked delivered.
 *
 * <p>A buyer who leaves before settlement is not charged: the payment is free again, and its row
 * keeps the result for whichever payment comes next. A payment that the facilitator refused is
 * different, since it could yet be settled. A repeat tries that one again, and if it is refused
 * again, erases its signature before selling, so that only one of the two can be spent.
 *
 * <p>A payment in doubt counts as made if USDC logged {@code AuthorizationUsed} for it, and the
 * very next log is a {@code Transfer} of the price to the sale's recipient.
 *
 * <p>{@code Owed} decides what a payer gets for sending a request again. Beneath this package,
 * {@code x402} is the protocol, {@code chain} reads the chain, and {@code ledger} holds every sale.
 */
@NullMarked
package dev.citegate.payment;

import org.jspecify.annotations.NullMarked;
