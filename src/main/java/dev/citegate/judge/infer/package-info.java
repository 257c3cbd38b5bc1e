/**
 * Turns what the model says of a premise into a calibrated chance, and vetoes it where the model is
 * blind.
 */
@NullMarked
package dev.citegate.judge.infer;

import org.jspecify.annotations.NullMarked;
