/**
 * What the readers share. {@link dev.citegate.extract.structure.Outline} collects passages under
 * their headings, and makes the document. {@link dev.citegate.extract.structure.TableWriter} finds
 * the header of a table whose file does not mark one: the rows {@code Port,Fare} and {@code Holm,9}
 * put "9" under "Fare". {@link dev.citegate.extract.structure.RaisedText} tells a footnote mark
 * from an exponent.
 */
@NullMarked
package dev.citegate.extract.structure;

import org.jspecify.annotations.NullMarked;
