package dev.citegate.report.cited;

import dev.citegate.config.Settings;
import dev.citegate.document.Document;
import dev.citegate.document.PastedUrl;
import dev.citegate.document.Reference;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.judge.Judge;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.source.Source;
import dev.citegate.source.Sources;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Share;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the sources of one job, and keeps our own faults from being sold as theirs. */
public final class SourceReader {
  /** The rest of the job's time is kept for judging a page that arrives at the last moment. */
  private static final int READING_PERCENT = 60;

  private static final int READ_AT_ONCE = 25;
  private static final Warning NOT_FETCHED =
      new Warning("TEXT_SUPPLIED", "The text that was sent was judged. Its URL was not fetched.");
  private static final String NO_TIME_LEFT =
      "The request's other sources left no time to read this one. Send it in a smaller request.";

  private final Sources sources;
  private final Judge judge;
  private final CpuPool cpu;
  private final Duration maxAge;
  private final Deadline job;
  private final Duration allowed;
  private final Deadline reading;
  private final boolean startedLate;
  private final Semaphore turns = new Semaphore(READ_AT_ONCE, /* fair= */ true);
  private final Set<Page> inUse = ConcurrentHashMap.newKeySet();

  public SourceReader(
      Sources sources, Judge judge, CpuPool cpu, Settings settings, Duration maxAge, Deadline job) {
    this.sources = sources;
    this.judge = judge;
    this.cpu = cpu;
    this.maxAge = maxAge;
    this.job = job;
    this.allowed = job.remaining().multipliedBy(READING_PERCENT).dividedBy(100);
    this.reading = job.within(allowed);
    this.startedLate =
        allowed.compareTo(settings.fetch().requestTimeout()) < 0
            && allowed.compareTo(settings.limits().jobTimeout().dividedBy(2)) < 0;
  }

  public CitedSource read(Reference reference) {
    String text = reference.text();
    if (text == null && reference.url() == null) {
      var failure = new Failure(ErrorCode.CONTENT_UNAVAILABLE, "The entry gives no link to read.");
      return new CitedSource.Unread(reference, new Source.Unreadable(failure, null));
    }
    return text == null ? fetched(reference) : supplied(reference, text);
  }

  private CitedSource fetched(Reference reference) {
    return switch (fetch(PastedUrl.complete(Objects.requireNonNull(reference.url())))) {
      case Source.WebPage page ->
          ready(
              reference,
              page.answer(),
              page.answer().finalUrl(),
              page.document(),
              indexOf(page),
              page.fromCache(),
              page.warnings());
      case Source.Unreadable unreadable -> unread(reference, unreadable);
    };
  }

  /** The job's own pages may have taken all the room for bodies, so a second try is made alone. */
  private Source fetch(String url) {
    Source source = fetch(url, 1);
    boolean crowded =
        source instanceof Source.Unreadable unreadable
            && unreadable.failure().code() == ErrorCode.OVERLOADED;
    return crowded && !reading.expired() ? fetch(url, READ_AT_ONCE) : source;
  }

  private Source fetch(String url, int turnsTaken) {
    // Each holder gives its turns back by the reading deadline.
    turns.acquireUninterruptibly(turnsTaken);
    try {
      return sources.read(url, maxAge, reading);
    } finally {
      turns.release(turnsTaken);
    }
  }

  private CitedSource supplied(Reference reference, String text) {
    Document document;
    try {
      document = cpu.call(reading, () -> SuppliedText.read(text, reference.title(), reading));
    } catch (Failure failure) {
      return unread(reference, new Source.Unreadable(failure, null));
    }
    String shown = reference.shownUrl();
    String url = shown == null ? "" : PastedUrl.complete(shown);
    boolean onTheWeb = url.startsWith("https://") || url.startsWith("http://");
    List<Warning> warnings =
        Stream.concat(
                document.warnings().stream(),
                Stream.of(NOT_FETCHED).filter(unused -> shown != null))
            .toList();
    String link = onTheWeb ? url : null;
    return ready(reference, null, link, document, index(document, link), false, warnings);
  }

  /**
   * A cached page keeps its index. The judge tells sources apart by their indexes, so a second URL
   * of this job that leads to the same copy gets one of its own.
   */
  private Page indexOf(Source.WebPage source) {
    Page kept = source.attachment().get(Page.class);
    if (kept != null && inUse.add(kept)) {
      return kept;
    }
    Page made = index(source.document(), source.answer().finalUrl());
    inUse.add(made);
    source.attachment().set(made, made.heapBytes());
    return made;
  }

  private Page index(Document document, @Nullable String url) {
    return cpu.call(job, () -> judge.index(document, CitedSource.Read.hostOf(url), job));
  }

  private static CitedSource ready(
      Reference reference,
      Source.@Nullable Answer answer,
      @Nullable String url,
      Document document,
      Page page,
      boolean fromCache,
      List<Warning> warnings) {
    List<Warning> all = Stream.concat(warnings.stream(), Judge.warnings(page).stream()).toList();
    return new CitedSource.Read(reference, answer, url, document, page, fromCache, all);
  }

  private CitedSource unread(Reference reference, Source.Unreadable source) {
    ErrorCode code = source.failure().code();
    if (code == ErrorCode.OVERLOADED && reading.expired() && keptACoreBusy()) {
      return new CitedSource.Unread(
          reference,
          new Source.Unreadable(
              new Failure(ErrorCode.REQUEST_TOO_LARGE, NO_TIME_LEFT), source.answer()));
    }
    // A job that spent its time in a queue never gave the site its fair share.
    boolean queuedTooLong = code == ErrorCode.TIMEOUT && startedLate && reading.expired();
    if (queuedTooLong || code == ErrorCode.OVERLOADED || code == ErrorCode.INTERNAL_ERROR) {
      throw source.failure();
    }
    return new CitedSource.Unread(reference, source);
  }

  /** If so, it is the job's own size that left no time, and to try again would not help. */
  private boolean keptACoreBusy() {
    return Share.usedByCurrentJob().compareTo(allowed.dividedBy(2)) >= 0;
  }
}
