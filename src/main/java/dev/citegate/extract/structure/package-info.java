/**
 * What the readers share. {@link dev.citegate.extract.structure.Outline} collects passages under
 * their headings, and makes the document. {@link dev.citegate.extract.structure.TableWriter} finds
 * the header of a table whose file does not mark one: the rows {@code Port,Fare} and {@code Holm,9}
 * put "9" under "Fare". {@link dev.citegate.extract.structure.RaisedText} tells a footnote mark
 * from an exponent.
 *
 * <p>In a sheet, the header is the first row below any title block that names most columns. In a
 * PDF, a document or a slide, the first row is a header if it is bold or marked as one, stands over
 * amounts, or gives short names to three columns or more. A PDF's table goes on to the next page if
 * the columns there are in the same places; {@link dev.citegate.extract.structure.OpeningRow}
 * decides whether that page's first row is values, a new header, or unclear.
 */
@NullMarked
package dev.citegate.extract.structure;

import org.jspecify.annotations.NullMarked;
