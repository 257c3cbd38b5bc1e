package dev.citegate.evidence;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.source.Source;
import dev.citegate.source.Sources;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the sources of one job, and keeps our own faults from being sold as theirs. */
final class SourceReader {
  /** The rest of the job's time is kept for judging a page that arrives at the last moment. */
  private static final int READING_PERCENT = 60;

  private final Sources sources;
  private final Duration maxAge;
  private final Deadline deadline;
  private final boolean startedLate;

  SourceReader(Sources sources, Settings settings, @Nullable Integer maxAgeSeconds, Deadline job) {
    Duration allowed = job.remaining().multipliedBy(READING_PERCENT).dividedBy(100);
    this.sources = sources;
    this.maxAge = Fields.maxAge(maxAgeSeconds, settings);
    this.deadline = job.within(allowed);
    this.startedLate =
        allowed.compareTo(settings.fetch().requestTimeout()) < 0
            && allowed.compareTo(settings.limits().jobTimeout().dividedBy(2)) < 0;
  }

  Source read(String url) {
    Source source = sources.read(url, maxAge, deadline);
    if (source instanceof Source.Unreadable unreadable && isOurs(unreadable.failure())) {
      throw unreadable.failure();
    }
    return source;
  }

  /** A report about no page at all is not worth paying for, so it is the first page's error. */
  static void requireReadable(List<Source> read, List<SourceReport> reports) {
    if (read.getFirst() instanceof Source.Unreadable first
        && read.stream().allMatch(Source.Unreadable.class::isInstance)) {
      throw first.failure().withDetails(Map.of("sources", reports));
    }
  }

  private boolean isOurs(Failure failure) {
    return failure.code() == ErrorCode.OVERLOADED
        || failure.code() == ErrorCode.INTERNAL_ERROR
        // The job spent its time in a queue, so the site was never given its fair share.
        || (failure.code() == ErrorCode.TIMEOUT && startedLate && deadline.expired());
  }
}
