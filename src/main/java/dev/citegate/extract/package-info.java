/**
 * Bytes to a {@link dev.citegate.document.Document}, with no network and no database. {@link
 * dev.citegate.extract.Extractor} is the way in: it tells the format, and hands the body to that
 * format's reader, with a {@link dev.citegate.extract.ReadingContext}. The reader adds passages to
 * an outline, which makes the document. So {@code <h1>Fares</h1><p>Cars pay $9.} becomes a heading,
 * and a paragraph that stands under "Fares".
 *
 * <p>Where a page needs more than its own bytes, such as a style sheet or the document in its
 * frame, the result says so, and the caller fetches it.
 */
@NullMarked
package dev.citegate.extract;

import org.jspecify.annotations.NullMarked;
