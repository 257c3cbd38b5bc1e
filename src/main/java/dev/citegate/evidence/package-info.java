/** Turns claims and URLs into the three reports that are sold. Knows nothing of money or HTTP. */
@NullMarked
package dev.citegate.evidence;

import org.jspecify.annotations.NullMarked;
