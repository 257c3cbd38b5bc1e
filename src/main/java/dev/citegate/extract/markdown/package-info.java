/**
 * How Markdown is parsed, alike for a source and for an answer that cites it. A file that opens
 * with the lines {@code ---}, {@code title: Fares} and {@code ---} has front matter, which gives
 * its title and is no part of its text.
 */
@NullMarked
package dev.citegate.extract.markdown;

import org.jspecify.annotations.NullMarked;
