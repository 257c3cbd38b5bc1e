/** The one JSON dialect of the service, and strict reading of callers' arguments. */
@NullMarked
package dev.citegate.json;

import org.jspecify.annotations.NullMarked;
