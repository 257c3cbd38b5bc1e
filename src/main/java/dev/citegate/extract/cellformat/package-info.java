/**
 * A spreadsheet's number formats: {@code 0.0%;(0.0%)} shows -0.031 as {@code (3.1%)}. {@link
 * dev.citegate.extract.cellformat.CellFormat} is the way in.
 *
 * <p>Apache POI has two formatters, and each shows some common formats with other digits than the
 * stored ones. {@code ./run bench formats} compares this one with LibreOffice.
 */
@NullMarked
package dev.citegate.extract.cellformat;

import org.jspecify.annotations.NullMarked;
