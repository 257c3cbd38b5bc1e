package dev.citegate.source;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.fetch.Fetcher;
import dev.citegate.fetch.Internet;
import dev.citegate.fetch.Patience;
import dev.citegate.fetch.pace.Pacer;
import dev.citegate.fetch.pace.Turns;
import dev.citegate.fetch.url.TrackingParameters;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.ops.Metrics;
import dev.citegate.source.shared.TurnTable;
import dev.citegate.store.Database;
import dev.citegate.work.Background;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Reads URLs from the public web: policy first, then the cache, then one shared fetch. */
public final class WebSources implements Sources, AutoCloseable {
  private static final Logger LOG = Logger.getLogger(WebSources.class.getName());

  private static final Set<Integer> WITHDRAWING_STATUSES = Set.of(401, 403, 404, 410, 451);
  private static final Set<SourceFault> WITHDRAWING_FAULTS =
      Set.of(SourceFault.SOFT_404, SourceFault.SIGN_IN_WALL);

  private enum Success {
    OK
  }

  /** With the settings, so that nobody joins a fetch that began under looser ones. */
  private record Flight(String url, Settings.Fetch settings) {}

  private final Supplier<Settings> settings;
  private final Metrics metrics;
  private final Fetcher fetcher;
  private final Robots robots;
  private final PageStore cache;
  private final Retrieval.Services services;
  private final SignedLinks signedLinks = new SignedLinks();
  private final SharedWork<Flight, Source> flights = new SharedWork<>();

  public WebSources(Supplier<Settings> settings, Database database, CpuPool cpu, Metrics metrics) {
    this(
        settings,
        new PageCache(settings, database, cpu, InstantSource.system()),
        new TurnTable(database),
        Patience.BRIEF,
        cpu,
        metrics,
        Internet.real(),
        InstantSource.system());
  }

  /** For the command: with every guard, but no database, and it waits out a busy site. */
  public WebSources(Supplier<Settings> settings, PageStore pages, CpuPool cpu, Metrics metrics) {
    this(
        settings,
        pages,
        Turns.UNSHARED,
        new Patience.Ample(),
        cpu,
        metrics,
        Internet.real(),
        InstantSource.system());
  }

  WebSources(
      Supplier<Settings> settings,
      PageStore cache,
      Turns turns,
      Patience patience,
      CpuPool cpu,
      Metrics metrics,
      Internet internet,
      InstantSource clock) {
    this.settings = settings;
    this.cache = cache;
    this.metrics = metrics;
    fetcher = new Fetcher(settings, internet, cpu, patience);
    robots = new Robots(fetcher, cpu, clock);
    services =
        new Retrieval.Services(
            fetcher,
            robots,
            new Pacer(turns),
            new StyleSheets(settings, fetcher, robots, cpu, clock),
            cpu,
            clock);
    metrics.gauge("fetch_connections", "Fetches open or waiting", "state", fetcher::connections);
    metrics.gauge(
        "fetch_bytes",
        "Memory taken by bodies in flight",
        "state",
        () -> Map.of("held", fetcher.bytesHeld()));
  }

  public void keepUp(Background background) {
    background.every("cache-sweep", Duration.ofMinutes(1), cache::sweep);
    background.every("turns-sweep", Duration.ofMinutes(1), services.pacer()::sweep);
  }

  @Override
  public Source read(String url, Duration maxAge, Deadline deadline) {
    try {
      return read(admit(url), maxAge, settings.get(), deadline);
    } catch (Failure e) {
      return counted(new Source.Unreadable(e, null));
    } catch (RuntimeException e) {
      LOG.log(Level.SEVERE, "Reading a source failed unexpectedly", withoutMessages(e));
      var failure = new Failure(ErrorCode.INTERNAL_ERROR, "The page could not be read.");
      return counted(new Source.Unreadable(failure, null));
    }
  }

  /** The URL as it would be fetched. Fails if it is refused without asking DNS. */
  public WebUrl admit(String url) {
    WebUrl wanted = TrackingParameters.drop(WebUrl.parse(url));
    fetcher.policy().check(wanted);
    return wanted;
  }

  /** For look-ups, which share the pages' connections and memory. */
  public Fetcher fetcher() {
    return fetcher;
  }

  public Pacer pacer() {
    return services.pacer();
  }

  /**
   * Drops a URL from the cache, or every URL if null, and this node's memory of its robots.txt and
   * of all style sheets.
   *
   * @return the number of pages removed
   */
  public int forget(@Nullable String url) {
    services.sheets().forgetAll();
    if (url == null) {
      robots.forgetAll();
      return cache.forgetAll();
    }
    WebUrl exact = WebUrl.parse(url);
    WebUrl untracked = TrackingParameters.drop(exact);
    robots.forget(exact);
    // A redirect's target keeps its tracking parameters.
    return cache.forget(untracked)
        + (exact.href().equals(untracked.href()) ? 0 : cache.forget(exact));
  }

  @Override
  public void close() {
    fetcher.close();
  }

  private Source read(WebUrl url, Duration maxAge, Settings now, Deadline deadline) {
    boolean mayUseCache = now.cache().enabled() && maxAge.isPositive();
    Supplier<Optional<Snapshot>> copy =
        () ->
            mayUseCache
                ? cache
                    .find(url, maxAge, deadline)
                    .filter(snapshot -> snapshot.isAllowedBy(now.fetch(), fetcher.policy()))
                : Optional.empty();
    Optional<Source> hit = served(url, copy.get(), now);
    if (mayUseCache) {
      metrics.cacheLookup(hit.isPresent());
    }
    Supplier<Source> lookAgainOrFetch =
        () -> {
          // Another fetch may have ended between the miss and now.
          Optional<Snapshot> held = copy.get();
          return served(url, held, now)
              .orElseGet(() -> counted(fetch(url, maxAge, held.orElse(null), now, deadline)));
        };
    Source source =
        hit.orElseGet(
            () ->
                flights.join(
                    new Flight(url.href(), now.fetch()),
                    deadline,
                    shared -> !(shared instanceof Source.WebPage page && page.fromCache()),
                    lookAgainOrFetch));
    if (source instanceof Source.WebPage page && !page.fromCache()) {
      signedLinks.grant(url, page);
    }
    return source;
  }

  private Optional<Source> served(WebUrl url, Optional<Snapshot> copy, Settings now) {
    return copy.filter(snapshot -> snapshot.isFreshAt(services.clock().instant()))
        .filter(snapshot -> signedLinks.mayServe(url, snapshot))
        .map(
            snapshot ->
                snapshot.toPage(now.fetch(), true, cache.attachmentOf(url, snapshot.document())));
  }

  private Source fetch(
      WebUrl url, Duration maxAge, @Nullable Snapshot stale, Settings now, Deadline deadline) {
    if (deadline.expired()) {
      // The site has had no chance to be slow.
      throw new Failure(ErrorCode.OVERLOADED, "The time ran out before the page could be fetched.");
    }
    PageStore store = now.cache().enabled() ? cache : PageStore.NONE;
    return switch (new Retrieval(services, now.fetch(), maxAge, stale, deadline).from(url)) {
      case Retrieval.Retrieved(Snapshot snapshot, boolean storable) -> {
        if (storable && snapshot.isWorthKeeping()) {
          store.store(url, snapshot, deadline);
        } else {
          store.drop(url, deadline);
        }
        yield snapshot.toPage(now.fetch(), false, store.attachmentOf(url, snapshot.document()));
      }
      case Retrieval.Confirmed(Snapshot snapshot, boolean storable) -> {
        // The row keeps its age, so that the page and its style sheets are read anew in the end.
        if (!storable) {
          store.drop(url, deadline);
        }
        yield snapshot.toPage(now.fetch(), false, store.attachmentOf(url, snapshot.document()));
      }
      case Retrieval.Failed(Source.Unreadable source) -> {
        if (source.answer() != null && isWithdrawn(source.answer(), source.failure())) {
          store.withdraw(url, WebUrl.parse(source.answer().finalUrl()), deadline);
        }
        yield source;
      }
    };
  }

  private static boolean isWithdrawn(Source.Answer answer, Failure failure) {
    return WITHDRAWING_STATUSES.contains(answer.status())
        || SourceFault.of(failure).filter(WITHDRAWING_FAULTS::contains).isPresent();
  }

  private Source counted(Source source) {
    metrics.fetched(source instanceof Source.Unreadable bad ? bad.failure().code() : Success.OK);
    return source;
  }

  /** Where it was thrown is enough to find a bug, and a library's message may quote the URL. */
  public static Throwable withoutMessages(Throwable thrown) {
    Throwable cause = thrown.getCause();
    var bare =
        new Throwable(thrown.getClass().getName(), cause == null ? null : withoutMessages(cause));
    bare.setStackTrace(thrown.getStackTrace());
    return bare;
  }
}
