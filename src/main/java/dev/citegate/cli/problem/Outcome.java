package dev.citegate.cli.problem;

/** What a fault does to the run, worst first. */
public enum Outcome {
  FAILING,
  WARNING,
  ACCEPTED;

  /** As in "2 failing" or "2 warnings". */
  public String count(long problems) {
    return this == WARNING ? Words.count(problems, "warning") : problems + " " + Words.of(this);
  }
}
