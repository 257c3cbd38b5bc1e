/** Bytes to a {@link dev.citegate.document.Document}. Pure: no network and no database. */
@NullMarked
package dev.citegate.extract;

import org.jspecify.annotations.NullMarked;
