package dev.citegate.source.lookup.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.config.LookupService;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extractor;
import dev.citegate.fetch.Fetcher;
import dev.citegate.fetch.SiteReply;
import dev.citegate.fetch.Target;
import dev.citegate.fetch.Visit;
import dev.citegate.fetch.Walk;
import dev.citegate.fetch.body.BodyLimit;
import dev.citegate.fetch.pace.Pacer;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import dev.citegate.source.SharedWork;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Requests to the services: through the guarded fetcher, in turn, shared and cached. */
public final class ServiceCalls {
  private static final int MAX_REDIRECTS = 6;

  /** What is missing now may be registered or captured soon. */
  private static final Duration LIFETIME_OF_NOTHING = Duration.ofHours(1);

  /** {@code target} is a path and query. Services allow fewer searches than other requests. */
  record Request(LookupService service, String target, boolean search) {}

  private record Kind(LookupService service, boolean search) {}

  private record Stored(Instant at, @Nullable JsonNode answer) {}

  private final Supplier<Settings> settings;
  private final Fetcher fetcher;
  private final Pacer pacer;
  private final LookupStore store;
  private final CpuPool cpu;
  private final Map<Kind, Throttle> throttles = new ConcurrentHashMap<>();
  private final SharedWork<String, Optional<?>> underWay = new SharedWork<>();

  public ServiceCalls(
      Supplier<Settings> settings, Fetcher fetcher, Pacer pacer, LookupStore store, CpuPool cpu) {
    this.settings = settings;
    this.fetcher = fetcher;
    this.pacer = pacer;
    this.store = store;
    this.cpu = cpu;
  }

  public boolean isOn(LookupService service) {
    return settings.get().lookups().urls().containsKey(service);
  }

  @Nullable String contactEmail() {
    return settings.get().lookups().contactEmail();
  }

  String baseOf(LookupService service) {
    URI base = settings.get().lookups().urls().get(service);
    if (base == null) {
      throw new Failure(ErrorCode.NOT_CONFIGURED, service.title() + " is turned off.");
    }
    return base.toASCIIString();
  }

  /** One request, whose reply {@code read} turns into the answer that is kept. */
  <T> Optional<T> ask(
      Request request, Class<T> type, Asking asking, Function<SiteReply, Optional<T>> read) {
    return remembered(
        request,
        type,
        asking,
        () -> get(request, asking.deadline(), (url, reply) -> read.apply(reply)));
  }

  /** The answer that is held under the request's name, or else what {@code work} finds. */
  <T> Optional<T> remembered(
      Request request, Class<T> type, Asking asking, Supplier<Optional<T>> work) {
    String key = Sha256.hex(Extractor.VERSION + " " + baseOf(request.service()) + request.target());
    Settings.Cache cache = settings.get().cache();
    LookupStore kept = cache.enabled() ? store : LookupStore.NONE;
    Deadline deadline = asking.deadline();
    Duration maxAge = Collections.min(List.of(asking.maxAge(), cache.ttl()));
    Optional<Optional<T>> held =
        maxAge.isZero()
            ? Optional.empty()
            : kept.find(key, deadline).flatMap(bytes -> revived(bytes, type, maxAge));
    Supplier<Optional<?>> findAndKeep =
        () -> {
          Optional<T> answer = work.get();
          var stored =
              new Stored(
                  Instant.now(), answer.map(Json.MAPPER::<JsonNode>valueToTree).orElse(null));
          kept.put(key, Json.MAPPER.writeValueAsBytes(stored), deadline);
          return answer;
        };
    return held.orElseGet(
        () -> underWay.join(key, deadline, any -> true, findAndKeep).map(type::cast));
  }

  /** Follows redirects only within the service, and gives {@code read} a core. */
  <T> T get(Request request, Deadline deadline, BiFunction<WebUrl, SiteReply, T> read) {
    Settings.Fetch limits = settings.get().fetch();
    String base = baseOf(request.service());
    // A registry's answer is small, and a readable page waits for it.
    var visit =
        new Visit(
            limits.requestTimeout().dividedBy(request.service() == LookupService.ARCHIVE ? 1 : 2),
            deadline);
    Throttle throttle =
        throttles.computeIfAbsent(
            new Kind(request.service(), request.search()),
            kind -> new Throttle(kind.service(), kind.search(), pacer, fetcher.longestWait()));
    try {
      WebUrl first = WebUrl.parse(base + request.target());
      return new Walk(
              MAX_REDIRECTS,
              url -> locate(url, first, visit),
              target ->
                  throttle.get(
                      contactEmail() != null,
                      deadline,
                      () -> fetcher.getAtOnce(target, visit, BodyLimit.of(limits))))
          .to(
              first,
              (url, reply) -> cpu.call(deadline, () -> understood(() -> read.apply(url, reply))));
    } catch (Failure e) {
      throw new Failure(
          e.code(), request.service().title() + " could not be asked. " + e.getMessage());
    }
  }

  /** The body of a success. Any other reply is a failure. */
  static byte[] bodyOf(SiteReply reply) {
    if (reply.status() != 200) {
      throw new Failure(
          ErrorCode.UPSTREAM_HTTP_FAILURE, "It answered with HTTP status " + reply.status() + ".");
    }
    return reply.body();
  }

  static JsonNode jsonOf(SiteReply reply) {
    return Json.MAPPER.readTree(bodyOf(reply));
  }

  /** An empty or changed reply must not be taken to say that there is no such paper. */
  static void expect(boolean shape) {
    if (!shape) {
      throw notUnderstood();
    }
  }

  static String encoded(String value) {
    return URLEncoder.encode(value, UTF_8).replace("+", "%20");
  }

  /** In a search's own syntax, so that none of it is read as an operator. */
  static String phrase(String words) {
    return '"' + words.replaceAll("[\"\\\\]", " ") + '"';
  }

  /** A DOI's slashes stay, unless they would let it climb to another of the service's paths. */
  static String inPath(String doi) {
    return doi.contains("/.") ? encoded(doi) : encoded(doi).replace("%2F", "/");
  }

  private Target locate(WebUrl url, WebUrl service, Visit visit) {
    if (!url.server().equals(service.server())) {
      throw new Failure(ErrorCode.BLOCKED_URL, "It leads to another site.");
    }
    return fetcher.locateService(url, visit);
  }

  private static <T> Optional<Optional<T>> revived(byte[] bytes, Class<T> type, Duration maxAge) {
    try {
      Stored stored = Json.MAPPER.readValue(bytes, Stored.class);
      Optional<JsonNode> answer =
          Optional.ofNullable(stored.answer()).filter(json -> !json.isNull());
      Duration lifetime =
          answer.isPresent() ? maxAge : Collections.min(List.of(maxAge, LIFETIME_OF_NOTHING));
      return stored.at().plus(lifetime).isAfter(Instant.now())
          ? Optional.of(answer.map(json -> Json.MAPPER.treeToValue(json, type)))
          : Optional.empty();
    } catch (JacksonException damaged) {
      return Optional.empty();
    }
  }

  private static <T> T understood(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (JacksonException e) {
      throw notUnderstood();
    }
  }

  private static Failure notUnderstood() {
    return new Failure(ErrorCode.UPSTREAM_HTTP_FAILURE, "Its reply was not understood.");
  }
}
