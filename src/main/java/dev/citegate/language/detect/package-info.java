/** Tells which language a text is in, and whether it can be judged. */
@NullMarked
package dev.citegate.language.detect;

import org.jspecify.annotations.NullMarked;
