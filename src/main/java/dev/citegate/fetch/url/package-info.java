/**
 * Parses a URL as a browser would, and decides whether it and its addresses may be reached. It does
 * no I/O.
 *
 * <p>Parsing comes first, so that a rule need know only one spelling: {@code WebUrl} reads the host
 * of {@code http://0x7f.1/} as 127.0.0.1, which {@code UrlPolicy} then refuses.
 */
@NullMarked
package dev.citegate.fetch.url;

import org.jspecify.annotations.NullMarked;
