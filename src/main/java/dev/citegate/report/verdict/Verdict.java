package dev.citegate.report.verdict;

import dev.citegate.judge.Finding;
import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.Stance;
import dev.citegate.judge.claim.Claim;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a buyer is told of one claim. Every product gives these fields.
 *
 * @param support the chance that the sources support all of the claim; null unless the local model
 *     judged it
 * @param reason null unless the status is inconclusive
 * @param doubts the words that the sources do not bear out, worst first
 * @param missing the claim's names and figures that the sources lack
 * @param judge null if neither judged the claim
 * @param correction a contradicted claim, reworded so that the sources support it
 */
public record Verdict(
    Status status,
    String basis,
    @Nullable Double support,
    @Nullable Reason reason,
    List<Part> parts,
    List<Span> doubts,
    List<String> missing,
    Finding.@Nullable Author judge,
    @Nullable String correction) {
  public static final Verdict UNCITED = bare(Status.UNCITED, "The sentence cites nothing.", null);

  /** One fact of the claim. The offsets count code points. */
  public record Part(String text, int start, int end, Status status) {
    static Part at(Span span, Status status) {
      return new Part(span.text(), span.start(), span.end(), status);
    }
  }

  /** A verdict before any doubt, and among doubts the one that got furthest. */
  private static final Comparator<Finding> MOST_TELLING =
      Comparator.comparing(Finding::stance)
          .thenComparing(Finding::reason, Comparator.nullsFirst(Comparator.naturalOrder()))
          .thenComparing(Finding::support, Comparator.nullsLast(Comparator.reverseOrder()));

  /** From one judgement or more, no two of which are of the same text. */
  public static Verdict of(Claim claim, List<Judgement> judgements) {
    List<Finding> findings = judgements.stream().map(Judgement::finding).toList();
    Stance stance = findings.stream().map(Finding::stance).reduce(Stance.NEUTRAL, Stance::and);
    Finding leading = findings.stream().min(MOST_TELLING).orElseThrow();
    List<String> missing =
        leading.missing().stream()
            .filter(
                word ->
                    findings.stream()
                        .filter(each -> each.reason() != Reason.NOT_JUDGED)
                        .allMatch(each -> each.missing().contains(word)))
            .toList();
    Double support = leading.support();
    boolean paperMaySayMore =
        leading.reason() != null
            && judgements.stream()
                .flatMap(each -> each.sources().stream())
                .anyMatch(CitedSource.Read::isAbstract);
    return new Verdict(
        Status.of(stance),
        new Basis(claim, judgements).of(leading, missing)
            + (paperMaySayMore ? " Only the abstract was read, and the paper may say more." : "")
            + credit(leading.author()),
        support == null
            ? null
            : rounded(
                stance == Stance.MIXED
                    ? Math.min(Finding.MOST_SUPPORT_IN_DOUBT, support)
                    : support),
        paperMaySayMore && leading.reason() == Reason.NOT_FOUND
            ? Reason.UNCERTAIN
            : leading.reason(),
        leading.parts().stream().map(part -> part(part, findings)).toList(),
        leading.doubts().stream().map(Finding.Words::sent).toList(),
        missing,
        leading.author(),
        stance == Stance.CONTRADICTS ? leading.correction() : null);
  }

  public static Verdict unreadable(List<CitedSource.Unread> sources) {
    if (sources.stream().allMatch(source -> source.linkStatus() == LinkStatus.DEAD)) {
      return unreadable(
          (sources.size() == 1 ? "The link is" : "The links are")
              + " dead, which says nothing about the claim.");
    }
    List<String> codes =
        sources.stream().map(each -> each.failure().code().name()).distinct().toList();
    return unreadable(
        "The %s could not be read (%s), which says nothing about the claim."
            .formatted(sources.size() == 1 ? "source" : "sources", String.join(", ", codes)));
  }

  public static Verdict unreadable(String basis) {
    return bare(Status.UNREADABLE, basis, null);
  }

  /** What a basis ends with, so that every report shows which verdicts are the chat model's. */
  public static String credit(Finding.@Nullable Author judge) {
    return judge == Finding.Author.CHAT ? " The chat model judged this." : "";
  }

  /** With nothing to say of the claim's words. */
  public static Verdict bare(Status status, String basis, Finding.@Nullable Author judge) {
    return new Verdict(status, basis, null, null, List.of(), List.of(), List.of(), judge, null);
  }

  /** For a sentence whose sense the sources support, and whose quoted words they lack. */
  public Verdict misquoted() {
    return new Verdict(
        Status.INCONCLUSIVE,
        "The sources support what the sentence says, but do not have the words that it quotes."
            + credit(judge),
        support == null ? null : Math.min(Finding.MOST_SUPPORT_IN_DOUBT, support),
        Reason.PARTLY_SUPPORTED,
        parts,
        doubts,
        missing,
        judge,
        null);
  }

  /** With its parts and doubts where {@code placing} puts them in a longer text. */
  public Verdict placed(UnaryOperator<Span> placing) {
    List<Part> moved =
        parts.stream()
            .map(
                part ->
                    Part.at(placing.apply(new Span(part.text, part.start, part.end)), part.status))
            .toList();
    return new Verdict(
        status,
        basis,
        support,
        reason,
        moved,
        doubts.stream().map(placing).toList(),
        missing,
        judge,
        correction);
  }

  public Verdict withoutOffsets() {
    return new Verdict(
        status, basis, support, reason, List.of(), List.of(), missing, judge, correction);
  }

  private static Part part(Finding.Part part, List<Finding> findings) {
    Stance stance =
        findings.stream()
            .flatMap(finding -> finding.parts().stream())
            .filter(other -> other.words().sent().end() == part.words().sent().end())
            .map(Finding.Part::stance)
            .reduce(Stance.NEUTRAL, Stance::and);
    return Part.at(part.words().sent(), Status.of(stance));
  }

  private static double rounded(double chance) {
    return Math.round(chance * 100) / 100.0;
  }
}
