package dev.citegate.source.lookup;

import dev.citegate.config.LookupService;
import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.source.Consultation.Copy;
import dev.citegate.source.Consultation.Origin;
import dev.citegate.source.Source;
import dev.citegate.source.lookup.paper.PaperId;
import dev.citegate.source.lookup.paper.Work;
import dev.citegate.source.lookup.service.Archive;
import dev.citegate.source.lookup.service.Asking;
import dev.citegate.source.lookup.service.EuropePmc;
import dev.citegate.source.lookup.service.Markup;
import dev.citegate.source.lookup.service.ServiceCalls;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds a text for one source whose link gave none.
 *
 * @param web reads an address that a service gave, through every guard and robots.txt
 * @param warnings is added to
 */
record Copies(
    ServiceCalls calls,
    BiFunction<String, Asking, Source> web,
    Asking asking,
    List<Warning> warnings) {
  private static final int MOST_OPEN_URLS = 2;
  private static final int OPENING_PASSAGES = 40;

  /** An abstract is in hand and small, so it is read even when a slow site has used up the time. */
  private static final Duration TIME_FOR_AN_ABSTRACT = Duration.ofSeconds(2);

  Copies within(Asking sooner) {
    return new Copies(calls, web, sooner, warnings);
  }

  Optional<Copy> archived(WebUrl link) {
    return link.query() != null ? Optional.empty() : unlessItFails(() -> capture(link));
  }

  /** The whole paper if it is open, and else its abstract. */
  Optional<Copy> of(Work work) {
    List<Work> records =
        Stream.concat(inEuropePmc(work).stream(), Stream.of(work)).distinct().toList();
    return first(records, this::fullText)
        .or(() -> first(records, this::openCopy))
        .or(() -> first(records, this::summary));
  }

  /**
   * Whether the document is the work, and not a paywall or a front page that its address led to.
   */
  static boolean is(Document document, Work work) {
    String doi = document.metadata().doi();
    return (doi != null && doi.equalsIgnoreCase(work.doi()))
        || work.isNamedIn(
            Objects.toString(document.metadata().title(), "")
                + " "
                + document.passages().stream()
                    .limit(OPENING_PASSAGES)
                    .map(Passage::text)
                    .collect(Collectors.joining(" ")));
  }

  static Warning lookupFailed(Failure failure) {
    return new Warning("LOOKUP_FAILED", failure.getMessage());
  }

  private Optional<Copy> capture(WebUrl link) {
    Archive.Capture capture = new Archive(calls).find(link, asking).orElse(null);
    if (capture == null || capture.document() == null) {
      warnings.add(
          new Warning(
              "NO_ARCHIVED_COPY",
              capture == null
                  ? "The archive has no copy of this link, so it may never have existed."
                  : "The archive has visited this link, but no copy that was tried holds a page."));
      return Optional.empty();
    }
    warnings.add(
        new Warning(
            "READ_FROM_ARCHIVE",
            "The link is dead. %s of %s was read, and can replace it: %s"
                .formatted(
                    capture.moved()
                        ? "It once redirected to another page, whose archived copy"
                        : "Its archived copy",
                    LocalDate.ofInstant(capture.at(), ZoneOffset.UTC),
                    capture.url())));
    return Optional.of(new Copy(Origin.ARCHIVE, capture.url(), capture.document(), capture.at()));
  }

  /** It has open texts and abstracts of many papers for which Crossref has neither. */
  private Optional<Work> inEuropePmc(Work work) {
    String doi = work.doi();
    if (doi == null
        || !work.texts().page().startsWith("https://doi.org/")
        || !calls.isOn(LookupService.EUROPE_PMC)) {
      return Optional.empty();
    }
    PaperId id = PaperId.declared(doi);
    return id.kind() == PaperId.Kind.DOI
        ? unlessItFails(() -> new EuropePmc(calls).byId(id, asking))
        : Optional.empty();
  }

  private Optional<Copy> fullText(Work work) {
    return Optional.ofNullable(work.texts().openPmcid())
        .flatMap(
            pmcid ->
                new EuropePmc(calls)
                    .fullText(pmcid, asking)
                    .map(
                        text ->
                            new Copy(
                                Origin.OPEN_COPY, EuropePmc.pageOf(pmcid), text, Instant.now())));
  }

  private Optional<Copy> openCopy(Work work) {
    for (String url : work.texts().openUrls().stream().limit(MOST_OPEN_URLS).toList()) {
      switch (web.apply(url, asking)) {
        case Source.WebPage page when is(page.document(), work) -> {
          Source.Answer answer = page.answer();
          return Optional.of(
              new Copy(Origin.OPEN_COPY, answer.finalUrl(), page.document(), answer.retrievedAt()));
        }
        case Source.WebPage another -> {}
        case Source.Unreadable unread ->
            warnings.add(
                new Warning(
                    "OPEN_COPY_UNREAD",
                    "An open copy could not be read. " + unread.failure().getMessage()));
      }
    }
    return Optional.empty();
  }

  private Optional<Copy> summary(Work work) {
    return work.texts().abstractMarkup().isBlank()
        ? Optional.empty()
        : Optional.of(
            new Copy(
                Origin.ABSTRACT,
                work.texts().page(),
                Markup.abstractOf(work, Deadline.after(TIME_FOR_AN_ABSTRACT)),
                Instant.now()));
  }

  private Optional<Copy> first(List<Work> records, Function<Work, Optional<Copy>> way) {
    for (Work work : records) {
      Optional<Copy> copy = unlessItFails(() -> way.apply(work));
      if (copy.isPresent()) {
        return copy;
      }
    }
    return Optional.empty();
  }

  private <T> Optional<T> unlessItFails(Supplier<Optional<T>> lookUp) {
    try {
      return lookUp.get();
    } catch (Failure e) {
      if (e.code() != ErrorCode.NOT_CONFIGURED) {
        warnings.add(lookupFailed(e));
      }
      return Optional.empty();
    }
  }
}
