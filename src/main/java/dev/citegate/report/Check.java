package dev.citegate.report;

import dev.citegate.config.Settings;
import dev.citegate.document.Reference;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Judge;
import dev.citegate.judge.Quoting;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.cited.SourceReader;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Judgement;
import dev.citegate.report.verdict.Verdict;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import dev.citegate.work.Share;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One request's reading and judging. Each source is read once, and judged as soon as it arrives.
 */
final class Check {
  /** A question mark in any script, or Thai or Lao, which have none. */
  private static final Pattern QUESTION =
      Pattern.compile("[?？؟]\\W{0,2}$|\\p{IsGreek} ?[;\\u037E]$|[\\p{IsThai}\\p{IsLao}]");

  private final long started = System.nanoTime();
  private final Checker checker;
  private final Quoting quoting;
  private final Deadline deadline;
  private final SourceReader reader;
  private final Map<Reference, Future<CitedSource>> readings = new ConcurrentHashMap<>();

  /** Whether a claim was judged, a quote checked, a link found dead or a question answered. */
  private volatile boolean found;

  Check(Checker checker, @Nullable Integer maxAgeSeconds, boolean brief, Deadline deadline) {
    Settings settings = checker.settings().get();
    this.checker = checker;
    this.quoting = brief ? Quoting.brief(settings.evidence()) : Quoting.full(settings.evidence());
    this.deadline = deadline;
    this.reader =
        new SourceReader(
            checker.sources(),
            checker.judge(),
            checker.cpu(),
            settings,
            Fields.maxAge(maxAgeSeconds, settings),
            deadline);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Whoever reads them meets their faults.
  void startReading(List<Reference> references) {
    references.forEach(this::reading);
  }

  List<CitedSource> read(List<Reference> references) {
    startReading(references);
    return references.stream().map(this::reading).map(Parallel::await).toList();
  }

  Judgement judge(Claim claim, List<CitedSource.Read> sources) {
    List<Page> pages = sources.stream().map(CitedSource.Read::page).toList();
    Finding finding =
        checker.cpu().call(deadline, () -> checker.judge().assess(claim, pages, quoting, deadline));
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
  static void requireReadable(List<CitedSource> sources, List<?> reports) {
    if (sources.getFirst() instanceof CitedSource.Unread first
        && CitedSource.read(sources).isEmpty()) {
      throw first.failure().withDetails(Map.of("sources", reports));
    }
  }

  /**
   * Nor is a report with no finding. If none of the {@code cited} sources could be read, it is the
   * first one's error.
   */
  void requireFinding(List<Reference> cited, Map<String, Object> details) {
    if (found) {
      return;
    }
    List<CitedSource> sources = read(cited);
    if (!sources.isEmpty() && CitedSource.read(sources).isEmpty()) {
      throw ((CitedSource.Unread) sources.getFirst()).failure().withDetails(details);
    }
    throw new Failure(
            ErrorCode.NOTHING_JUDGED,
            sources.isEmpty()
                ? "Nothing was judged, since no sentence that makes a claim has a source."
                : "Nothing was judged. A verdict needs a claim of up to 500 characters in English,"
                    + " and a source in English.")
        .withDetails(details);
  }

  /** No verdict answers an open question, or one in another language. Its excerpts do. */
  private static boolean asksForExcerpts(Claim claim) {
    return claim.obstacle() == Claim.Obstacle.OPEN_QUESTION
        || (claim.obstacle() == Claim.Obstacle.NOT_ENGLISH
            && QUESTION.matcher(claim.query()).find());
  }

  Judge.Method method() {
    return checker.judge().method();
  }

  /** What a buyer should know about the judge, and about pages that it never saw. */
  List<String> limitations(List<CitedSource> sources) {
    var limitations = new ArrayList<String>();
    int unread = sources.size() - CitedSource.read(sources).size();
    if (unread > 0) {
      limitations.add(
          unread + " of " + sources.size() + " sources could not be read; their warnings say why.");
    }
    if (method() == Judge.Method.RULES) {
      limitations.add("Judged by rules alone, which recognise only an exact restatement.");
    }
    return limitations;
  }

  long elapsedMillis() {
    return Duration.ofNanos(System.nanoTime() - started).toMillis();
  }

  private Future<CitedSource> reading(Reference reference) {
    return readings.computeIfAbsent(
        reference, unused -> Parallel.start(() -> noted(reader.read(reference))));
  }

  private CitedSource noted(CitedSource source) {
    if (source.isFinding()) {
      found = true;
    }
    return source;
  }
}
