package dev.citegate.judge;

/** Judges by models, or by rules. */
interface Reasoner {
  /** Keeps a processor busy for a bounded time. */
  Finding assess(Inquiry inquiry);
}
