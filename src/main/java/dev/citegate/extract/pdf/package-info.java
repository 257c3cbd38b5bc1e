/**
 * Opens a PDF within limits, and finds the glyphs and rules that each page shows. {@code text}
 * makes words of them, and {@code layout} puts the words in reading order.
 */
@NullMarked
package dev.citegate.extract.pdf;

import org.jspecify.annotations.NullMarked;
