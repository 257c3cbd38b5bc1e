/**
 * Finds what a page has to say about a claim: by keywords in any language, then by meaning, and
 * last as the short premise that the inference model reads.
 */
@NullMarked
package dev.citegate.judge.evidence;

import org.jspecify.annotations.NullMarked;
