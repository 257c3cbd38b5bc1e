package dev.citegate.fetch;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.fetch.url.WebUrl;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The one follower of redirects. Every hop is admitted anew, and its reply is closed before the
 * next is asked for. A walk is made once, on one thread.
 */
public final class Walk {
  /** What to do after a reply that is no HTTP redirect. */
  public sealed interface Step<T> {}

  /** The walk ends with {@code result}. */
  public record Arrived<T>(T result) implements Step<T> {}

  /** The reply's body leads elsewhere, as a meta refresh does. It counts as a redirect. */
  public record Onward<T>(WebUrl base, String link) implements Step<T> {}

  private final int maxRedirects;
  private final Function<WebUrl, Target> admit;
  private final Function<Target, SiteReply> get;
  private int redirects;

  /**
   * @param admit locates a hop, or refuses it with a {@link Failure}
   * @param get makes one hop's request
   */
  public Walk(int maxRedirects, Function<WebUrl, Target> admit, Function<Target, SiteReply> get) {
    this.maxRedirects = maxRedirects;
    this.admit = admit;
    this.get = get;
  }

  /** Gives the first reply that is no redirect, and its URL, to {@code read}. */
  public <T> T to(WebUrl first, BiFunction<WebUrl, SiteReply, T> read) {
    return through(first, (url, reply) -> new Arrived<>(read.apply(url, reply)));
  }

  /** As {@link #to}, for a reader that may be sent onward by what it reads. */
  public <T> T through(WebUrl first, BiFunction<WebUrl, SiteReply, Step<T>> read) {
    Target target = admit.apply(first);
    while (true) {
      switch (step(target, read)) {
        case Arrived<T>(T result) -> {
          return result;
        }
        case Onward<T>(WebUrl base, String link) -> target = follow(base, link);
      }
    }
  }

  /** Whether the first URL pointed elsewhere, followed or not. */
  public boolean wasRedirected() {
    return redirects > 0;
  }

  private <T> Step<T> step(Target target, BiFunction<WebUrl, SiteReply, Step<T>> read) {
    try (SiteReply reply = get.apply(target)) {
      String location = reply.location();
      return location == null
          ? read.apply(target.url(), reply)
          : new Onward<>(target.url(), location);
    }
  }

  private Target follow(WebUrl base, String link) {
    // By count and not by repetition: a site may set a cookie and redirect to the same URL.
    if (++redirects > maxRedirects) {
      throw new Failure(
          ErrorCode.REDIRECT_LIMIT,
          "The URL redirects more often than the limit of " + maxRedirects + ".");
    }
    try {
      return admit.apply(base.resolve(link));
    } catch (Failure e) {
      throw new Failure(e.code(), "A redirect was not followed. " + e.getMessage())
          .withDetails(e.details())
          .withRetryAfter(e.retryAfterSeconds());
    }
  }
}
