package dev.citegate.fetch;

import java.time.Duration;
import java.util.function.Supplier;

/** What to do when a site answers that it is busy. */
public interface Patience {
  /** For a buyer who is waiting: one more try, after a few seconds at most. */
  Patience BRIEF =
      new Patience() {
        @Override
        public Duration longestWait() {
          return Duration.ofSeconds(5);
        }

        @Override
        public SiteReply get(String host, Visit visit, Supplier<SiteReply> request) {
          SiteReply reply = request.get();
          Duration asked = reply.retryAfter();
          // Such a reply holds no body, and so none of the budget, while we wait.
          if (asked == null || asked.compareTo(longestWait()) > 0 || !visit.waitOnce(asked)) {
            return reply;
          }
          reply.close();
          return request.get();
        }
      };

  /** For a command, whose user would rather wait than miss a dead link. */
  static Patience ample() {
    return new AmplePatience();
  }

  /** The longest {@code Retry-After} that is waited out. */
  Duration longestWait();

  /** Makes the request as often as this patience allows, and returns the last reply. */
  SiteReply get(String host, Visit visit, Supplier<SiteReply> request);
}
