/**
 * Which blocks are the page's own text. In {@code <nav>Home</nav><p>Acme makes pumps.</p><div
 * class=comments>Nice!</div>} the first block is furniture, the second main, and the third foreign.
 */
@NullMarked
package dev.citegate.extract.html.content;

import org.jspecify.annotations.NullMarked;
