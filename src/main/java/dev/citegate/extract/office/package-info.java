/**
 * Word, Excel and PowerPoint files, as those programs show them. {@link
 * dev.citegate.extract.office.OfficeFile} is the way in. No macro or formula is run, and no link is
 * opened.
 */
@NullMarked
package dev.citegate.extract.office;

import org.jspecify.annotations.NullMarked;
