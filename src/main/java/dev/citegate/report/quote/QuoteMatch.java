package dev.citegate.report.quote;

/** Whether a page holds a quote. */
public enum QuoteMatch {
  EXACT,
  CHANGED,
  ABSENT
}
