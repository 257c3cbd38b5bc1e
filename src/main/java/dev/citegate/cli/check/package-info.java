/**
 * {@code ./run check}: finds the drafts, checks each, and reports. A draft whose text and sources
 * are unchanged gets its last report back, which spares even the indexing of its pages. Any other
 * is checked anew, and the models are loaded at the first claim that has no kept finding.
 */
@NullMarked
package dev.citegate.cli.check;

import org.jspecify.annotations.NullMarked;
