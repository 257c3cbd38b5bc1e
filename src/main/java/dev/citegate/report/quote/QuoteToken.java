package dev.citegate.report.quote;

/**
 * A word or sign, and where it stands.
 *
 * @param marks the footnote marks that follow it
 */
record QuoteToken(String text, String lower, String marks, int passage, int start, int end) {}
