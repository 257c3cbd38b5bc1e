/**
 * An office file's archive and XML, within limits. Apache POI opens the package. The parts are
 * streamed, since its object models hold a whole file and cannot be stopped at a deadline.
 */
@NullMarked
package dev.citegate.extract.office.archive;

import org.jspecify.annotations.NullMarked;
