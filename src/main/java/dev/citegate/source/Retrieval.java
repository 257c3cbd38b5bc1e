package dev.citegate.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.citegate.config.Settings;
import dev.citegate.config.Settings.RobotsPolicy;
import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.error.Warning;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.extract.ReadingContext;
import dev.citegate.fetch.CacheControl;
import dev.citegate.fetch.Fetcher;
import dev.citegate.fetch.SiteReply;
import dev.citegate.fetch.Target;
import dev.citegate.fetch.Validators;
import dev.citegate.fetch.Visit;
import dev.citegate.fetch.Walk;
import dev.citegate.fetch.body.BodyLimit;
import dev.citegate.fetch.pace.Pacer;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.HeapBudget;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One walk from a URL to its document, with every guard and robots.txt on every hop. */
final class Retrieval {
  /** What a table of short cells takes, parsed and indexed, for each byte of its file. */
  private static final int MOST_HEAP_PER_BYTE = 30;

  private static final Duration LONGEST_CRAWL_DELAY_AWAITED = Duration.ofMinutes(2);
  private static final int RETRY_SECONDS = 30;
  private static final int LONGEST_RETRY_SECONDS = 3600;

  /** What every retrieval works with. */
  record Services(
      Fetcher fetcher,
      Robots robots,
      Pacer pacer,
      StyleSheets sheets,
      CpuPool cpu,
      InstantSource clock) {}

  sealed interface Outcome {}

  record Retrieved(Snapshot snapshot, boolean storable) implements Outcome {}

  /** The site says that the copy which was held is still its page. */
  record Confirmed(Snapshot snapshot, boolean storable) implements Outcome {}

  record Failed(Source.Unreadable source) implements Outcome {}

  private final Services services;
  private final Settings.Fetch settings;
  private final Duration maxAge;
  private final Deadline deadline;
  private final @Nullable Snapshot stale;
  private final Visit visit;
  private final List<Snapshot.Hop> hops = new ArrayList<>();
  private final List<WebUrl> way = new ArrayList<>();
  private final Map<Integer, String> links = new HashMap<>();
  private final Map<String, Duration> crawlDelays = new HashMap<>();
  private Source.@Nullable Answer lastAnswer;
  private @Nullable Warning robotsWarning;
  private boolean storable = true;
  private @Nullable Instant freshUntil;

  /** {@code stale} is a copy that the site is to be asked about. */
  Retrieval(
      Services services,
      Settings.Fetch settings,
      Duration maxAge,
      @Nullable Snapshot stale,
      Deadline deadline) {
    this.stale = stale;
    this.maxAge = maxAge;
    this.services = services;
    this.settings = settings;
    this.deadline = deadline;
    visit = new Visit(settings.requestTimeout(), deadline);
  }

  Outcome from(WebUrl first) {
    Outcome outcome;
    try {
      outcome =
          new Walk(settings.maxRedirects(), this::admit, this::get).through(first, this::read);
    } catch (Failure e) {
      outcome = failed(e);
    }
    return detour(outcome).map(this::failed).orElse(outcome);
  }

  private Outcome failed(Failure failure) {
    return new Failed(new Source.Unreadable(failure, lastAnswer));
  }

  /** Any other fault, such as a guard's refusal or a wall, says more than the way to it does. */
  private Optional<Failure> detour(Outcome outcome) {
    return switch (outcome) {
      case Retrieved(Snapshot page, var unused) -> Detours.along(way, links, page.document());
      case Confirmed(Snapshot page, var unused) -> Detours.along(way, links, page.document());
      case Failed(var source) ->
          isBlank(source.failure()) ? Detours.along(way, links, null) : Optional.empty();
    };
  }

  private static boolean isBlank(Failure failure) {
    return failure.code() == ErrorCode.CONTENT_UNAVAILABLE
        && SourceFault.of(failure).orElse(SourceFault.PLACEHOLDER) == SourceFault.PLACEHOLDER;
  }

  private SiteReply get(Target target) {
    SiteReply reply =
        services.fetcher().get(target, visit, BodyLimit.of(settings), validatorsFor(target.url()));
    // From the reply, since the site may have seen the request later than its turn began.
    Duration delay = crawlDelays.get(target.url().server());
    if (delay != null) {
      services.pacer().hold(target.url().server(), delay);
    }
    note(target, reply);
    return reply;
  }

  private Walk.Step<Outcome> read(WebUrl url, SiteReply reply) {
    Source.Answer answer = Objects.requireNonNull(lastAnswer);
    if (stale != null && reply.isUnchanged() && !validatorsFor(url).equals(Validators.NONE)) {
      return new Walk.Arrived<>(new Confirmed(confirmed(stale, answer), storable));
    }
    return switch (extract(reply, url)) {
      case Extraction.Read(Document document) ->
          new Walk.Arrived<>(new Retrieved(snapshot(answer, document, reply), storable));
      case Extraction.Refresh(String target) -> {
        links.put(way.size(), target);
        yield new Walk.Onward<>(url, target);
      }
      case Extraction.Framed(String base, String frame) ->
          new Walk.Onward<>(baseOf(url, base), frame);
      case Extraction.NeedsSheets unused -> throw Failure.internal();
    };
  }

  /** The redirects are walked again, and only the page's own address is asked about the copy. */
  private Validators validatorsFor(WebUrl url) {
    return stale != null && stale.answer().finalUrl().equals(url.href())
        ? stale.validators()
        : Validators.NONE;
  }

  /** The guards come first, so that robots.txt never hides their verdict. */
  private Target admit(WebUrl url) {
    Target target = services.fetcher().locate(url, visit);
    if (settings.robotsPolicy() != RobotsPolicy.IGNORE) {
      Robots.Terms terms = services.robots().terms(url, settings, visit);
      Optional<Failure> objection = terms.objection();
      if (objection.isPresent()) {
        if (settings.robotsPolicy() == RobotsPolicy.ENFORCE) {
          throw objection.get();
        }
        robotsWarning =
            new Warning(ErrorCode.ROBOTS_DISALLOWED.name(), objection.get().getMessage());
      }
      awaitTurn(url.server(), terms.crawlDelay());
    }
    return target;
  }

  /** A page takes one turn, with its redirects within the site and its style sheets. */
  private void awaitTurn(String server, Duration delay) {
    if (delay.isZero() || crawlDelays.putIfAbsent(server, delay) != null) {
      return;
    }
    try {
      services.pacer().awaitTurn(server, delay, LONGEST_CRAWL_DELAY_AWAITED, deadline);
    } catch (Failure late) {
      throw new Failure(
              late.code(),
              "The site's robots.txt asks for %s s between pages (Crawl-delay), and this page's turn would come too late."
                  .formatted(
                      BigDecimal.valueOf(delay.toMillis(), 3).stripTrailingZeros().toPlainString()))
          .withRetryAfter(late.retryAfterSeconds());
    }
  }

  private void note(Target target, SiteReply reply) {
    WebUrl url = target.url();
    way.add(url);
    links.put(way.size(), Objects.requireNonNullElse(reply.location(), ""));
    hops.add(Snapshot.Hop.of(url, target.addresses()));
    Instant now = services.clock().instant().truncatedTo(ChronoUnit.MILLIS);
    CacheControl control = reply.cacheControl();
    storable &= control.storable();
    if (control.lifetime() != null) {
      Instant end = now.plus(control.lifetime());
      freshUntil = freshUntil == null || end.isBefore(freshUntil) ? end : freshUntil;
    }
    lastAnswer =
        new Source.Answer(
            url.href(),
            hops.size() == 1 ? List.of() : hops.stream().map(Snapshot.Hop::url).toList(),
            reply.status(),
            reply.contentType(),
            now);
  }

  private Extraction extract(SiteReply reply, WebUrl url) {
    int status = reply.status();
    if (status == 204 || status == 205) {
      throw new Failure(ErrorCode.CONTENT_UNAVAILABLE, "The site answered with no content.");
    }
    var context = ReadingContext.of(reply.contentType(), url.href(), deadline);
    if (status == 503) {
      refuseWall(reply, context);
    }
    if (!SiteReply.isPage(status)) {
      throw new Failure(
              ErrorCode.UPSTREAM_HTTP_FAILURE, "The site answered with HTTP status " + status + ".")
          .withRetryAfter(retrySeconds(reply));
    }
    Extraction extraction = extract(reply, context.askingForSheets());
    if (extraction instanceof Extraction.NeedsSheets(String base, List<String> sheets)) {
      // The page is parsed again, since its tree is many times the bytes that the budget counts.
      StyleSheets.Loaded loaded =
          services.sheets().load(baseOf(url, base), sheets, maxAge, deadline);
      storable &= !loaded.passingFault();
      return extract(reply, context.withSheets(loaded.sheets()));
    }
    return extraction;
  }

  /** Checks for bots are sent as "unavailable" too. Whatever else such a page says is ignored. */
  private void refuseWall(SiteReply reply, ReadingContext context) {
    try {
      // Cloudflare's page for a real outage is signed as its walls are.
      if (!new String(reply.body(), ISO_8859_1).contains("cf-error-details")) {
        extract(reply, context);
      }
    } catch (Failure failure) {
      if (SourceFault.of(failure).equals(Optional.of(SourceFault.BOT_WALL))) {
        throw failure;
      }
    }
  }

  private static int retrySeconds(SiteReply reply) {
    Duration asked = reply.retryAfter();
    if (asked != null) {
      return Math.clamp(asked.toSeconds(), 1, LONGEST_RETRY_SECONDS);
    }
    return reply.isPassingFault() ? RETRY_SECONDS : 0;
  }

  private Extraction extract(SiteReply reply, ReadingContext context) {
    byte[] body = reply.body();
    HeapBudget.makeRoom((long) MOST_HEAP_PER_BYTE * body.length, deadline);
    try {
      return services.cpu().call(deadline, () -> Extractor.extract(body, context));
    } catch (Failure failure) {
      // Firewalls answer "accepted", with a script or with nothing, to what they take for a bot.
      throw reply.status() == 202 && isBlank(failure)
          ? SourceFault.BOT_WALL.failure(
              "The site answered 202 with no page, as a check for bots does.")
          : failure;
    }
  }

  /** As in a browser, a base that is no URL is passed over. */
  private static WebUrl baseOf(WebUrl page, String base) {
    try {
      return page.resolve(base);
    } catch (Failure notOnTheWeb) {
      return page;
    }
  }

  private Snapshot snapshot(Source.Answer answer, Document document, SiteReply reply) {
    byte[] body = reply.body();
    return snapshot(
        answer, document, body.length, BodyLimit.isDocumentFile(body), reply.validators());
  }

  /** The copy's content, with the way and the time by which the site was reached just now. */
  private Snapshot confirmed(Snapshot copy, Source.Answer now) {
    var answer =
        new Source.Answer(
            now.finalUrl(),
            now.redirectChain(),
            copy.answer().status(),
            copy.answer().contentType(),
            now.retrievedAt());
    return snapshot(answer, copy.document(), copy.bodyBytes(), copy.pdf(), copy.validators());
  }

  private Snapshot snapshot(
      Source.Answer answer, Document document, int bodyBytes, boolean pdf, Validators validators) {
    boolean asked = settings.robotsPolicy() != RobotsPolicy.IGNORE;
    return new Snapshot(
        answer,
        document,
        List.copyOf(hops),
        bodyBytes,
        pdf,
        asked ? RobotsFile.productToken(settings.userAgent()) : null,
        robotsWarning,
        freshUntil,
        validators);
  }
}
