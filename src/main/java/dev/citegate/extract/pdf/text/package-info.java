/** From placed glyphs to fragments of lines: spaces, accents, raised type and direction. */
@NullMarked
package dev.citegate.extract.pdf.text;

import org.jspecify.annotations.NullMarked;
