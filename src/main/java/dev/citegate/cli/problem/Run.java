package dev.citegate.cli.problem;

import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Judge;
import java.util.ArrayList;
import java.util.List;

/**
 * All that one run found.
 *
 * @param errors why each of the other files could not be checked
 */
public record Run(List<CheckedFile> files, List<String> errors) {
  public int exitStatus() {
    return errors.isEmpty()
        ? files.stream().mapToInt(CheckedFile::exitStatus).max().orElse(0)
        : CannotCheck.STATUS;
  }

  /** Worst first. */
  public List<Problem> problems() {
    return files.stream()
        .flatMap(file -> file.problems().stream())
        .sorted(Problem.WORST_FIRST)
        .toList();
  }

  public long count(Outcome outcome) {
    return files.stream()
        .flatMap(file -> file.problems().stream())
        .filter(problem -> problem.outcome() == outcome)
        .count();
  }

  public String result() {
    return List.of("Passed", "Failed", "Not all checked").get(exitStatus());
  }

  /** As in "2 failing, 1 warning". */
  public String totals() {
    var totals = new ArrayList<String>();
    if (!errors.isEmpty()) {
      totals.add(Words.count(errors.size(), "error"));
    }
    for (Outcome outcome : Outcome.values()) {
      long count = count(outcome);
      if (count > 0) {
        totals.add(outcome.count(count));
      }
    }
    return totals.isEmpty() ? "no problems" : String.join(", ", totals);
  }

  /** As in "Judged 7 of 9 cited sentences in 2 files." */
  public String coverage() {
    int cited = files.stream().mapToInt(file -> file.report().coverage().cited()).sum();
    int judged = files.stream().mapToInt(file -> file.report().coverage().judged()).sum();
    boolean byRules = files.stream().anyMatch(file -> file.report().method() == Judge.Method.RULES);
    long byChat =
        files.stream()
            .flatMap(file -> file.report().sentences().stream())
            .filter(sentence -> sentence.verdict().judge() == Finding.Author.CHAT)
            .count();
    return "Judged %d of %s in %s%s."
        .formatted(
            judged,
            Words.count(cited, "cited sentence"),
            Words.count(files.size(), "file"),
            byChat > 0 ? ", " + byChat + " by the chat model" : byRules ? ", by rules alone" : "");
  }
}
