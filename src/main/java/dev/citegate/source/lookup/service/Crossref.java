package dev.citegate.source.lookup.service;

import static dev.citegate.config.LookupService.CROSSREF;
import static dev.citegate.source.lookup.service.ServiceCalls.encoded;
import static dev.citegate.source.lookup.service.ServiceCalls.expect;

import dev.citegate.source.lookup.paper.Work;
import dev.citegate.source.lookup.service.ServiceCalls.Request;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The registry of most journals' DOIs, with Retraction Watch's data. */
public record Crossref(ServiceCalls calls) {
  private static final Set<String> RETRACTIONS = Set.of("retraction", "withdrawal", "removal");
  private static final Pattern RETRACTED_TITLE =
      Pattern.compile("(?:RETRACTED(?: ARTICLE)?|WITHDRAWN):");
  private static final int LONGEST_QUERY = 600;

  /** Nothing also for a DOI of another registry. */
  public Optional<Work> byDoi(String doi, Asking asking) {
    return calls.ask(
        new Request(CROSSREF, "/works/" + ServiceCalls.inPath(doi) + mailto("?"), false),
        Work.class,
        asking,
        reply ->
            reply.status() == 404
                ? Optional.empty()
                : Optional.of(work(ServiceCalls.jsonOf(reply).path("message"))));
  }

  public Optional<Work> byPii(String pii, Asking asking) {
    return list(
            "filter=alternative-id:" + encoded(pii),
            item ->
                item.path("alternative-id")
                    .valueStream()
                    .anyMatch(id -> id.asString("").equals(pii)),
            asking)
        .stream()
        .findFirst();
  }

  /** The nearest works, however far off they are. */
  public List<Work> search(String reference, Asking asking) {
    // A long list of authors must not push the title out.
    int half = LONGEST_QUERY / 2;
    String query =
        reference.length() <= LONGEST_QUERY
            ? reference
            : reference.substring(0, half) + " " + reference.substring(reference.length() - half);
    return list("query.bibliographic=" + encoded(query), item -> true, asking);
  }

  private List<Work> list(String query, Predicate<JsonNode> wanted, Asking asking) {
    return calls
        .ask(
            new Request(CROSSREF, "/works?" + query + "&rows=5" + mailto("&"), true),
            Work[].class,
            asking,
            reply -> {
              JsonNode items = ServiceCalls.jsonOf(reply).at("/message/items");
              expect(items.isArray());
              return Optional.of(
                  items.valueStream().filter(wanted).map(Crossref::work).toArray(Work[]::new));
            })
        .map(List::of)
        .orElse(List.of());
  }

  private String mailto(String separator) {
    String email = calls.contactEmail();
    return email == null ? "" : separator + "mailto=" + encoded(email);
  }

  private static Work work(JsonNode item) {
    expect(item.path("DOI").isString());
    String doi = item.path("DOI").asString().toLowerCase(Locale.ROOT);
    String title = Markup.plain(item.at("/title/0"));
    String subtitle = Markup.plain(item.at("/subtitle/0"));
    var titles = new ArrayList<>(List.of(subtitle.isEmpty() ? title : title + ": " + subtitle));
    Stream.of("title", "original-title")
        .flatMap(field -> item.path(field).valueStream())
        .forEach(other -> titles.add(Markup.plain(other)));
    return new Work(
        doi,
        titles,
        item.path("author")
            .valueStream()
            .map(
                each ->
                    new Work.Author(
                        Markup.plain(each.path("given")), Markup.plain(each.path("family"))))
            .toList(),
        Stream.of("issued", "published-print", "published-online")
            .map(field -> item.path(field).at("/date-parts/0/0").asInt(0))
            .toList(),
        new Work.Place(
            Markup.plain(item.at("/container-title/0")),
            item.path("volume").asString(""),
            item.path(item.has("page") ? "page" : "article-number").asString("")),
        item.path("type").asString("").equals("posted-content"),
        !item.path("language").asString("en").startsWith("en"),
        RETRACTED_TITLE.matcher(title).lookingAt()
            || item.path("updated-by")
                .valueStream()
                .anyMatch(update -> RETRACTIONS.contains(update.path("type").asString(""))),
        new Work.Texts(
            "https://doi.org/" + ServiceCalls.inPath(doi),
            item.path("abstract").asString(""),
            null,
            openUrls(item)));
  }

  /**
   * Links are listed for closed papers too, so only an open licence that has begun makes an offer.
   */
  private static List<String> openUrls(JsonNode item) {
    long now = Instant.now().toEpochMilli();
    boolean open =
        item.path("license")
            .valueStream()
            .anyMatch(
                licence ->
                    licence.path("URL").asString("").contains("creativecommons.org/")
                        && licence.at("/start/timestamp").asLong(0) <= now);
    return item.path("link")
        .valueStream()
        .filter(link -> open && !link.path("content-type").asString("").contains("xml"))
        .filter(
            link -> !link.path("intended-application").asString("").equals("similarity-checking"))
        .map(link -> link.path("URL").asString(""))
        .distinct()
        .toList();
  }
}
