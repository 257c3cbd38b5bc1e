/** Lays a parsed page out as the blocks of text that a reader sees. */
@NullMarked
package dev.citegate.extract.html;

import org.jspecify.annotations.NullMarked;
