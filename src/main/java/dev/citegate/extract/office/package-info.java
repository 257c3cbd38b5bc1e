/**
 * Word, Excel and PowerPoint files. Apache POI opens the package and formats numbers. The parts are
 * streamed, since its object models hold a whole file and cannot be stopped at a deadline.
 */
@NullMarked
package dev.citegate.extract.office;

import org.jspecify.annotations.NullMarked;
