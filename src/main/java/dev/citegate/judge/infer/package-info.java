/**
 * Turns what the model says of a premise into a calibrated chance, and vetoes it where the model is
 * blind.
 *
 * <p>{@code Examiner} asks the model, and each answer is a {@code Reading}. {@code Signal} makes
 * numbers of them, which {@code Calibration} weighs. The model may still pass "Acme employs 410
 * people in Peru" on a page that never mentions Peru, and there {@code Vetoes} steps in.
 */
@NullMarked
package dev.citegate.judge.infer;

import org.jspecify.annotations.NullMarked;
