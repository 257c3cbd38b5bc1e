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
 */
@NullMarked
package dev.citegate.source;

import org.jspecify.annotations.NullMarked;
