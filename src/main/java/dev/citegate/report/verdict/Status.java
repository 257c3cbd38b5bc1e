package dev.citegate.report.verdict;

import dev.citegate.judge.Stance;

/**
 * A verdict on a claim. A citation can also be {@code UNREADABLE}, and a sentence {@code UNCITED}.
 */
public enum Status {
  SUPPORTED,
  CONTRADICTED,
  MIXED,
  INCONCLUSIVE,
  UNREADABLE,
  UNCITED;

  static Status of(Stance stance) {
    return switch (stance) {
      case SUPPORTS -> SUPPORTED;
      case CONTRADICTS -> CONTRADICTED;
      case MIXED -> MIXED;
      case NEUTRAL -> INCONCLUSIVE;
    };
  }
}
