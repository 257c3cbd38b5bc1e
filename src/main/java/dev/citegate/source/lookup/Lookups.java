package dev.citegate.source.lookup;

import dev.citegate.config.LookupService;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.source.Consultation;
import dev.citegate.source.Source;
import dev.citegate.source.Sources;
import dev.citegate.source.WebSources;
import dev.citegate.source.lookup.paper.Entry;
import dev.citegate.source.lookup.paper.PaperId;
import dev.citegate.source.lookup.service.Asking;
import dev.citegate.source.lookup.service.DoiResolver;
import dev.citegate.source.lookup.service.LookupStore;
import dev.citegate.source.lookup.service.ServiceCalls;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The web's sources, with what the registries and the archive know of them. */
public final class Lookups implements Sources {
  private static final Logger LOG = Logger.getLogger(Lookups.class.getName());

  private final Supplier<Settings> settings;
  private final WebSources web;
  private final ServiceCalls calls;

  public Lookups(Supplier<Settings> settings, WebSources web, LookupStore store, CpuPool cpu) {
    this.settings = settings;
    this.web = web;
    calls = new ServiceCalls(settings, web.fetcher(), web.pacer(), store, cpu);
  }

  @Override
  public Source read(String url, Duration maxAge, Deadline deadline) {
    return read(url, new Asking(maxAge, deadline), Supplier::get);
  }

  private Source read(String url, Asking asking, Function<Supplier<Source>, Source> inTurn) {
    Optional<WebUrl> link = allowed(url);
    Optional<String> doi = link.flatMap(PaperId::resolvedBy);
    return doi.isPresent()
        ? resolved(link.get().href(), doi.get(), asking, inTurn)
        : inTurn.apply(() -> web.read(url, asking.maxAge(), asking.deadline()));
  }

  @Override
  public Consultation consult(
      @Nullable String url,
      @Nullable String entry,
      Duration maxAge,
      Deadline deadline,
      Function<Supplier<Source>, Source> inTurn) {
    Optional<WebUrl> link = Optional.ofNullable(url).flatMap(this::allowed);
    // What we would not fetch may be private, so nothing of it is sent anywhere.
    if (settings.get().lookups().urls().isEmpty() || (url != null && link.isEmpty())) {
      return Sources.super.consult(url, entry, maxAge, deadline, inTurn);
    }
    var asking = new Asking(maxAge, deadline);
    try {
      var inquiry =
          new Inquiry(calls, this::follow, new Entry(Objects.toString(entry, "")), asking);
      return link.isEmpty()
          ? inquiry.withoutALink()
          : inquiry.into(link.get(), () -> read(link.get().href(), asking, inTurn));
    } catch (RuntimeException e) {
      LOG.log(Level.SEVERE, "A look-up failed unexpectedly", WebSources.withoutMessages(e));
      Warning warning = Copies.lookupFailed(Failure.internal());
      return new Consultation(
          url == null ? null : read(url, asking, inTurn), null, null, List.of(warning));
    }
  }

  private Optional<WebUrl> allowed(String url) {
    try {
      return Optional.of(web.admit(url));
    } catch (Failure refused) {
      return Optional.empty();
    }
  }

  /**
   * Where the resolver cannot say, the link is fetched as any other is. It takes no fetch's turn.
   */
  private Source resolved(
      String link, String doi, Asking asking, Function<Supplier<Source>, Source> inTurn) {
    Optional<String> target;
    try {
      target =
          calls.isOn(LookupService.DOI)
              ? new DoiResolver(calls).resolve(doi, asking.inHalfTheTime())
              : Optional.of("");
    } catch (Failure e) {
      return settings.get().lookups().sandbox()
          ? new Source.Unreadable(
              new Failure(ErrorCode.UPSTREAM_HTTP_FAILURE, e.getMessage()), null)
          : inTurn.apply(() -> follow(link, asking));
    }
    if (target.isEmpty()) {
      return new Source.Unreadable(
          new Failure(ErrorCode.UPSTREAM_HTTP_FAILURE, "The DOI is not registered."),
          new Source.Answer(link, List.of(), 404, null, Instant.now()));
    }
    if (target.get().isEmpty()) {
      return inTurn.apply(() -> follow(link, asking));
    }
    return switch (inTurn.apply(() -> follow(target.get(), asking))) {
      case Source.WebPage page ->
          new Source.WebPage(
              from(link, page.answer()),
              page.document(),
              page.fromCache(),
              page.warnings(),
              page.attachment());
      case Source.Unreadable(Failure failure, Source.Answer answer) ->
          new Source.Unreadable(failure, answer == null ? null : from(link, answer));
    };
  }

  /** A stand-in's replies name real hosts, which a sandbox must not be led to. */
  private Source follow(String url, Asking asking) {
    if (settings.get().lookups().sandbox()
        && allowed(url).filter(link -> !link.host().text().equals("127.0.0.1")).isPresent()) {
      return new Source.Unreadable(
          new Failure(
              ErrorCode.BLOCKED_URL,
              "In a sandbox, a DOI or a look-up leads only to the sandbox's own origins."),
          null);
    }
    return web.read(url, asking.maxAge(), asking.deadline());
  }

  private static Source.Answer from(String link, Source.Answer answer) {
    List<String> rest =
        answer.redirectChain().isEmpty() ? List.of(answer.finalUrl()) : answer.redirectChain();
    return new Source.Answer(
        answer.finalUrl(),
        Stream.concat(Stream.of(link), rest.stream()).toList(),
        answer.status(),
        answer.contentType(),
        answer.retrievedAt());
  }
}
