/** What a page's markup and style sheets let a reader see. */
@NullMarked
package dev.citegate.extract.html.css;

import org.jspecify.annotations.NullMarked;
