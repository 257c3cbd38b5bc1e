package dev.citegate.cli.problem;

import java.util.Locale;

/** What can be wrong, worst first. */
public enum Kind {
  CONTRADICTED("A cited source says otherwise."),
  MISQUOTED("The cited sources do not have the quoted words."),
  REFERENCE("A cited paper was not found, is another work than the one named, or was retracted."),
  DEAD("A link leads to no page or file."),
  UNSUPPORTED("The cited sources do not bear out all of a sentence."),
  UNREADABLE("A source could not be read, or a mark has none."),
  /** It cannot be chosen or left out: a file must not pass merely because nothing was checked. */
  UNCHECKED("A file has marks or sources, but no sentence could be judged.");

  private final String meaning;

  Kind(String meaning) {
    this.meaning = meaning;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String meaning() {
    return meaning;
  }
}
