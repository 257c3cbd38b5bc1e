/**
 * From fragments to passages, by position alone. Margins and line numbers are set aside, each page
 * is cut into columns, tables are found in those, and the remaining lines flow into paragraphs.
 */
@NullMarked
package dev.citegate.extract.pdf.layout;

import org.jspecify.annotations.NullMarked;
