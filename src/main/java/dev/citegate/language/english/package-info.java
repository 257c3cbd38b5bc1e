/**
 * Just enough English grammar to compare two sentences: words, names, figures, negation and
 * hedging.
 */
@NullMarked
package dev.citegate.language.english;

import org.jspecify.annotations.NullMarked;
