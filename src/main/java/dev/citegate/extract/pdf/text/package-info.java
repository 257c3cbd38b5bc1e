/**
 * From placed glyphs to fragments of lines, with their spaces, accents, raised type and direction.
 * A {@link dev.citegate.extract.pdf.text.Fragment} ends at a gap wider than a space, so a table row
 * that shows "Holm ferry" and, further right, "9" is two fragments. A {@link
 * dev.citegate.extract.pdf.text.PageText} holds those of one page that run in one direction.
 *
 * <p>Distances are in points, or in ems where they grow with the type: an em is the type's size.
 */
@NullMarked
package dev.citegate.extract.pdf.text;

import org.jspecify.annotations.NullMarked;
