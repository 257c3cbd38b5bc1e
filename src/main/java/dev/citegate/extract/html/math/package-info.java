/**
 * Formulas as one line of text. MathML's {@code <mfrac><mi>a</mi><mn>2</mn></mfrac>} and TeX's
 * {@code \frac{a}{2}} both become {@code a/2}.
 */
@NullMarked
package dev.citegate.extract.html.math;

import org.jspecify.annotations.NullMarked;
