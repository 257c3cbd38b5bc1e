/** Puts a claim and its evidence to the model, in one pass. */
@NullMarked
package dev.citegate.judge.read;

import org.jspecify.annotations.NullMarked;
