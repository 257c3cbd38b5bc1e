package dev.citegate.config;

import inet.ipaddr.IPAddress;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.logging.Level;
import org.jspecify.annotations.Nullable;

/**
 * Every setting, validated. Code holds a {@code Supplier<Settings>}, since most can change while it
 * runs.
 */
public record Settings(
    Access access,
    Database database,
    Payments payments,
    Prices prices,
    Limits limits,
    Waits waits,
    Fetch fetch,
    Cache cache,
    Lookups lookups,
    Evidence evidence,
    URI weatherApiUrl,
    Level logLevel) {

  /**
   * Reads settings by their environment names, such as {@code X402_PRICE_USD}.
   *
   * @throws InvalidSettingException for the first one that is not allowed
   */
  public static Settings from(Function<String, @Nullable String> source) {
    return new SettingsReader(new Values(source)).read();
  }

  /** Who may call. {@code publicUrl} has no trailing slash. */
  public record Access(
      Secret operatorSecret,
      @Nullable Secret edgeSecret,
      String publicUrl,
      @Nullable String clientIpHeader,
      @Nullable String contactEmail) {}

  /** Where PostgreSQL is. */
  public sealed interface Database {
    /** A pool of our own. */
    record Direct(Secret url, @Nullable String user, @Nullable Secret password, int poolSize)
        implements Database {}

    /** A pool of the server's. */
    record Jndi(String name) implements Database {}
  }

  /** Where money goes. Without a recipient, nothing is for sale. */
  public record Payments(
      Network network,
      @Nullable String recipient,
      URI facilitatorUrl,
      URI rpcUrl,
      @Nullable CdpKey cdpKey) {}

  /** An API key for Coinbase's facilitator. */
  public record CdpKey(String id, Secret secret) {}

  /** In US dollars. */
  public record Prices(
      BigDecimal answers, BigDecimal evidence, BigDecimal citations, BigDecimal weather) {}

  /** Bounds on callers and their jobs. A rate limit of 0 is off. */
  public record Limits(
      int maxJobsPerPayer,
      int maxConcurrentRequests,
      int maxConcurrentJobs,
      Duration resultRetention,
      Duration jobTimeout,
      Duration verifyTimeout,
      Duration settleTimeout,
      int rateLimitPerMinute,
      int rateLimitBurst,
      int maxIdleConnections,
      int maxIdlePerAddress) {}

  /**
   * Fixed in production. A sandbox may shorten them, so that a test need not sit through them.
   *
   * @param lease how long a sale stays a node's after the node was last heard from
   * @param body for a request's body to arrive
   */
  public record Waits(Duration lease, Duration body) {}

  /** What to do about robots.txt. */
  public enum RobotsPolicy {
    ENFORCE,
    WARN,
    IGNORE
  }

  /** Bounds on the fetcher. {@code sandboxPorts} are the ports of 127.0.0.1 that it may reach. */
  public record Fetch(
      Duration connectTimeout,
      Duration requestTimeout,
      int maxRedirects,
      int maxResponseBytes,
      int maxPdfBytes,
      int maxConcurrent,
      int maxPerHost,
      Set<Integer> allowedPorts,
      List<IPAddress> deniedRanges,
      String userAgent,
      RobotsPolicy robotsPolicy,
      Set<Integer> sandboxPorts) {}

  /** Bounds on the cache of documents. */
  public record Cache(boolean enabled, Duration ttl, int maxEntries, long maxBytes) {}

  /**
   * Where papers and dead links are looked up.
   *
   * @param urls of the services that are on, with no trailing slash
   * @param sandbox whether what a look-up leads to must be on this machine
   */
  public record Lookups(
      Map<LookupService, URI> urls, @Nullable String contactEmail, boolean sandbox) {}

  /** What judges a claim. */
  public enum Reasoner {
    AUTO,
    MODEL,
    RULES
  }

  /** The size of a report, and its judge. */
  public record Evidence(
      int maxUrls,
      int maxItems,
      int maxExcerptChars,
      Reasoner reasoner,
      Path modelDir,
      URI modelHubUrl,
      @Nullable Chat chat) {}

  /**
   * The chat model that gets the claims that are left inconclusive.
   *
   * @param url of its {@code /chat/completions}
   * @param maxTokens for one job
   */
  public record Chat(
      URI url,
      String model,
      @Nullable Secret key,
      int maxTokens,
      int maxConcurrent,
      Duration timeout) {}
}
