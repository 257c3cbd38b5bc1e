package dev.citegate.payment.ledger;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a claimed payment is for, and all that it takes to look for its transfer on the chain.
 *
 * @param amount in millionths of a USDC
 * @param validBefore in seconds since the epoch
 * @param fromBlock at or before the transfer; null if the chain was unreachable
 */
public record Sale(
    long id,
    String product,
    String payer,
    String nonce,
    String recipient,
    long amount,
    long validBefore,
    @Nullable Long fromBlock,
    Instant createdAt) {}
