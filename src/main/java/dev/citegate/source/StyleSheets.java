package dev.citegate.source;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.citegate.config.Settings;
import dev.citegate.config.Settings.RobotsPolicy;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.html.css.LinkedSheets;
import dev.citegate.extract.html.css.LinkedSheets.Sheet;
import dev.citegate.extract.html.css.StyleSheet;
import dev.citegate.fetch.CacheControl;
import dev.citegate.fetch.Fetcher;
import dev.citegate.fetch.SiteReply;
import dev.citegate.fetch.Target;
import dev.citegate.fetch.Visit;
import dev.citegate.fetch.Walk;
import dev.citegate.fetch.body.BodyLimit;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fetches the style sheets that a page links to, through the same guards and robots.txt as the
 * page, and remembers them. A sheet that cannot be had never fails its page.
 */
final class StyleSheets {
  /** For one page, imports included. */
  static final int MAX_SHEETS = 24;

  static final int MAX_BYTES = 1 << 20;
  private static final int MAX_REDIRECTS = 2;
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);
  private static final int HEAP_BYTES_PER_CONDITION = 200;
  private static final int HEAP_BYTES_PER_SHEET = 16 * 1024;

  private static final CacheControl NOT_KEPT = new CacheControl(false, null);

  /** They only declare fonts, and would use up the page's few sheets. */
  private static final Pattern FONT_SERVICE =
      Pattern.compile(
          "https?://(?:fonts\\.googleapis\\.com|fonts\\.bunny\\.net|use\\.typekit\\.net|use\\.fontawesome\\.com)/");

  /** {@code passingFault} says that a sheet is missing which another try may bring. */
  record Loaded(LinkedSheets sheets, boolean passingFault) {}

  /**
   * With the settings, so that a sheet is never used under stricter ones than it was fetched with.
   */
  private record SheetRequest(String url, Settings.Fetch settings) {}

  /** {@code rules} is null if the sheet could not be had. */
  private record Fetched(
      @Nullable StyleSheet rules,
      WebUrl finalUrl,
      Instant at,
      CacheControl control,
      boolean passingFault) {
    boolean isFreshAt(Instant now) {
      return control.lifetime() == null || now.isBefore(at.plus(control.lifetime()));
    }
  }

  private final Supplier<Settings> settings;
  private final Fetcher fetcher;
  private final Robots robots;
  private final CpuPool cpu;
  private final InstantSource clock;
  private final SharedWork<SheetRequest, Fetched> fetching = new SharedWork<>();
  private final Cache<SheetRequest, Fetched> known =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(Runtime.getRuntime().maxMemory() / 32)
          .weigher(
              (SheetRequest key, Fetched sheet) ->
                  HEAP_BYTES_PER_SHEET
                      + (sheet.rules() == null
                          ? 0
                          : sheet.rules().size() * HEAP_BYTES_PER_CONDITION))
          .build();

  StyleSheets(
      Supplier<Settings> settings,
      Fetcher fetcher,
      Robots robots,
      CpuPool cpu,
      InstantSource clock) {
    this.settings = settings;
    this.fetcher = fetcher;
    this.robots = robots;
    this.cpu = cpu;
    this.clock = clock;
  }

  /**
   * Takes at most half of the time that is left. {@code maxAge} is that of the oldest copy to
   * accept.
   */
  Loaded load(WebUrl base, List<String> links, Duration maxAge, Deadline deadline) {
    Settings now = settings.get();
    Duration age =
        now.cache().enabled() ? Collections.min(List.of(maxAge, now.cache().ttl())) : Duration.ZERO;
    var load =
        new Load(
            now,
            clock.instant().minus(age),
            deadline.within(LONGEST_WAIT).within(deadline.remaining().dividedBy(2)));
    return new Loaded(load.all(base, links), load.passingFault);
  }

  void forgetAll() {
    known.invalidateAll();
  }

  /** The sheets of one page. */
  private final class Load {
    private final Settings now;
    private final Instant oldest;
    private final Deadline until;
    private final Map<String, Fetched> fetched = new HashMap<>();
    private boolean passingFault;

    Load(Settings now, Instant oldest, Deadline until) {
      this.now = now;
      this.oldest = oldest;
      this.until = until;
    }

    /**
     * The links are fetched together, then what they import, and so on. A page's own origin comes
     * first.
     */
    LinkedSheets all(WebUrl base, List<String> links) {
      List<WebUrl> wanted =
          resolved(base, links)
              .sorted(Comparator.comparing(url -> !url.origin().equals(base.origin())))
              .toList();
      while (!wanted.isEmpty()) {
        Set<String> seen = new HashSet<>(fetched.keySet());
        List<WebUrl> round =
            wanted.stream()
                .filter(url -> seen.add(url.href()))
                .limit(MAX_SHEETS - fetched.size())
                .toList();
        List<Fetched> results = Parallel.map(round, this::one);
        wanted = new ArrayList<>();
        for (int i = 0; i < round.size(); i++) {
          Fetched result = results.get(i);
          fetched.put(round.get(i).href(), result);
          passingFault |= result.passingFault();
          if (result.rules() != null) {
            wanted.addAll(resolved(result.finalUrl(), result.rules().importedLinks()).toList());
          }
        }
      }
      return assemble(base, links, new HashMap<>());
    }

    /** {@code built} also breaks a cycle of imports. */
    private LinkedSheets assemble(WebUrl base, List<String> links, Map<String, Sheet> built) {
      Map<String, Sheet> byLink = new HashMap<>();
      for (String link : links) {
        String url = resolve(base, link).map(WebUrl::href).orElse("");
        Fetched sheet = fetched.get(url);
        if (sheet != null && sheet.rules() != null) {
          if (built.putIfAbsent(url, Sheet.EMPTY) == null) {
            built.put(
                url,
                new Sheet(
                    sheet.rules(),
                    assemble(sheet.finalUrl(), sheet.rules().importedLinks(), built)));
          }
          byLink.put(link, built.getOrDefault(url, Sheet.EMPTY));
        } else if (FONT_SERVICE.matcher(url).lookingAt()) {
          byLink.put(link, Sheet.EMPTY);
        }
      }
      return new LinkedSheets(byLink);
    }

    private Fetched one(WebUrl url) {
      var key = new SheetRequest(url.href(), now.fetch());
      Fetched held = known.getIfPresent(key);
      if (held != null && held.at().isAfter(oldest) && held.isFreshAt(clock.instant())) {
        return held;
      }
      try {
        Fetched sheet = fetching.join(key, until, any -> true, () -> fetch(url));
        if (sheet.control().storable() && !sheet.passingFault() && now.cache().enabled()) {
          known.put(key, sheet);
        } else {
          known.invalidate(key);
        }
        return sheet;
      } catch (Failure e) {
        boolean passing =
            until.expired() || e.code() == ErrorCode.TIMEOUT || e.code() == ErrorCode.OVERLOADED;
        return new Fetched(null, url, clock.instant(), NOT_KEPT, passing);
      }
    }

    private Fetched fetch(WebUrl first) {
      // The allowance is the usual one, so that robots.txt is not remembered as silent for our
      // haste.
      var visit = new Visit(now.fetch().requestTimeout(), until);
      int limit = Math.min(MAX_BYTES, now.fetch().maxResponseBytes());
      return new Walk(
              MAX_REDIRECTS,
              url -> admit(url, visit),
              target -> fetcher.get(target, visit, new BodyLimit(limit, limit, false)))
          .to(first, this::read);
    }

    private Target admit(WebUrl url, Visit visit) {
      Target target = fetcher.locate(url, visit);
      if (now.fetch().robotsPolicy() == RobotsPolicy.ENFORCE) {
        Optional<Failure> objection = robots.terms(url, now.fetch(), visit).objection();
        if (objection.isPresent()) {
          throw objection.get();
        }
      }
      return target;
    }

    private Fetched read(WebUrl url, SiteReply reply) {
      StyleSheet rules = null;
      if (reply.isGone()) {
        rules = Sheet.EMPTY.rules();
      } else if (SiteReply.isPage(reply.status())) {
        byte[] body = reply.body();
        rules = cpu.call(until, () -> StyleSheet.parse(body, reply.contentType(), until));
      }
      return new Fetched(rules, url, clock.instant(), reply.cacheControl(), reply.isPassingFault());
    }
  }

  private static Stream<WebUrl> resolved(WebUrl base, List<String> links) {
    return links.stream()
        .flatMap(link -> resolve(base, link).stream())
        .filter(url -> !FONT_SERVICE.matcher(url.href()).lookingAt());
  }

  private static Optional<WebUrl> resolve(WebUrl base, String link) {
    try {
      return Optional.of(base.resolve(link));
    } catch (Failure notOnTheWeb) {
      return Optional.empty();
    }
  }
}
