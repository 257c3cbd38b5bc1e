package dev.citegate.source;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.fetch.Fetcher;
import dev.citegate.fetch.SiteReply;
import dev.citegate.fetch.Visit;
import dev.citegate.fetch.Walk;
import dev.citegate.fetch.body.BodyLimit;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Asks each origin's robots.txt, through the same guards as any page, and remembers the answer. */
final class Robots {
  private static final int MAX_REDIRECTS = 5;
  private static final Duration ANSWER_LIFETIME = Duration.ofDays(1);
  private static final Duration FAILURE_LIFETIME = Duration.ofSeconds(30);
  private static final int BYTES_PER_ORIGIN = 1024;

  private sealed interface Permission {}

  private record Rules(RobotsFile file) implements Permission {}

  private record NoFile() implements Permission {}

  private record Unreachable(ErrorCode code, String why) implements Permission {}

  private record SiteAndAgent(String origin, String productToken) {}

  private record Known(Permission answer, Instant until) {}

  private final Fetcher fetcher;
  private final CpuPool cpu;
  private final InstantSource clock;
  private final SharedWork<SiteAndAgent, Permission> asking = new SharedWork<>();
  private final Cache<SiteAndAgent, Known> known =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .expireAfterWrite(ANSWER_LIFETIME)
          .maximumWeight(Runtime.getRuntime().maxMemory() / 32)
          .weigher(
              (SiteAndAgent key, Known value) ->
                  BYTES_PER_ORIGIN
                      + (value.answer() instanceof Rules rules ? rules.file().bytes() : 0))
          .build();

  Robots(Fetcher fetcher, CpuPool cpu, InstantSource clock) {
    this.fetcher = fetcher;
    this.cpu = cpu;
    this.clock = clock;
  }

  /** The site's objection to our reading a URL, if it has one, and the pause that it asks for. */
  record Terms(Optional<Failure> objection, Duration crawlDelay) {}

  Terms terms(WebUrl url, Settings.Fetch settings, Visit page) {
    Deadline deadline = page.jobDeadline();
    // Half the time, so that a silent robots.txt leaves some for the page under "warn".
    Visit visit = page.errand(settings.requestTimeout().dividedBy(2));
    var key = new SiteAndAgent(url.origin(), RobotsFile.productToken(settings.userAgent()));
    Permission answer =
        remembered(key)
            .orElseGet(
                () ->
                    asking.join(
                        key,
                        deadline,
                        any -> true,
                        () -> remembered(key).orElseGet(() -> learn(key, visit))));
    return new Terms(
        objection(answer, url, deadline),
        answer instanceof Rules(RobotsFile file) ? file.crawlDelay() : Duration.ZERO);
  }

  private Optional<Failure> objection(Permission answer, WebUrl url, Deadline deadline) {
    return switch (answer) {
      case NoFile unused -> Optional.empty();
      case Rules(RobotsFile file) when file.isTooCostlyFor(url) ->
          Optional.of(
              disallowed(
                  "The site's robots.txt has too many wildcards to check so long a URL against."));
      case Rules(RobotsFile file) ->
          file.isEmpty() || cpu.call(deadline, () -> file.allows(url))
              ? Optional.empty()
              : Optional.of(
                  disallowed("The site's robots.txt does not allow this page to be read."));
      case Unreachable(ErrorCode code, String why) ->
          Optional.of(
              new Failure(code, "The site's robots.txt could not be fetched. " + why)
                  .withRetryAfter((int) FAILURE_LIFETIME.toSeconds()));
    };
  }

  void forget(WebUrl url) {
    known.asMap().keySet().removeIf(key -> key.origin().equals(url.origin()));
  }

  void forgetAll() {
    known.invalidateAll();
  }

  private Optional<Permission> remembered(SiteAndAgent key) {
    return Optional.ofNullable(known.getIfPresent(key))
        .filter(entry -> clock.instant().isBefore(entry.until()))
        .map(Known::answer);
  }

  private Permission learn(SiteAndAgent key, Visit visit) {
    Permission answer = ask(key, visit);
    Duration lifetime = answer instanceof Unreachable ? FAILURE_LIFETIME : ANSWER_LIFETIME;
    known.put(key, new Known(answer, clock.instant().plus(lifetime)));
    return answer;
  }

  private Permission ask(SiteAndAgent key, Visit visit) {
    Deadline deadline = visit.jobDeadline();
    var walk =
        new Walk(
            MAX_REDIRECTS,
            url -> fetcher.locate(url, visit),
            target -> fetcher.get(target, visit, BodyLimit.firstBytes(RobotsFile.MAX_BYTES)));
    try {
      return walk.to(
          WebUrl.parse(key.origin() + "/robots.txt"),
          (url, reply) -> interpret(reply, key, deadline));
    } catch (Failure e) {
      if (e.code() == ErrorCode.REDIRECT_LIMIT) {
        return new NoFile();
      }
      if (deadline.expired() || saysMoreThanRobots(e, walk)) {
        throw e;
      }
      boolean isDown = e.code() == ErrorCode.TIMEOUT || e.code() == ErrorCode.UPSTREAM_HTTP_FAILURE;
      return new Unreachable(
          isDown ? e.code() : ErrorCode.ROBOTS_DISALLOWED,
          (walk.wasRedirected() ? "It redirects. " : "") + e.getMessage());
    }
  }

  private Permission interpret(SiteReply reply, SiteAndAgent key, Deadline deadline) {
    if (SiteReply.isPage(reply.status())) {
      byte[] content = reply.body();
      return new Rules(cpu.call(deadline, () -> RobotsFile.parse(content, key.productToken())));
    }
    return reply.status() >= 500
        ? new Unreachable(
            ErrorCode.UPSTREAM_HTTP_FAILURE,
            "The site answered with HTTP status " + reply.status() + ".")
        : new NoFile();
  }

  /** Our own overload, or a refusal of the very host that the page is on. */
  private static boolean saysMoreThanRobots(Failure failure, Walk walk) {
    return switch (failure.code()) {
      case OVERLOADED -> true;
      case BLOCKED_URL, SSRF_ATTEMPT, INVALID_URL -> !walk.wasRedirected();
      default -> false;
    };
  }

  private static Failure disallowed(String message) {
    return new Failure(ErrorCode.ROBOTS_DISALLOWED, message);
  }
}
