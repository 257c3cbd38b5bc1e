/**
 * Finds out whether a source has the words that are quoted from it.
 *
 * <p>If a page says "The pump weighs 18 kg when it is empty", then "weighs 18 kg when it is empty"
 * is {@code EXACT}. With 19 for 18 it is {@code CHANGED}, and comes with the page's own wording.
 * Words that are like nothing on the page are {@code ABSENT}. Start at {@code QuoteCheck}.
 */
@NullMarked
package dev.citegate.report.quote;

import org.jspecify.annotations.NullMarked;
