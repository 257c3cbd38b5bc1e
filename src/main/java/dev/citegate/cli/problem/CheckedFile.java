package dev.citegate.cli.problem;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.citegate.draft.Draft;
import dev.citegate.report.AnswerReport;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.ChatLimitations;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A file's report, and its problems in the order of its lines. */
public record CheckedFile(String name, Draft draft, AnswerReport report, List<Problem> problems) {
  private static final Comparator<Verdict> BEST_FIRST =
      Comparator.comparing(Verdict::status)
          .thenComparing(Verdict::reason, Comparator.nullsFirst(Comparator.naturalOrder()));

  public static CheckedFile of(
      String name, Draft draft, AnswerReport report, Policy policy, Accepted accepted) {
    return new CheckedFile(
        name, draft, report, new ProblemFinder(name, draft, report, policy, accepted).find());
  }

  /** How many of these sentences have each verdict. */
  public static Map<String, Long> verdicts(Stream<CheckedSentence> sentences) {
    return sentences
        .map(CheckedSentence::verdict)
        .sorted(BEST_FIRST)
        .collect(groupingBy(Words::label, LinkedHashMap::new, counting()));
  }

  public Stream<Fault> faults() {
    return problems.stream().flatMap(problem -> problem.faults().stream());
  }

  /** Those of the report's that no problem shows. */
  public List<String> limitations() {
    return Stream.concat(
            draft.limitations().stream(),
            report.limitations().stream().filter(ChatLimitations::includes))
        .toList();
  }

  /**
   * How many sentences are not borne out, and are no problem since they have no mark of their own.
   */
  public long passedOver() {
    Set<Integer> listed =
        problems.stream()
            .flatMap(problem -> Stream.ofNullable(problem.sentence()))
            .map(CheckedSentence::start)
            .collect(toSet());
    return report.sentences().stream()
        .filter(sentence -> !listed.contains(sentence.start()))
        .map(sentence -> sentence.verdict().status())
        .filter(status -> status == Status.INCONCLUSIVE || status == Status.MIXED)
        .count();
  }

  /** A finding outranks the news that nothing was judged. */
  public int exitStatus() {
    List<Kind> failing =
        faults().filter(fault -> fault.outcome() == Outcome.FAILING).map(Fault::kind).toList();
    return failing.isEmpty() ? 0 : failing.equals(List.of(Kind.UNCHECKED)) ? 2 : 1;
  }

  /** As in "2 supported, 1 contradicted; 1 dead link". */
  public String summary() {
    String counts =
        verdicts(report.sentences().stream()).entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(joining(", "));
    long dead = report.sources().stream().filter(s -> s.linkStatus() == LinkStatus.DEAD).count();
    AnswerReport.Coverage coverage = report.coverage();
    return (counts.isEmpty() ? "no sentences" : counts)
        + (dead == 0 ? "" : "; " + Words.count(dead, "dead link"))
        + (coverage.judged() == coverage.cited()
            ? ""
            : "; judged %d of %d cited".formatted(coverage.judged(), coverage.cited()));
  }
}
