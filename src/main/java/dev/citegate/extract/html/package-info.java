/**
 * Lays a parsed page out as the blocks of text that a reader sees. Each visible element has a
 * {@link dev.citegate.extract.html.Box}, and each paragraph, heading, item or table row is a {@link
 * dev.citegate.extract.html.TextBlock}. So {@code <div><p>It holds 10<sup>6</sup> litres.<p
 * hidden>Or more.</div>} has one block, "It holds 10⁶ litres.", inside the boxes of the paragraph
 * and the div. {@link dev.citegate.extract.html.Layout} is the way in.
 */
@NullMarked
package dev.citegate.extract.html;

import org.jspecify.annotations.NullMarked;
