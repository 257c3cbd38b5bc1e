package dev.citegate.source;

import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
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
   * @param inTurn runs the reading of the link, so that a job can bound its fetches without its
   *     slow look-ups holding them up
   */
  default Consultation consult(
      @Nullable String url,
      @Nullable String entry,
      Duration maxAge,
      Deadline deadline,
      Function<Supplier<Source>, Source> inTurn) {
    Source link = url == null ? null : inTurn.apply(() -> read(url, maxAge, deadline));
    return new Consultation(link, null, null, List.of());
  }
}
