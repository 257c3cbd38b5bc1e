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
import dev.citegate.source.Consultation;
import dev.citegate.source.Source;
import dev.citegate.source.Sources;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.FetchTurns;
import dev.citegate.work.HeapBudget;
import dev.citegate.work.Share;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the sources of one job, and keeps our own faults from being sold as theirs. */
public final class SourceReader {
  /** The rest of the job's time is kept for judging a page that arrives at the last moment. */
  private static final int READING_PERCENT = 60;

  private static final int READ_AT_ONCE = 25;
  private static final Warning NOT_FETCHED =
      new Warning("TEXT_SUPPLIED", "The text that was sent was judged. Its URL was not fetched.");
  private static final Source NO_LINK =
      new Source.Unreadable(
          new Failure(ErrorCode.CONTENT_UNAVAILABLE, "The entry gives no link to read."), null);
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
  private final FetchTurns turns = new FetchTurns(READ_AT_ONCE);

  /** Weak, so that a page that the job has let go can be collected. */
  private final Set<Page> inUse =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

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
    try {
      return text == null ? fetched(reference) : supplied(reference, text);
    } catch (Failure failure) {
      if (failure.code() != ErrorCode.REQUEST_TOO_LARGE) {
        throw failure;
      }
      // There was no room for its index.
      return new CitedSource.Unread(reference, new Source.Unreadable(failure, null));
    }
  }

  private CitedSource fetched(Reference reference) {
    Consultation found = consult(reference);
    Consultation.Copy copy = found.copy();
    if (copy != null) {
      return copied(reference, found, copy);
    }
    return switch (Objects.requireNonNullElse(found.link(), NO_LINK)) {
      case Source.WebPage page -> {
        Page index = indexOf(page);
        yield new CitedSource.Read(
            reference,
            page.answer(),
            page.answer().finalUrl(),
            page.document(),
            index,
            page.fromCache(),
            warnings(found.warnings(), page.warnings(), index),
            LinkStatus.OK,
            null,
            found.reference());
      }
      case Source.Unreadable unreadable ->
          new CitedSource.Unread(
              reference, theSitesFault(unreadable), found.reference(), found.warnings());
    };
  }

  /** The link keeps its own status and answer, and its fault becomes a warning. */
  private CitedSource copied(Reference reference, Consultation found, Consultation.Copy copy) {
    Source.Unreadable link =
        found.link() instanceof Source.Unreadable unread ? theSitesFault(unread) : null;
    var warnings = new ArrayList<>(found.warnings());
    if (link != null) {
      warnings.addFirst(Warning.of(link.failure()));
    }
    Page index = index(copy.document(), copy.url());
    return new CitedSource.Read(
        reference,
        link == null ? null : link.answer(),
        copy.url(),
        copy.document(),
        index,
        false,
        warnings(warnings, copy.document().warnings(), index),
        link == null ? LinkStatus.OK : LinkStatus.of(link),
        copy,
        found.reference());
  }

  private Consultation consult(Reference reference) {
    String url = reference.url();
    return sources.consult(
        url == null ? null : PastedUrl.complete(url),
        reference.entry() == null ? reference.title() : reference.entry(),
        maxAge,
        reading,
        this::inTurn);
  }

  /** The job's own pages may have taken all the room for bodies, so a second try is made alone. */
  private Source inTurn(Supplier<Source> fetch) {
    Source source = turns.inOne(fetch);
    boolean crowded =
        source instanceof Source.Unreadable unreadable
            && unreadable.failure().code() == ErrorCode.OVERLOADED;
    return crowded && !reading.expired() ? turns.alone(fetch) : source;
  }

  private CitedSource supplied(Reference reference, String text) {
    Document document;
    try {
      document = cpu.call(reading, () -> SuppliedText.read(text, reference.title(), reading));
    } catch (Failure failure) {
      return new CitedSource.Unread(reference, theSitesFault(new Source.Unreadable(failure, null)));
    }
    String shown = reference.shownUrl();
    String url = shown == null ? "" : PastedUrl.complete(shown);
    boolean onTheWeb = url.startsWith("https://") || url.startsWith("http://");
    String link = onTheWeb ? url : null;
    Page index = index(document, link);
    List<Warning> warnings =
        warnings(document.warnings(), shown == null ? List.of() : List.of(NOT_FETCHED), index);
    return new CitedSource.Read(
        reference, null, link, document, index, false, warnings, LinkStatus.OK, null, null);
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
    // A page from the cache, or a text that was sent, has taken no room yet.
    HeapBudget.makeRoom(2 * document.heapBytes(), job);
    return cpu.call(job, () -> judge.index(document, CitedSource.Read.hostOf(url), job));
  }

  private List<Warning> warnings(List<Warning> first, List<Warning> then, Page index) {
    // A page may say itself what a registry has said of it, such as that it is retracted.
    Stream<Warning> further =
        then.stream()
            .filter(
                warning -> first.stream().noneMatch(said -> said.code().equals(warning.code())));
    return Stream.of(first.stream(), further, judge.warnings(index).stream())
        .flatMap(each -> each)
        .toList();
  }

  /** Throws a fault that is ours, so that the job fails and is not charged. */
  private Source.Unreadable theSitesFault(Source.Unreadable source) {
    ErrorCode code = source.failure().code();
    if (code == ErrorCode.OVERLOADED && reading.expired() && keptACoreBusy()) {
      return new Source.Unreadable(
          new Failure(ErrorCode.REQUEST_TOO_LARGE, NO_TIME_LEFT), source.answer());
    }
    // A job that spent its time in a queue never gave the site its fair share.
    boolean queuedTooLong = code == ErrorCode.TIMEOUT && startedLate && reading.expired();
    if (queuedTooLong || code == ErrorCode.OVERLOADED || code == ErrorCode.INTERNAL_ERROR) {
      throw source.failure();
    }
    return source;
  }

  /** If so, it is the job's own size that left no time, and to try again would not help. */
  private boolean keptACoreBusy() {
    return Share.usedByCurrentJob().compareTo(allowed.dividedBy(2)) >= 0;
  }
}
