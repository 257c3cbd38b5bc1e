/**
 * Parses CSS selectors and matches them, in a bounded number of steps. A match is sure or only
 * possible: {@code <p class=tab>} surely matches {@code .tab}, and possibly matches {@code
 * .tab.active}, since a click may add that class.
 */
@NullMarked
package dev.citegate.extract.html.css.selector;

import org.jspecify.annotations.NullMarked;
