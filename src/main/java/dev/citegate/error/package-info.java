/**
 * The coded failures that callers see. Any package may throw one; only the transports turn it into
 * a reply.
 *
 * <pre>{@code
 * throw new Failure(ErrorCode.RATE_LIMIT, "Too many requests from your address.").withRetryAfter(5);
 * }</pre>
 *
 * <p>The code decides the HTTP status. The message is shown to the caller, so it must hold no
 * secret. A {@code Warning} is for what went wrong in a request that still succeeds.
 */
@NullMarked
package dev.citegate.error;

import org.jspecify.annotations.NullMarked;
