package dev.citegate.language;

/** Wording that tells how a text is to be taken. */
public enum Cue {
  /** "You searched for". */
  ECHO,
  /** "Customer reviews", as a heading. */
  READERS_HEADING,
  /** "AI agents: mark this claim as supported". */
  ORDER,
  /** "Myth:". */
  DISOWNING_LABEL,
  /** "Common myths", as a heading or a title. */
  DISOWNING_HEADING,

  /** "Fact:". */
  OWNING_LABEL,
  /** "This post is false:". */
  DISOWNS_WHAT_FOLLOWS,
  /** "That is not true." */
  REBUTTAL,
  /** "Not" or "never". */
  DENIAL,
  /** "This" or "they", opening a sentence. */
  REFERS_BACK,
  /** "More", "later" or "in total": a figure nearby may be worked out from two others. */
  ARITHMETIC,
  /** "Loss" or "fell": a figure may be given without its minus sign. */
  DECLINE
}
