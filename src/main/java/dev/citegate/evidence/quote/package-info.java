/** Finds out whether a source has the words that are quoted from it. */
@NullMarked
package dev.citegate.evidence.quote;

import org.jspecify.annotations.NullMarked;
