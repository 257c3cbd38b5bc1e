/**
 * Gathers and decompresses a reply's body in bounded memory. It opens no socket.
 *
 * <p>{@code BodyLimit} bounds one body, and {@code ByteBudget} all of them together. Bytes are
 * counted as they arrive or are decoded, so 10 KB of gzip that would grow to 10 MB is refused after
 * its first 1 MiB.
 */
@NullMarked
package dev.citegate.fetch.body;

import org.jspecify.annotations.NullMarked;
