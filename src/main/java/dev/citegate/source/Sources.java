package dev.citegate.source;

import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the URLs that callers send. */
public interface Sources {
  /**
   * Returns by the deadline, and reports every fault of the URL or its page as {@link
   * Source.Unreadable}.
   *
   * @param maxAge the oldest cached copy to accept; zero always fetches
   */
  Source read(String url, Duration maxAge, Deadline deadline);

  /**
   * As {@link #read}, with whatever else can be learnt of the source.
   *
   * @param url null for a reference that gives no link
   * @param entry its entry in a list of references, or its title
   */
  default Consultation consult(
      @Nullable String url, @Nullable String entry, Duration maxAge, Deadline deadline) {
    return new Consultation(
        url == null ? null : read(url, maxAge, deadline), null, null, List.of());
  }
}
