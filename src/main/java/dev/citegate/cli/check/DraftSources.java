package dev.citegate.cli.check;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.citegate.cli.engine.Engine;
import dev.citegate.cli.local.LocalFiles;
import dev.citegate.document.PastedUrl;
import dev.citegate.draft.Draft;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.source.Consultation;
import dev.citegate.source.Source;
import dev.citegate.source.Sources;
import dev.citegate.work.Deadline;
import dev.citegate.work.FetchTurns;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run's sources: the web's and the working folder's, less those to ignore, each asked once. */
final class DraftSources implements Sources {
  private static final Source IGNORED =
      new Source.Unreadable(
          new Failure(ErrorCode.BLOCKED_URL, "It is in ignore_urls, so it was not read."), null);

  private static final int FETCHED_AT_ONCE = 8;

  private record Question(@Nullable String url, @Nullable String entry) {}

  private final Engine engine;
  private final LocalFiles local;
  private final IgnoredUrls ignored;
  private final AtomicInteger awaited = new AtomicInteger();
  private final Cache<Question, Consultation> answers = Caffeine.newBuilder().softValues().build();

  DraftSources(Engine engine, LocalFiles local, IgnoredUrls ignored) {
    this.engine = engine;
    this.local = local;
    this.ignored = ignored;
  }

  int awaited() {
    return awaited.get();
  }

  /** Whether to learn of it takes a site or a service. */
  boolean isRemote(@Nullable String url) {
    return !LocalFiles.isAddress(url) && !ignored.test(url);
  }

  /** What a check of the draft would be told of its sources, in their order. */
  List<Consultation> consultAll(Draft draft, Deadline deadline) {
    var turns = new FetchTurns(FETCHED_AT_ONCE);
    return Parallel.map(
        draft.sources(),
        source -> {
          String url = source.reference().url();
          return consult(
              url == null ? null : PastedUrl.complete(url),
              source.reference().entry(),
              Duration.ZERO,
              deadline,
              turns::inOne);
        });
  }

  /** A command has no request to give an age, so any copy that the cache may keep will do. */
  @Override
  public Source read(String url, Duration unusedAge, Deadline deadline) {
    return isRemote(url)
        ? engine.sources().read(url, maxAge(), deadline)
        : ignored.test(url)
            ? IGNORED
            : engine.cpu().call(deadline, () -> local.read(url, engine.cache()));
  }

  @Override
  public Consultation consult(
      @Nullable String url,
      @Nullable String entry,
      Duration unusedAge,
      Deadline deadline,
      Function<Supplier<Source>, Source> inTurn) {
    var question = new Question(url, entry);
    Consultation found = answers.getIfPresent(question);
    if (found != null) {
      return found;
    }
    awaited.incrementAndGet();
    try {
      found =
          isRemote(url)
              ? engine.sources().consult(url, entry, maxAge(), deadline, inTurn)
              : Sources.super.consult(url, entry, maxAge(), deadline, inTurn);
    } finally {
      awaited.decrementAndGet();
    }
    answers.put(question, found);
    return found;
  }

  private Duration maxAge() {
    return engine.settings().cache().ttl();
  }
}
