/** Finds the marks of a draft and its lists of sources, and ties each mark to its source. */
@NullMarked
package dev.citegate.draft.cite;

import org.jspecify.annotations.NullMarked;
