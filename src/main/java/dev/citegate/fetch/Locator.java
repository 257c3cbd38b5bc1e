package dev.citegate.fetch;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.fetch.url.UrlPolicy;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.work.Deadline;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Turns a URL into checked addresses. The system's resolver cannot be interrupted and would pin a
 * virtual thread's carrier, so lookups run on threads of their own, one for each name in flight.
 */
final class Locator implements AutoCloseable {
  private static final int MAX_LOOKUPS = 512;

  /** Only the message tells a resolver that is down from a name that does not exist. */
  private static final Pattern RESOLVER_DOWN =
      Pattern.compile("(?i): (?:temporary failure|try again|non-recoverable|system error)");

  /** The JDK repeats a failed lookup for ten seconds, without its cause. */
  private static final Duration FAILURE_MEMORY = Duration.ofSeconds(15);

  private final Internet internet;
  private final Map<String, Future<List<InetAddress>>> lookups = new ConcurrentHashMap<>();
  private final Cache<String, Boolean> unanswered =
      Caffeine.newBuilder().executor(Runnable::run).expireAfterWrite(FAILURE_MEMORY).build();
  private final ThreadPoolExecutor threads =
      new ThreadPoolExecutor(
          0,
          MAX_LOOKUPS,
          30,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          Thread.ofPlatform()
              .name("citegate-dns-", 1)
              .daemon()
              .inheritInheritableThreadLocals(false)
              .factory());

  Locator(Internet internet) {
    this.internet = internet;
  }

  Target locate(WebUrl url, UrlPolicy policy, Deadline deadline) {
    policy.check(url);
    InetAddress literal = url.literalAddress();
    if (literal != null) {
      return new Target(url, List.of(literal));
    }
    List<InetAddress> addresses = lookUp(url.host().text(), deadline);
    if (addresses.isEmpty()) {
      throw SourceFault.UNKNOWN_HOST.failure("The URL's host name was not found in DNS.");
    }
    if (!addresses.stream().allMatch(address -> policy.allows(url, address))) {
      throw UrlPolicy.notPublic();
    }
    return new Target(url, addresses);
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private List<InetAddress> lookUp(String name, Deadline deadline) {
    try {
      return deadline.await(lookups.computeIfAbsent(name, key -> threads.submit(() -> ask(key))));
    } catch (RejectedExecutionException e) {
      throw new Failure(ErrorCode.OVERLOADED, "Too many DNS lookups are under way.");
    } catch (Failure e) {
      throw new Failure(e.code(), "DNS did not answer for the URL's host in time.");
    }
  }

  private List<InetAddress> ask(String name) {
    try {
      return internet.resolve(name);
    } catch (UnknownHostException e) {
      if (RESOLVER_DOWN.matcher(String.valueOf(e.getMessage())).find()) {
        unanswered.put(name, true);
      }
      if (unanswered.getIfPresent(name) != null) {
        throw new Failure(ErrorCode.TIMEOUT, "DNS did not answer.");
      }
      return List.of();
    } finally {
      lookups.remove(name);
    }
  }
}
