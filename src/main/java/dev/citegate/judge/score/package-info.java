/** The trained head, which turns what the model read into chances and doubts. */
@NullMarked
package dev.citegate.judge.score;

import org.jspecify.annotations.NullMarked;
