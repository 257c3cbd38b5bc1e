package dev.citegate.fetch;

import dev.citegate.fetch.pace.Pacer;
import dev.citegate.fetch.pace.Turns;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
          // Such a reply holds a short notice at most, and so little of the budget, while we wait.
          if (asked == null || asked.compareTo(longestWait()) > 0 || !visit.waitOnce(asked)) {
            return reply;
          }
          reply.close();
          return request.get();
        }
      };

  /** The longest {@code Retry-After} that is waited out. */
  Duration longestWait();

  /** Makes the request as often as this patience allows, and returns the last reply. */
  SiteReply get(String host, Visit visit, Supplier<SiteReply> request);

  /**
   * For the command. Waits out a busy site for as long as that gets answers. Once a site has
   * refused a request, all requests to it wait, and then go singly, so that the next refusal holds
   * back the rest.
   */
  final class Ample implements Patience {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);
    private static final Duration UNSTATED_WAIT = Duration.ofSeconds(5);
    private static final Duration GAP = Duration.ofMillis(250);
    private static final int MOST_WAITS_IN_VAIN = 3;

    private final Pacer pacer = new Pacer(Turns.UNSHARED);

    /**
     * For each site that has been busy: the waits since its last answer that ended in a refusal.
     */
    private final Map<String, Integer> waitsInVain = new ConcurrentHashMap<>();

    @Override
    public Duration longestWait() {
      return LONGEST_WAIT;
    }

    @Override
    public SiteReply get(String host, Visit visit, Supplier<SiteReply> request) {
      Deadline deadline = visit.jobDeadline();
      while (true) {
        boolean waits = waitsInVain.containsKey(host);
        if (waits) {
          pacer.awaitTurn(host, GAP, LONGEST_WAIT, deadline);
        }
        SiteReply reply = request.get();
        Duration asked = reply.retryAfterOr(UNSTATED_WAIT);
        if (asked == null) {
          waitsInVain.replace(host, 0);
          return reply;
        }
        if (asked.compareTo(LONGEST_WAIT) > 0
            || asked.compareTo(deadline.remaining()) > 0
            || waitsInVain.merge(host, waits ? 1 : 0, Integer::sum) >= MOST_WAITS_IN_VAIN) {
          return reply;
        }
        reply.close();
        pacer.hold(host, asked);
      }
    }
  }
}
