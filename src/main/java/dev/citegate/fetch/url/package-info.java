/**
 * Parses a URL as a browser would, and decides whether it and its addresses may be reached. It does
 * no I/O.
 *
 * <p>Parsing comes first, so that a rule need know only one spelling: {@code WebUrl} reads the host
 * of {@code http://0x7f.1/} as 127.0.0.1, which {@code UrlPolicy} then refuses.
 *
 * <p>Where this differs from IANA's registry: all of 192.0.0.0/24 and 2001::/23 is blocked, since
 * their reachable rows are relays and identifiers; and a mapped, NAT64 or 6to4 address is judged by
 * the IPv4 address inside it. Where it differs from browsers: a host that DNS cannot hold, such as
 * {@code a..b}, is invalid; and a meta refresh's query is encoded as UTF-8, whatever the page is.
 */
@NullMarked
package dev.citegate.fetch.url;

import org.jspecify.annotations.NullMarked;
