package dev.citegate.report;

import dev.citegate.config.Settings;
import dev.citegate.document.Reference;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Judge;
import dev.citegate.judge.Referral;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.opinion.Allowance;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.language.detect.Languages;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.cited.Readings;
import dev.citegate.report.cited.SourceReader;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Judgement;
import dev.citegate.report.verdict.Verdict;
import dev.citegate.source.ReferenceCheck;
import dev.citegate.work.Deadline;
import dev.citegate.work.HeapBudget;
import dev.citegate.work.Share;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One request's reading and judging. Each source is read once, and judged as soon as it arrives.
 */
final class Check implements AutoCloseable {
  /** A question mark in any script, or Thai or Lao, which have none. */
  private static final Pattern QUESTION =
      Pattern.compile("[?？؟]\\W{0,2}$|\\p{IsGreek} ?[;\\u037E]$|[\\p{IsThai}\\p{IsLao}]");

  /** What is kept of a source once its page is let go. */
  private record Outcome(SourceReport report, @Nullable Failure failure, boolean checkedAPaper) {}

  private final long started = System.nanoTime();
  private final Checker checker;
  private final Quoting quoting;
  private final Deadline deadline;
  private final Readings<Outcome> readings;
  private final Allowance allowance;
  private final ChatLimitations chatLimitations = new ChatLimitations();

  /** Whether a claim was judged, a quote checked, a link found dead or a question answered. */
  private volatile boolean found;

  Check(
      Checker checker,
      @Nullable Integer maxAgeSeconds,
      boolean brief,
      HeapBudget.Account heap,
      Deadline deadline) {
    Settings settings = checker.settings().get();
    this.checker = checker;
    this.quoting = brief ? Quoting.brief(settings.evidence()) : Quoting.full(settings.evidence());
    this.deadline = deadline;
    this.allowance = checker.judge().allowance(deadline);
    var reader =
        new SourceReader(
            checker.sources(),
            checker.judge(),
            checker.cpu(),
            settings,
            Fields.maxAge(maxAgeSeconds, settings),
            deadline);
    this.readings = new Readings<>(reader, heap, this::outcome);
  }

  /**
   * Starts to read {@code all}. Each is let go once it was used as often as {@code uses} has it.
   */
  void startReading(List<Reference> all, Stream<Reference> uses) {
    var counts = new LinkedHashMap<Reference, Integer>();
    uses.forEach(reference -> counts.merge(reference, 1, Integer::sum));
    all.forEach(reference -> counts.putIfAbsent(reference, 0));
    readings.start(counts);
  }

  /** One result, or several if the sources do not fit in memory together. */
  <R> List<R> use(List<Reference> references, Function<List<CitedSource>, R> work) {
    return readings.use(references, work);
  }

  CitedSource keep(Reference reference) {
    return readings.keep(reference);
  }

  List<SourceReport> reports(List<Reference> references) {
    return references.stream().map(each -> readings.summary(each).report()).toList();
  }

  /** By the local judge, and then by the chat model if that leaves the claim open. */
  Judgement judge(Claim claim, List<CitedSource.Read> sources) {
    return reconsider(claim, judgeLocally(claim, sources));
  }

  Judgement reconsider(Claim claim, Judgement local) {
    if (!checker.judge().wouldPassOn(claim, local.finding())) {
      return local;
    }
    Finding finding =
        checker
            .findings()
            .reconsidered(claim, local.sources(), quoting, () -> passOn(claim, local));
    if (finding.author() != null) {
      found = true;
    }
    return new Judgement(local.sources(), finding);
  }

  private Finding passOn(Claim claim, Judgement local) {
    List<Page> pages = local.sources().stream().map(CitedSource.Read::page).toList();
    Finding finding =
        checker
            .judge()
            .reconsider(claim, pages, local.finding(), quoting, allowance, checker.cpu());
    Referral referral = finding.referral();
    if (referral != null) {
      checker
          .metrics()
          .chatCall(referral.outcome(), referral.promptTokens(), referral.completionTokens());
      chatLimitations.add(claim, referral);
    }
    return finding;
  }

  Judgement judgeLocally(Claim claim, List<CitedSource.Read> sources) {
    List<Page> pages = sources.stream().map(CitedSource.Read::page).toList();
    Supplier<Finding> judging =
        () ->
            checker
                .cpu()
                .call(deadline, () -> checker.judge().assess(claim, pages, quoting, deadline));
    Finding finding = checker.findings().of(claim, sources, quoting, judging);
    Share.countJudgedClaim();
    if (finding.reason() != Finding.Reason.NOT_JUDGED || asksForExcerpts(claim)) {
      found = true;
    }
    return new Judgement(sources, finding);
  }

  QuoteCheck findQuote(String quote, List<CitedSource.Read> sources) {
    found = true;
    return checker
        .cpu()
        .call(deadline, () -> QuoteCheck.of(quote, sources, quoting.maxLength(), deadline));
  }

  Verdict counted(Verdict verdict) {
    checker.metrics().verdict(verdict.status(), verdict.reason());
    return verdict;
  }

  /** A report about no page at all is not worth paying for, so it is the first page's error. */
  void requireReadable(List<Reference> references, Map<String, Object> details) {
    boolean checkedAPaper =
        references.stream().anyMatch(each -> readings.summary(each).checkedAPaper());
    if (!references.isEmpty() && unread(references) == references.size() && !checkedAPaper) {
      throw Objects.requireNonNull(readings.summary(references.getFirst()).failure())
          .withDetails(details);
    }
  }

  /** Nor is a report with no finding. {@code cited} are the sources that its claims rest on. */
  void requireFinding(List<Reference> cited, Map<String, Object> details) {
    if (found) {
      return;
    }
    requireReadable(cited, details);
    List<String> ofTheChatModel = chatLimitations.sentences();
    if (!ofTheChatModel.isEmpty()) {
      throw new Failure(
              ErrorCode.NOTHING_JUDGED, "Nothing was judged. " + String.join(" ", ofTheChatModel))
          .withDetails(details);
    }
    throw new Failure(
            ErrorCode.NOTHING_JUDGED,
            cited.isEmpty()
                ? "Nothing was judged, since no sentence that makes a claim has a source."
                : "Nothing was judged. A verdict needs a claim of up to 500 characters and a source, both in "
                    + Languages.NAMES
                    + ".")
        .withDetails(details);
  }

  /**
   * No verdict answers an open question, or one that is long or in another language. Its excerpts
   * do.
   */
  private static boolean asksForExcerpts(Claim claim) {
    return claim.obstacle() == Claim.Obstacle.OPEN_QUESTION
        || (claim.obstacle() != null && QUESTION.matcher(claim.statement().text()).find());
  }

  boolean hasChatModel() {
    return checker.judge().hasChatModel();
  }

  Judge.Method method() {
    return checker.judge().method();
  }

  /** What a buyer should know about the judge, and about pages that it never saw. */
  List<String> limitations(List<Reference> sources) {
    var limitations = new ArrayList<String>();
    long unread = unread(sources);
    if (unread > 0) {
      limitations.add(
          unread + " of " + sources.size() + " sources could not be read; their warnings say why.");
    }
    if (method() == Judge.Method.RULES) {
      limitations.add(
          !hasChatModel()
              ? "Judged by rules alone, which recognise only an exact restatement."
              : "The local judge is rules, which recognise only an exact restatement.");
    }
    limitations.addAll(chatLimitations.sentences());
    return limitations;
  }

  long elapsedMillis() {
    return Duration.ofNanos(System.nanoTime() - started).toMillis();
  }

  @Override
  public void close() {
    readings.close();
  }

  private long unread(List<Reference> references) {
    return references.stream().filter(each -> readings.summary(each).failure() != null).count();
  }

  private Outcome outcome(CitedSource source) {
    ReferenceCheck paper = source.paper();
    if (source.isFinding()) {
      found = true;
    }
    return new Outcome(
        SourceReport.of(source, null, null),
        source instanceof CitedSource.Unread unread ? unread.failure() : null,
        paper != null && paper.status() != ReferenceCheck.Status.UNKNOWN);
  }
}
