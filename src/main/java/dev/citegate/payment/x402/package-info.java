/**
 * The x402 protocol, in both its versions: the terms that we offer, the payments that buyers send,
 * and the facilitator. It knows nothing of sales or the ledger.
 */
@NullMarked
package dev.citegate.payment.x402;

import org.jspecify.annotations.NullMarked;
