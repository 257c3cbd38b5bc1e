/** Scores the judge on labelled claims, and fits its calibration. */
@NullMarked
package dev.citegate.bench.verdicts;

import org.jspecify.annotations.NullMarked;
