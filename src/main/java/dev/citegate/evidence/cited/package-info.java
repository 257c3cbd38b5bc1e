/**
 * What a request cites, and what came of reading it: a page that is ready to be judged, or the
 * state of its link.
 */
@NullMarked
package dev.citegate.evidence.cited;

import org.jspecify.annotations.NullMarked;
