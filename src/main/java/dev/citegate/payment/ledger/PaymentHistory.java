package dev.citegate.payment.ledger;

import org.jspecify.annotations.Nullable;

/**
 * Every row that bears on one payment for one request, as they all stood at one moment.
 *
 * @param own the payment's own row
 * @param serving the sale that {@code own} was served from, or gave way to
 * @param firstWithIdentifier the payer's first payment with this identifier, which binds the
 *     identifier to a request
 * @param paid a paid sale of the request: the one under this identifier, or without an identifier
 *     the one that is best able to serve a repeat
 * @param open the first other sale of the request that may yet be paid
 * @param unsold the latest row that keeps a result whose buyer left before paying
 * @param claimedByAsker whether {@code own} is claimed by the very request that asks
 */
public record PaymentHistory(
    @Nullable LedgerEntry own,
    @Nullable LedgerEntry serving,
    @Nullable LedgerEntry firstWithIdentifier,
    @Nullable LedgerEntry paid,
    @Nullable LedgerEntry open,
    @Nullable LedgerEntry unsold,
    boolean claimedByAsker) {

  /** The one sale that can answer this payment, or null if the payment is still free to buy. */
  public @Nullable LedgerEntry boundSale() {
    if (own == null || own.isPaid()) {
      return own;
    }
    if (serving != null && serving.isPaid()) {
      return serving;
    }
    if (claimedByAsker || own.awaitsJob()) {
      return null;
    }
    return serving == null || serving.awaitsJob() ? own : serving;
  }
}
