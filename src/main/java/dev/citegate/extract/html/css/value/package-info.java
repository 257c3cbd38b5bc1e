/** The values of CSS properties: colours, lengths and sums of lengths. */
@NullMarked
package dev.citegate.extract.html.css.value;

import org.jspecify.annotations.NullMarked;
