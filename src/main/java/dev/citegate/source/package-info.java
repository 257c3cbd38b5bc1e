/**
 * A URL in, a document or a coded failure out. Knows nothing of questions.
 *
 * <pre>{@code
 * switch (sources.read(url, maxAge, deadline)) {
 *   case Source.WebPage page -> use(page.document());
 *   case Source.Unreadable unreadable -> report(unreadable.failure());
 * }
 * }</pre>
 *
 * <p>{@code WebSources} checks the URL and looks in the {@code PageCache}. On a miss, a {@code
 * Retrieval} asks robots.txt, fetches, follows redirects and extracts the text. What it makes is a
 * {@code Snapshot}, which is what the cache keeps.
 *
 * <p>A cached page is keyed by its exact URL and the extractor's version. A hit is one query, since
 * each node keeps the pages that it uses parsed and indexed, in about an eighth of its heap. A
 * stale copy is confirmed by walking its redirects again and sending its validators. A page that
 * lacks a style sheet through a passing fault is not cached.
 *
 * <p>Of robots.txt, the whole lines of the first 500 KiB count. A status under 500 without a file,
 * or over five redirects, allows everything. Google's parser differs in two ways: it skips part of
 * a byte-order mark, which is not UTF-8, and it matches no group to a name with a digit in it.
 *
 * <p>Beneath this package, {@code lookup} wraps {@code Sources} with registries and an archive, and
 * {@code shared} has what nodes tell each other.
 */
@NullMarked
package dev.citegate.source;

import org.jspecify.annotations.NullMarked;
