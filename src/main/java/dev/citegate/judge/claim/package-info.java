/** Reads what a caller asks: its language, whom it is attributed to, and what its pronoun means. */
@NullMarked
package dev.citegate.judge.claim;

import org.jspecify.annotations.NullMarked;
