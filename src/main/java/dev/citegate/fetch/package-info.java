/**
 * The only code that opens a socket to an address that a caller chose: one guarded, bounded GET at
 * a time. {@code Walk} follows redirects with it. Neither knows anything of HTML.
 *
 * <pre>{@code
 * var visit = new Visit(settings.requestTimeout(), deadline);
 * Target target = fetcher.locate(url, visit); // Resolves the host, and checks every address.
 * try (SiteReply reply = fetcher.get(target, visit, BodyLimit.of(settings))) {
 *   byte[] body = reply.body();
 * }
 * }</pre>
 *
 * <p>It connects only to an address of the {@code Target}, so a name that changes its address after
 * the check gains nothing. Beneath this package, {@code url} decides what may be reached, and
 * {@code body} bounds what comes back.
 *
 * <p>The bounds that no setting changes:
 *
 * <ul>
 *   <li>Headers: 128 KiB, in 256 lines of up to 64 KiB. Encodings on one body: two. A body that
 *       decompresses to over 1 MiB may do so at 100 to 1.
 *   <li>Four of a host's addresses are tried. 4,096 fetches may wait for a connection, and 512 for
 *       DNS. The last quarter of the connections is kept for jobs that have none.
 *   <li>A cookie goes back only to the host that set it, or within its registrable domain.
 *   <li>Up to three missing intermediate certificates are fetched, and remembered for a day.
 * </ul>
 */
@NullMarked
package dev.citegate.fetch;

import org.jspecify.annotations.NullMarked;
