/**
 * Opens a PDF within limits, and finds the glyphs and ruled lines that each page shows. A PDF has
 * no words or paragraphs, only instructions: {@code 72 700 Td (Fare) Tj} draws four glyphs from the
 * point (72, 700). Glyphs that no reader sees, such as white ones on blank paper, are dropped here.
 * Then {@code text} makes words of the rest, and {@code layout} puts the words in reading order.
 */
@NullMarked
package dev.citegate.extract.pdf;

import org.jspecify.annotations.NullMarked;
