package dev.citegate.judge;

import dev.citegate.judge.quote.Ground;
import java.util.List;

/** Where a sentence or a page stands on a claim. */
public enum Stance {
  SUPPORTS,
  CONTRADICTS,
  MIXED,
  NEUTRAL;

  static Stance of(List<Ground> grounds) {
    return grounds.stream()
        .map(ground -> ground.supports() ? SUPPORTS : CONTRADICTS)
        .reduce(NEUTRAL, Stance::and);
  }

  /** The stance of two things taken together. */
  public Stance and(Stance other) {
    return this == NEUTRAL ? other : other == NEUTRAL || other == this ? this : MIXED;
  }
}
