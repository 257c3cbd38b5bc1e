/**
 * Finds what a page has to say about a claim.
 *
 * <p>For "Acme employs 410 people", {@code Page} gives every sentence that shares a word with it.
 * {@code Shortlist} reorders the best by meaning, so that "Acme has a staff of 410" comes first.
 * {@code Gatherer} adds neighbours and headings, and so makes the {@code Premise} that the
 * inference model reads.
 */
@NullMarked
package dev.citegate.judge.retrieve;

import org.jspecify.annotations.NullMarked;
