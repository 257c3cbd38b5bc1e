package dev.citegate.evidence.quote;

/** Whether a page holds a quote. */
public enum QuoteMatch {
  EXACT,
  CHANGED,
  ABSENT
}
