/**
 * Splits a page into sentences and orders them by the words that they share with a claim, in any
 * language.
 */
@NullMarked
package dev.citegate.judge.evidence;

import org.jspecify.annotations.NullMarked;
