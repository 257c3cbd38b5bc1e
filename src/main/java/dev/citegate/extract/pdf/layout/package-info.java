/**
 * From fragments to passages, by position alone. {@link dev.citegate.extract.pdf.layout.PdfLayout}
 * runs the steps in order:
 *
 * <ol>
 *   <li>Running headers, footers and line numbers are set aside.
 *   <li>Each page is cut into regions, such as its two columns, that are read from top to bottom.
 *   <li>In a region, rows whose gaps line up make a table, and the other rows make paragraphs.
 *   <li>What a break has parted is joined: "Cars are not" at the foot of one page and "allowed." at
 *       the head of the next make one sentence.
 * </ol>
 */
@NullMarked
package dev.citegate.extract.pdf.layout;

import org.jspecify.annotations.NullMarked;
