/**
 * What a page's markup and style sheets let a reader see. Given {@code .tab{display:none}}, a
 * {@code <p class=tab>} is hidden. Add {@code .tab.active{display:block}} and it is shown, since a
 * click can bring it up. {@link dev.citegate.extract.html.css.PageStyles} is the way in.
 *
 * <p>Text is left out only where it is surely hidden. The cascade is then run again with each
 * undecided rule set against the reader, and what that could hide is doubtful. A new way of hiding
 * belongs among those doubts, and not in the engine.
 */
@NullMarked
package dev.citegate.extract.html.css;

import org.jspecify.annotations.NullMarked;
