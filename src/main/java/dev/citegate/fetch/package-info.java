/**
 * The only code that opens a socket to an address that a caller chose: one guarded, bounded GET at
 * a time. Knows nothing of HTML.
 */
@NullMarked
package dev.citegate.fetch;

import org.jspecify.annotations.NullMarked;
