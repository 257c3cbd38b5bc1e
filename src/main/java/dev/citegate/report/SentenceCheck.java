package dev.citegate.report;

import dev.citegate.document.Reference;
import dev.citegate.draft.Clause;
import dev.citegate.draft.DraftSentence;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.claim.Claim;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.SourceQuotation;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Judgement;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import dev.citegate.text.Span;
import dev.citegate.work.Parallel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one sentence of a draft: each of its clauses against that clause's own sources. */
final class SentenceCheck {
  /** The clause that decides a sentence's verdict comes first. */
  private static final List<Status> WORST_FIRST =
      List.of(
          Status.CONTRADICTED,
          Status.MIXED,
          Status.INCONCLUSIVE,
          Status.UNREADABLE,
          Status.SUPPORTED);

  private static final List<Status> MOST_TELLING_FIRST =
      List.of(
          Status.MIXED,
          Status.SUPPORTED,
          Status.CONTRADICTED,
          Status.INCONCLUSIVE,
          Status.UNREADABLE);
  private static final Comparator<Verdict> MOST_TELLING =
      Comparator.<Verdict>comparingInt(verdict -> MOST_TELLING_FIRST.indexOf(verdict.status()))
          .thenComparing(Verdict::reason, Comparator.nullsFirst(Comparator.naturalOrder()));

  private static final Verdict NO_CLAIM =
      Verdict.bare(
          Status.UNCITED, "The sentence makes no claim, so only its links are checked.", null);

  private record FoundQuote(String words, QuoteCheck check) {
    /** A term that the source lacks must not hide a quotation that it has otherwise. */
    boolean isMisquoted() {
      return check.misquotes() && !QuoteCheck.isATerm(words);
    }
  }

  private record CheckedClause(
      Clause clause,
      @Nullable String pronounMeans,
      Verdict verdict,
      List<SourceQuotation> evidence,
      List<FoundQuote> quotes) {}

  private final Check check;
  private final List<Reference> references;
  private final DraftSentence sentence;
  private final List<Clause> cut;

  /** {@code references} are all of the draft's. */
  SentenceCheck(Check check, List<Reference> references, DraftSentence sentence) {
    this.check = check;
    this.references = references;
    this.sentence = sentence;
    this.cut = sentence.isCited() ? sentence.clauses() : List.of();
  }

  /** Each source, as often as it will be used. */
  Stream<Reference> uses() {
    return cut.stream().flatMap(clause -> sourcesOf(clause).stream());
  }

  CheckedSentence run() {
    if (!sentence.isCited()) {
      Verdict verdict = sentence.whole().cited().isEmpty() ? Verdict.UNCITED : NO_CLAIM;
      return result(sentence, null, check.counted(verdict), List.of(), null);
    }
    // All at once, since one may hold the memory that another is waiting for.
    List<CheckedClause> clauses = Parallel.map(cut, this::checked);
    List<CheckedClause> worstFirst =
        clauses.stream()
            .sorted(Comparator.comparingInt(each -> WORST_FIRST.indexOf(each.verdict().status())))
            .toList();
    Verdict verdict = together(worstFirst.getFirst(), clauses);
    FoundQuote worst =
        clauses.stream()
            .flatMap(each -> each.quotes().stream())
            .max(
                Comparator.comparing(FoundQuote::isMisquoted)
                    .thenComparing(FoundQuote::check, QuoteCheck.TRUEST_FIRST))
            .orElse(null);
    if (verdict.status() == Status.SUPPORTED && worst != null && worst.check().misquotes()) {
      verdict = verdict.misquoted();
    }
    return result(
        sentence,
        clauses.getFirst().pronounMeans(),
        check.counted(verdict),
        worstFirst.stream().flatMap(each -> each.evidence().stream()).distinct().toList(),
        worst);
  }

  private static boolean holds(Clause clause, String words) {
    return clause.claim().contains(words);
  }

  private List<Reference> sourcesOf(Clause clause) {
    return clause.cited().sources().stream().map(references::get).toList();
  }

  private CheckedClause checked(Clause clause) {
    List<CheckedClause> lots = check.use(sourcesOf(clause), sources -> checked(clause, sources));
    return lots.isEmpty()
        ? checked(clause, List.of())
        : lots.size() == 1 ? lots.getFirst() : merged(lots);
  }

  /** For sources that did not fit in memory together: the most telling lot decides. */
  private static CheckedClause merged(List<CheckedClause> lots) {
    List<CheckedClause> sorted =
        lots.stream().sorted(Comparator.comparing(CheckedClause::verdict, MOST_TELLING)).toList();
    CheckedClause best = sorted.getFirst();
    var truest = new LinkedHashMap<String, FoundQuote>();
    lots.stream()
        .flatMap(lot -> lot.quotes().stream())
        .sorted(Comparator.comparing(FoundQuote::check, QuoteCheck.TRUEST_FIRST))
        .forEach(quote -> truest.putIfAbsent(quote.words(), quote));
    List<CheckedClause> against =
        sorted.stream()
            .filter(lot -> lot.verdict().status() == Status.CONTRADICTED)
            .limit(1)
            .toList();
    boolean disputed = best.verdict().status() == Status.SUPPORTED && !against.isEmpty();
    return new CheckedClause(
        best.clause(),
        best.pronounMeans(),
        disputed
            ? Verdict.bare(
                Status.MIXED,
                "One source supports the claim, and another contradicts it.",
                judgeOf(List.of(best, against.getFirst())))
            : best.verdict(),
        disputed
            ? Stream.concat(best.evidence().stream(), against.getFirst().evidence().stream())
                .toList()
            : best.evidence(),
        List.copyOf(truest.values()));
  }

  private CheckedClause checked(Clause clause, List<CitedSource> cited) {
    List<CitedSource.Read> read = CitedSource.read(cited);
    if (read.isEmpty()) {
      return new CheckedClause(clause, null, unreadable(clause, cited), List.of(), List.of());
    }
    var before = new ArrayList<>(sentence.before());
    cut.subList(0, cut.indexOf(clause)).forEach(earlier -> before.add(earlier.claim()));
    // A quote that a cut runs through is looked for with every clause.
    Stream<String> quotes =
        sentence.quotes().stream()
            .filter(
                words ->
                    holds(clause, words) || cut.stream().noneMatch(each -> holds(each, words)));
    Claim claim = Claim.following(before, clause.claim());
    Judgement judgement = check.judge(claim, read);
    Verdict verdict = Verdict.of(claim, List.of(judgement));
    List<SourceQuotation> evidence =
        judgement.finding().excerpts().stream()
            .map(
                each -> {
                  CitedSource.Read source = read.get(each.page());
                  return new SourceQuotation(
                      references.indexOf(source.reference()), Quotation.of(each.excerpt(), source));
                })
            .toList();
    return new CheckedClause(
        clause,
        claim.antecedent(),
        // A row's claim is in words of ours, which stand nowhere in the draft.
        sentence.isRow()
            ? verdict.withoutOffsets()
            : verdict.placed(span -> clause.inDraft(span.start(), span.end())),
        evidence,
        quotes.map(words -> new FoundQuote(words, check.findQuote(words, read))).toList());
  }

  private static Verdict unreadable(Clause clause, List<CitedSource> cited) {
    return cited.isEmpty()
        ? Verdict.unreadable(
            "No source is given for " + String.join(" or ", clause.cited().lacking()) + ".")
        : Verdict.unreadable(cited.stream().map(CitedSource.Unread.class::cast).toList());
  }

  /** The verdict of the worst clause, with a part for each. */
  private static Verdict together(CheckedClause worst, List<CheckedClause> clauses) {
    Verdict verdict = worst.verdict();
    List<Status> statuses = clauses.stream().map(each -> each.verdict().status()).toList();
    if (clauses.size() == 1 || statuses.stream().allMatch(Status.UNREADABLE::equals)) {
      return verdict;
    }
    boolean open =
        statuses.contains(Status.SUPPORTED)
            && (verdict.status() == Status.INCONCLUSIVE || verdict.status() == Status.UNREADABLE);
    // "Partly supported" says that a source lacks the rest, which an unsure clause does not show.
    boolean lacks = verdict.reason() != Reason.UNCERTAIN && verdict.reason() != Reason.NOT_JUDGED;
    return new Verdict(
        open ? Status.INCONCLUSIVE : verdict.status(),
        verdict.status() == Status.SUPPORTED
            ? "Each part is supported by the sources that it cites."
                + Verdict.credit(judgeOf(clauses))
            : "Each part was judged against its own sources. Of “%s”: %s"
                .formatted(worst.clause().claim(), verdict.basis()),
        leastSupport(clauses),
        !open ? verdict.reason() : lacks ? Reason.PARTLY_SUPPORTED : Reason.UNCERTAIN,
        clauses.stream().map(SentenceCheck::part).toList(),
        Stream.concat(Stream.of(worst), clauses.stream())
            .flatMap(each -> each.verdict().doubts().stream())
            .distinct()
            .toList(),
        clauses.stream().flatMap(each -> each.verdict().missing().stream()).distinct().toList(),
        verdict.status() == Status.CONTRADICTED ? verdict.judge() : judgeOf(clauses),
        verdict.correction());
  }

  /** Null if any clause has none, since the others' would speak for it. */
  private static @Nullable Double leastSupport(List<CheckedClause> clauses) {
    List<Double> known =
        clauses.stream().flatMap(each -> Stream.ofNullable(each.verdict().support())).toList();
    return known.size() < clauses.size() ? null : Collections.min(known);
  }

  /** A verdict that needs all of the clauses is the chat model's if any of theirs is. */
  private static Finding.@Nullable Author judgeOf(List<CheckedClause> clauses) {
    return clauses.stream()
        .map(each -> each.verdict().judge())
        .filter(Objects::nonNull)
        .max(Comparator.naturalOrder())
        .orElse(null);
  }

  private static Verdict.Part part(CheckedClause checked) {
    Span span = checked.clause().span();
    Status status = checked.verdict().status();
    return new Verdict.Part(
        span.text(),
        span.start(),
        span.end(),
        status == Status.UNREADABLE ? Status.INCONCLUSIVE : status);
  }

  private static CheckedSentence result(
      DraftSentence sentence,
      @Nullable String pronounMeans,
      Verdict verdict,
      List<SourceQuotation> evidence,
      @Nullable FoundQuote quote) {
    Span span = sentence.span();
    return new CheckedSentence(
        span.text(),
        span.start(),
        span.end(),
        sentence.citedBy(),
        sentence.sourceIndexes(),
        sentence.marksWithoutSource(),
        pronounMeans,
        verdict,
        evidence,
        quote == null ? null : quote.words(),
        quote == null ? QuoteCheck.NONE : quote.check());
  }
}
