package dev.citegate.judge;

/** Where a sentence or a page stands on a claim. */
public enum Stance {
  SUPPORTS,
  CONTRADICTS,
  MIXED,
  NEUTRAL;

  /** The stance of two things taken together. */
  public Stance and(Stance other) {
    return this == NEUTRAL ? other : other == NEUTRAL || other == this ? this : MIXED;
  }
}
