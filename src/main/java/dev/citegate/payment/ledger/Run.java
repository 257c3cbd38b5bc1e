package dev.citegate.payment.ledger;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A job's result, on its way into a sale.
 *
 * @param madeAt null if it was made just now
 * @param uncollected how many runs of the request its buyer has not taken, with this one
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Run(byte[] result, @Nullable Instant madeAt, int uncollected) {}
