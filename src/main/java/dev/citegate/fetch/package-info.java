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
 */
@NullMarked
package dev.citegate.fetch;

import org.jspecify.annotations.NullMarked;
