/**
 * Decides where one page stands on one claim, and picks the excerpts that show it. When in doubt
 * the stance is neutral.
 */
@NullMarked
package dev.citegate.judge;

import org.jspecify.annotations.NullMarked;
