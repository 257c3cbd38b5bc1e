/**
 * Arithmetic, which the model cannot do: it compares figures by value, and works one out from two
 * others.
 */
@NullMarked
package dev.citegate.judge.figures;

import org.jspecify.annotations.NullMarked;
