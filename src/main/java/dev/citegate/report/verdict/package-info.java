/**
 * Puts the judge's findings into a buyer's terms: a status, the words that explain it, and linked
 * quotes.
 */
@NullMarked
package dev.citegate.report.verdict;

import org.jspecify.annotations.NullMarked;
