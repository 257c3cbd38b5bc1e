/**
 * What a page's markup and style sheets let a reader see. Given {@code .tab{display:none}}, a
 * {@code <p class=tab>} is hidden. Add {@code .tab.active{display:block}} and it is shown, since a
 * click can bring it up. {@link dev.citegate.extract.html.css.PageStyles} is the way in.
 */
@NullMarked
package dev.citegate.extract.html.css;

import org.jspecify.annotations.NullMarked;
