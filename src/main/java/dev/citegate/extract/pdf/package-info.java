/** Reads the visible lines of a PDF, within limits, and groups them into paragraphs. */
@NullMarked
package dev.citegate.extract.pdf;

import org.jspecify.annotations.NullMarked;
