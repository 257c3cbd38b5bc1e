package dev.citegate.report;

import dev.citegate.document.Reference;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Stance;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.PageExcerpt;
import dev.citegate.report.EvidenceReport.Assessment;
import dev.citegate.report.SourceReport.SourceStance;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.verdict.Judgement;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks one claim against several pages. */
public record Evidence(Checker checker) {
  /** Two authors do not arrive at this much identical text by chance. */
  private static final int COPIED_LENGTH = 120;

  /** For a report whose only finding is whether a paper exists. */
  private static final Verdict NO_TEXT =
      new Verdict(
          Status.INCONCLUSIVE,
          "No source could be read, which says nothing about the claim.",
          null,
          Finding.Reason.NOT_JUDGED,
          List.of(),
          List.of(),
          List.of(),
          null,
          null);

  private record JudgedSource(CitedSource source, @Nullable Judgement judgement) {}

  /** Fails with the first source's error if no source can be read. */
  public EvidenceReport report(EvidenceRequest request, String requestId, Deadline deadline) {
    // Pages that each support a part may have to be read together in the end, so all are kept.
    try (Check check =
        checker.begin(request.maxAgeSeconds(), request.brief(), /* letsGo= */ false, deadline)) {
      return report(check, request, requestId);
    }
  }

  private static EvidenceReport report(Check check, EvidenceRequest request, String requestId) {
    Claim claim = Claim.of(request.question());
    List<JudgedSource> judged = Parallel.map(request.urls(), url -> judge(check, claim, url));
    List<Reference> sources = request.urls().stream().map(Reference::to).toList();
    Judgement together = together(judged, pages -> check.judgeLocally(claim, pages));
    // The chat model hears of a claim only if no page has settled it.
    if (check.hasChatModel() && together == null && areAllNeutral(judgements(judged))) {
      judged = Parallel.map(judged, one -> reconsider(check, claim, one));
      together = together(judged, pages -> check.judge(claim, pages));
    }
    List<Judgement> each = judgements(judged);
    List<Judgement> originals = withoutCopies(each);
    Judgement joint = together;
    List<SourceReport> reports = judged.stream().map(one -> describe(one, joint)).toList();
    check.requireReadable(sources, Map.of("sources", reports));
    check.requireFinding(sources, Map.of("sources", reports));

    List<String> limitations = check.limitations(sources);
    if (originals.size() < each.size()) {
      limitations.add(
          "Sources that repeat the same text count once: %d of %d did not add to the count."
              .formatted(each.size() - originals.size(), sources.size()));
    }
    Verdict verdict =
        each.isEmpty()
            ? NO_TEXT
            : Verdict.of(claim, together == null ? originals : List.of(together));
    return new EvidenceReport(
        requestId,
        EvidenceReport.VERSION,
        request.question(),
        new Assessment(check.counted(verdict), check.method()),
        reports,
        limitations,
        check.elapsedMillis());
  }

  private static JudgedSource judge(Check check, Claim claim, String url) {
    CitedSource source = check.keep(Reference.to(url));
    return new JudgedSource(
        source,
        source instanceof CitedSource.Read read ? check.judgeLocally(claim, List.of(read)) : null);
  }

  private static JudgedSource reconsider(Check check, Claim claim, JudgedSource one) {
    Judgement local = one.judgement();
    return local == null ? one : new JudgedSource(one.source(), check.reconsider(claim, local));
  }

  private static List<Judgement> judgements(List<JudgedSource> judged) {
    return judged.stream().map(JudgedSource::judgement).filter(Objects::nonNull).toList();
  }

  private static boolean areAllNeutral(List<Judgement> each) {
    return each.stream().allMatch(one -> one.stance() == Stance.NEUTRAL);
  }

  /** Null unless pages that each support a part of the claim support all of it between them. */
  private static @Nullable Judgement together(
      List<JudgedSource> judged, Function<List<CitedSource.Read>, Judgement> judging) {
    List<Judgement> each = withoutCopies(judgements(judged));
    List<CitedSource.Read> partly =
        each.stream()
            .filter(
                one ->
                    one.finding().reason() == Finding.Reason.PARTLY_SUPPORTED
                        || one.finding().reason() == Finding.Reason.UNCERTAIN)
            .flatMap(one -> one.sources().stream())
            .toList();
    boolean someHaveAPart =
        each.stream()
            .map(Judgement::finding)
            .anyMatch(
                finding ->
                    finding.reason() == Finding.Reason.PARTLY_SUPPORTED
                        || finding.parts().stream()
                            .anyMatch(part -> part.stance() == Stance.SUPPORTS));
    if (!someHaveAPart || partly.size() < 2 || !areAllNeutral(each)) {
      return null;
    }
    Judgement together = judging.apply(partly);
    return together.stance() == Stance.SUPPORTS ? together : null;
  }

  private static SourceReport describe(JudgedSource one, @Nullable Judgement together) {
    Judgement own = one.judgement();
    if (own == null) {
      return SourceReport.of(one.source(), SourceStance.UNREADABLE, List.of());
    }
    CitedSource.Read source = own.sources().getFirst();
    List<Quotation> joint = together == null ? List.of() : together.quotationsOf(source);
    return SourceReport.of(
        source,
        SourceStance.valueOf(own.stance().name()),
        joint.isEmpty() ? own.quotationsOf(source) : joint);
  }

  private static List<Judgement> withoutCopies(List<Judgement> all) {
    var originals = new ArrayList<Judgement>();
    for (Judgement judgement : all) {
      if (originals.stream().noneMatch(earlier -> isCopy(earlier, judgement))) {
        originals.add(judgement);
      }
    }
    return originals;
  }

  private static boolean isCopy(Judgement one, Judgement other) {
    String excerpt = leadingExcerpt(one);
    return one.stance() == other.stance()
        && (hash(one).equals(hash(other))
            || (excerpt.length() >= COPIED_LENGTH && excerpt.equals(leadingExcerpt(other))));
  }

  private static String hash(Judgement judgement) {
    return judgement.sources().getFirst().document().contentHashSha256();
  }

  private static String leadingExcerpt(Judgement judgement) {
    List<PageExcerpt> excerpts = judgement.finding().excerpts();
    return excerpts.isEmpty() ? "" : excerpts.getFirst().excerpt().text();
  }
}
