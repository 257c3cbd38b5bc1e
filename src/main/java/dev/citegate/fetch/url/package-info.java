/**
 * Parses a URL as a browser would, and decides whether it and its addresses may be reached. It does
 * no I/O.
 */
@NullMarked
package dev.citegate.fetch.url;

import org.jspecify.annotations.NullMarked;
