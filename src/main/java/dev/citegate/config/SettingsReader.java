package dev.citegate.config;

import static dev.citegate.config.Values.require;
import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.citegate.config.Settings.Reasoner;
import dev.citegate.config.Settings.RobotsPolicy;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import org.jspecify.annotations.Nullable;
import org.web3j.crypto.Keys;

/** Each setting's name, default and range, and the rules that tie settings together. */
final class SettingsReader {
  private static final int KIB = 1024;
  private static final int MIB = 1024 * KIB;
  private static final int DAY = 86_400;
  private static final String SANDBOX_HOST = "127.0.0.1:";

  private final Values values;
  private final Network network;

  SettingsReader(Values values) {
    this.values = values;
    List<String> ids = List.of(Network.BASE_SEPOLIA.id(), Network.BASE.id());
    network =
        values.oneOf("X402_NETWORK", ids.getFirst(), ids).equals(Network.BASE.id())
            ? Network.BASE
            : Network.BASE_SEPOLIA;
  }

  Settings read() {
    Settings.Access access = access();
    return new Settings(
        access,
        database(),
        payments(),
        prices(),
        limits(),
        waits(),
        fetch(access),
        cache(),
        lookups(),
        evidence(),
        values.baseUrl("WEATHER_API_URL", "https://api.weather.gov"),
        logLevel());
  }

  private Settings.Access access() {
    Secret operator = credential("BACKEND_AUTH_SECRET");
    if (operator == null) {
      throw new InvalidSettingException(
          "BACKEND_AUTH_SECRET", "must be set, to 16 or more characters");
    }
    Secret edge = credential("EDGE_AUTH_SECRET");
    require(!operator.equals(edge), "EDGE_AUTH_SECRET", "must differ from BACKEND_AUTH_SECRET");
    require(
        edge == null || isSet("PUBLIC_URL"), "PUBLIC_URL", "must be set when EDGE_AUTH_SECRET is");
    String local = "http://127.0.0.1:" + values.integer("PORT", 8080, 1, 65_535);
    return new Settings.Access(
        operator,
        edge,
        values.baseUrl("PUBLIC_URL", local).toASCIIString(),
        values.matching(
            "CLIENT_IP_HEADER", "[A-Za-z0-9-]+", "a header name, such as X-Forwarded-For"),
        values.matching("CONTACT_EMAIL", "[^@\\s]+@[^@\\s]+", "an email address"));
  }

  private @Nullable Secret credential(String name) {
    String value = values.matching(name, "[ -~]{16,}", "16 or more printable ASCII characters");
    return value == null ? null : new Secret(value);
  }

  private Settings.Database database() {
    String jndi = values.optional("DB_JNDI");
    String url =
        values.matching(
            "DB_URL",
            "jdbc:postgresql:.+",
            "a JDBC URL, such as jdbc:postgresql://host:5432/citegate");
    if (url != null) {
      require(jndi == null, "DB_JNDI", "must not be set together with DB_URL");
      return new Settings.Database.Direct(
          new Secret(url),
          values.optional("DB_USER"),
          values.secret("DB_PASSWORD"),
          values.integer("DB_POOL_SIZE", 10, 2, 500));
    }
    if (jndi == null) {
      throw new InvalidSettingException("DB_URL", "or DB_JNDI must be set");
    }
    return new Settings.Database.Jndi(jndi);
  }

  private Settings.Payments payments() {
    for (String name : List.of("X402_FACILITATOR_URL", "X402_RPC_URL")) {
      require(network != Network.BASE || isSet(name), name, "must be set on Base");
    }
    return new Settings.Payments(
        network,
        recipient(),
        values.baseUrl("X402_FACILITATOR_URL", "https://x402.org/facilitator"),
        values.url("X402_RPC_URL", "https://sepolia.base.org"),
        cdpKey());
  }

  private @Nullable String recipient() {
    String name = "X402_RECIPIENT";
    String address =
        values.matching(
            name, "0x(?!0{40})[0-9a-fA-F]{40}", "an address other than zero: 0x and 40 hex digits");
    if (address == null) {
      return null;
    }
    // Money sent to a mistyped address is gone, so honour the EIP-55 checksum where there is one.
    String checksummed = Keys.toChecksumAddress(address);
    require(
        address.equals(checksummed) || address.matches("0x([0-9a-f]+|[0-9A-F]+)"),
        name,
        "must have a valid checksum; look for a mistyped character");
    require(
        !checksummed.equals(network.usdc()), name, "must be your wallet, not the USDC contract");
    return checksummed;
  }

  private Settings.@Nullable CdpKey cdpKey() {
    String id = values.optional("CDP_API_KEY_ID");
    Secret secret = values.secret("CDP_API_KEY_SECRET");
    require(
        (id == null) == (secret == null),
        "CDP_API_KEY_ID",
        "and CDP_API_KEY_SECRET must be set together");
    return id == null || secret == null ? null : new Settings.CdpKey(id, secret);
  }

  private Settings.Prices prices() {
    return new Settings.Prices(
        price("X402_ANSWER_PRICE_USD", "0.10"),
        price("X402_PRICE_USD", "0.01"),
        price("X402_CITATIONS_PRICE_USD", "0.05"),
        price("X402_WEATHER_PRICE_USD", "0.01"));
  }

  private BigDecimal price(String name, String fallback) {
    BigDecimal price = values.dollars(name, fallback);
    require(
        !isSet("CDP_API_KEY_ID") || price.compareTo(new BigDecimal("0.001")) >= 0,
        name,
        "must be at least 0.001, the least that Coinbase's facilitator takes");
    return price;
  }

  private Settings.Limits limits() {
    return new Settings.Limits(
        values.integer("MAX_JOBS_PER_PAYER", 8, 1, 10_000),
        values.integer("MAX_CONCURRENT_REQUESTS", 1000, 1, 100_000),
        values.integer("MAX_CONCURRENT_JOBS", 128, 1, 10_000),
        Duration.ofSeconds(values.number("RESULT_RETENTION_SECONDS", 600, 1, 30 * DAY)),
        // Clients sign for 300 s, which must outlast the job.
        values.millis("JOB_TIMEOUT_MS", 20_000, 240_000),
        values.millis("VERIFY_TIMEOUT_MS", 5000, 30_000),
        values.millis("SETTLE_TIMEOUT_MS", 30_000, 300_000),
        values.integer("RATE_LIMIT_PER_MINUTE", 120, 0, 10_000_000),
        values.integer("RATE_LIMIT_BURST", 120, 1, 10_000_000),
        values.integer("MAX_IDLE_CONNECTIONS", 2048, 16, 1_000_000),
        values.integer("MAX_IDLE_PER_ADDRESS", 256, 1, 1_000_000));
  }

  private Settings.Waits waits() {
    return new Settings.Waits(
        // A lease must outlast the pause between renewals and the margin for a commit.
        shortenedInSandbox("SANDBOX_LEASE_SECONDS", 10, 3),
        shortenedInSandbox("SANDBOX_BODY_SECONDS", 15, 1));
  }

  private Duration shortenedInSandbox(String name, int usualSeconds, int leastSeconds) {
    int seconds = values.integer(name, usualSeconds, leastSeconds, usualSeconds);
    require(seconds == usualSeconds || isSandbox(), name, "needs APP_ENV=sandbox");
    return Duration.ofSeconds(seconds);
  }

  private Settings.Fetch fetch(Settings.Access access) {
    String agent =
        values.matching(
            "FETCH_USER_AGENT",
            "[A-Za-z][ -~]{0,255}",
            "printable ASCII that starts with a product name");
    String email =
        values.matching(
            "FETCH_CONTACT_EMAIL",
            "[\\w.+'-]{1,64}@[\\w-]{1,63}(\\.[\\w-]{1,63}){1,8}",
            "an e-mail address");
    // Some sites refuse a User-Agent that holds a URL.
    String url = isSet("PUBLIC_URL") ? " (+" + access.publicUrl() + ")" : "";
    String contact = email == null ? url : " (" + email + ")";
    return new Settings.Fetch(
        values.millis("CONNECT_TIMEOUT_MS", 5000, 120_000),
        values.millis("REQUEST_TIMEOUT_MS", 10_000, 240_000),
        values.integer("MAX_REDIRECTS", 10, 0, 20),
        values.integer("MAX_RESPONSE_BYTES", 5 * MIB, KIB, 64 * MIB),
        values.integer("MAX_PDF_BYTES", 20 * MIB, KIB, 64 * MIB),
        values.integer("MAX_CONCURRENT_FETCHES", 32, 1, 1024),
        values.integer("MAX_FETCHES_PER_HOST", 4, 1, 1024),
        ports("ALLOWED_PORTS", "80,443", "", "ports from 1 to 65535"),
        values.list("FETCH_DENY_CIDRS", "").stream().map(SettingsReader::range).toList(),
        agent == null ? "Citegate/" + Version.CURRENT + contact : agent,
        values.choice("ROBOTS_POLICY", RobotsPolicy.ENFORCE),
        sandboxPorts());
  }

  private static IPAddress range(String cidr) {
    IPAddress range =
        cidr.matches("(\\d+(\\.\\d+){3}|[0-9a-fA-F.]*:[0-9a-fA-F:.]+)(/\\d+)?")
            ? new IPAddressString(cidr).getAddress()
            : null;
    if (range == null) {
      throw new InvalidSettingException(
          "FETCH_DENY_CIDRS", "must list ranges such as 203.0.113.0/24, separated by commas");
    }
    return range.toPrefixBlock();
  }

  private Set<Integer> sandboxPorts() {
    boolean sandbox = isSandbox();
    require(!sandbox || network != Network.BASE, "APP_ENV", "must not be sandbox on Base");
    Set<Integer> ports =
        ports("FETCH_SANDBOX_ORIGINS", "", SANDBOX_HOST, SANDBOX_HOST + "PORT pairs");
    require(sandbox || ports.isEmpty(), "FETCH_SANDBOX_ORIGINS", "needs APP_ENV=sandbox");
    return ports;
  }

  private Set<Integer> ports(String name, String fallback, String prefix, String allowed) {
    List<String> items = values.list(name, fallback);
    require(
        items.stream()
            .allMatch(
                item ->
                    item.startsWith(prefix)
                        && Values.isNumber(item.substring(prefix.length()), 1, 65_535)),
        name,
        "must list " + allowed + ", separated by commas");
    return items.stream()
        .map(item -> Integer.valueOf(item.substring(prefix.length())))
        .collect(toUnmodifiableSet());
  }

  private Settings.Cache cache() {
    return new Settings.Cache(
        values.flag("CACHE_ENABLED", true),
        Duration.ofSeconds(values.number("CACHE_TTL_SECONDS", DAY, 1, 365 * DAY)),
        values.integer("CACHE_MAX_ENTRIES", 5000, 1, 10_000_000),
        values.number("CACHE_MAX_BYTES", 1024L * MIB, KIB, 1024L * 1024 * MIB));
  }

  private Settings.Lookups lookups() {
    boolean on = values.oneOf("LOOKUPS", "on", List.of("on", "off")).equals("on");
    var urls = new EnumMap<LookupService, URI>(LookupService.class);
    for (LookupService service : LookupService.values()) {
      if (isSet(service.setting()) || !isSandbox()) {
        urls.put(service, values.baseUrl(service.setting(), service.publicUrl()));
      }
    }
    return new Settings.Lookups(
        on ? Map.copyOf(urls) : Map.of(), values.optional("FETCH_CONTACT_EMAIL"), isSandbox());
  }

  private Settings.Evidence evidence() {
    String userCache =
        values.text(
            "XDG_CACHE_HOME", Path.of(System.getProperty("user.home"), ".cache").toString());
    return new Settings.Evidence(
        values.integer("MAX_URLS_PER_REQUEST", 10, 1, 25),
        values.integer("MAX_EVIDENCE_ITEMS", 5, 1, 20),
        values.integer("MAX_EXCERPT_CHARS", 600, 80, 4000),
        values.choice("REASONER", network == Network.BASE ? Reasoner.MODEL : Reasoner.AUTO),
        Path.of(values.text("MODEL_DIR", Path.of(userCache, "citegate", "models").toString())),
        values.baseUrl(
            values.optional("MODEL_HUB_URL") == null ? "HF_ENDPOINT" : "MODEL_HUB_URL",
            "https://huggingface.co"),
        chat());
  }

  private Settings.@Nullable Chat chat() {
    String model = values.optional("CHAT_MODEL");
    Secret key = values.secret("CHAT_API_KEY");
    int maxTokens = values.integer("CHAT_MAX_TOKENS", 250_000, 5000, 1_000_000_000);
    int maxConcurrent = values.integer("CHAT_MAX_CONCURRENT", 8, 1, 1024);
    Duration timeout = values.millis("CHAT_TIMEOUT_MS", 60_000, 3_600_000);
    if (!isSet("CHAT_API_URL")) {
      return null;
    } else if (model == null) {
      throw new InvalidSettingException("CHAT_MODEL", "must be set when CHAT_API_URL is");
    }
    require(
        key == null || key.value().matches("[!-~]+"),
        "CHAT_API_KEY",
        "must be printable ASCII with no spaces");
    // Servers' manuals give the bare host, the base or the whole address.
    URI given = values.baseUrl("CHAT_API_URL", "");
    String base = given.toString().replaceFirst("/chat/completions$", "");
    URI url = URI.create(base + (given.getRawPath().isEmpty() ? "/v1" : "") + "/chat/completions");
    return new Settings.Chat(url, model, key, maxTokens, maxConcurrent, timeout);
  }

  private Level logLevel() {
    return switch (values.oneOf("LOG_LEVEL", "info", List.of("debug", "info", "warn", "error"))) {
      case "debug" -> Level.FINE;
      case "info" -> Level.INFO;
      case "warn" -> Level.WARNING;
      default -> Level.SEVERE;
    };
  }

  private boolean isSandbox() {
    return values
        .oneOf("APP_ENV", "production", List.of("production", "sandbox"))
        .equals("sandbox");
  }

  private boolean isSet(String name) {
    return values.optional(name) != null;
  }
}
