package dev.citegate.judge.quote;

import dev.citegate.config.Settings;

/**
 * How much of a page a finding quotes.
 *
 * @param withContext false for only what carries the verdict, or the closest sentence if none does
 */
public record Quoting(int maxItems, int maxLength, boolean withContext) {
  private static final int BRIEF_ITEMS = 2;

  public static Quoting full(Settings.Evidence limits) {
    return new Quoting(limits.maxItems(), limits.maxExcerptChars(), true);
  }

  public static Quoting brief(Settings.Evidence limits) {
    return new Quoting(Math.min(BRIEF_ITEMS, limits.maxItems()), limits.maxExcerptChars(), false);
  }
}
