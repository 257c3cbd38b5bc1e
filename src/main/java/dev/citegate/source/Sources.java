package dev.citegate.source;

import dev.citegate.work.Deadline;
import java.time.Duration;

/** Reads the URLs that callers send. */
public interface Sources {
  /**
   * Returns by the deadline, and reports every fault of the URL or its page as {@link
   * Source.Unreadable}.
   *
   * @param maxAge the oldest cached copy to accept; zero always fetches
   */
  Source read(String url, Duration maxAge, Deadline deadline);
}
