package dev.citegate.source.lookup.service;

import dev.citegate.work.Deadline;
import java.time.Duration;

/** How old an answer a caller takes, and by when it must come. */
public record Asking(Duration maxAge, Deadline deadline) {
  /** For a look-up after which a link may still have to be fetched. */
  public Asking inHalfTheTime() {
    return new Asking(maxAge, deadline.within(deadline.remaining().dividedBy(2)));
  }
}
