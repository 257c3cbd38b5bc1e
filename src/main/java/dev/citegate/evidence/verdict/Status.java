package dev.citegate.evidence;

import dev.citegate.judge.Stance;

/** A verdict on a claim. Only a citation can be {@code UNREADABLE}. */
public enum Status {
  SUPPORTED,
  CONTRADICTED,
  MIXED,
  INCONCLUSIVE,
  UNREADABLE;

  static Status of(Stance stance) {
    return switch (stance) {
      case SUPPORTS -> SUPPORTED;
      case CONTRADICTS -> CONTRADICTED;
      case MIXED -> MIXED;
      case NEUTRAL -> INCONCLUSIVE;
    };
  }
}
