package dev.citegate.extract.meta;

import dev.citegate.extract.html.Layout;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What an HTML page says about itself. Each fact is null where the page does not give it. */
public final class PageFacts {
  /** ISO 8601, as precise as the page gives them. */
  public record Dates(@Nullable String published, @Nullable String modified) {}

  private static final int MAX_OPEN_GRAPH_ENTRIES = 24;
  private static final int MAX_NAME_LENGTH = 64;
  private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://\\S{1,2000}");
  private static final Pattern DOI = Pattern.compile("\\b10\\.\\d{4,9}/\\S+");

  private final MetaElements declared;
  private final JsonLd jsonLd;
  private final Layout layout;
  private final Headline headline;

  public PageFacts(Document page, Layout layout) {
    this.layout = layout;
    declared = new MetaElements(page);
    jsonLd = new JsonLd(declared.jsonLdScripts);
    List<String> titles =
        present(
                declared.meta("citation_title"),
                declared.meta("og:title"),
                declared.meta("twitter:title"),
                jsonLd.get("headline"),
                declared.title)
            .toList();
    headline = Headline.find(titles, publisher(), layout.blocks());
  }

  public @Nullable String title() {
    return headline.text();
  }

  /** The index of the block that shows the title, or -1. */
  public int headlineBlock() {
    return headline.block();
  }

  public @Nullable String description() {
    return present(
            declared.meta("description", "og:description", "twitter:description", "dc.description"),
            jsonLd.get("description"))
        .findFirst()
        .orElse(null);
  }

  public @Nullable String canonicalUrl() {
    return present(declared.canonical, declared.meta("og:url"))
        .filter(WEB_ADDRESS.asMatchPredicate())
        .findFirst()
        .orElse(null);
  }

  /** The DOI of the work that the page is, not of those that it cites. */
  public @Nullable String doi() {
    return present(
            declared.meta("citation_doi"),
            declared.meta("prism.doi"),
            declared.meta("dc.identifier"),
            declared.meta("dc.identifier.doi"))
        .flatMap(value -> DOI.matcher(value).results())
        .map(MatchResult::group)
        .findFirst()
        .orElse(null);
  }

  public @Nullable String publisher() {
    return present(
            declared.meta("og:site_name"),
            jsonLd.get("publisher"),
            declared.meta("citation_publisher", "dc.publisher", "dcterms.publisher"),
            declared.meta("publisher", "citation_journal_title", "application-name"))
        .filter(WEB_ADDRESS.asMatchPredicate().negate())
        .findFirst()
        .orElse(null);
  }

  public @Nullable String language() {
    return present(
            declared.language,
            declared.meta("content-language", "og:locale", "dc.language", "language"),
            jsonLd.get("inLanguage"))
        .flatMap(label -> present(LanguageTag.of(label)))
        .findFirst()
        .orElse(null);
  }

  /** Call once the main content is marked: a date counts by how near it stands to that. */
  public Dates dates() {
    DateText reader = new DateText(language());
    Datelines datelines = new Datelines(layout, headline.block(), declared.dated, reader);
    PageDates dates = new PageDates(declared, jsonLd, reader, datelines);
    return new Dates(dates.published(canonicalUrl()), dates.modified());
  }

  public List<JsonNode> jsonLd() {
    return jsonLd.echo();
  }

  /** Keyed as the page writes them, such as {@code og:title}. */
  public Map<String, String> openGraph() {
    Map<String, String> graph = new LinkedHashMap<>();
    declared.metas.forEach(
        (name, value) -> {
          boolean belongs = Stream.of("og:", "article:", "product:").anyMatch(name::startsWith);
          if (belongs
              && name.length() <= MAX_NAME_LENGTH
              && graph.size() < MAX_OPEN_GRAPH_ENTRIES) {
            graph.put(name, value);
          }
        });
    return Collections.unmodifiableMap(graph);
  }

  private static Stream<String> present(@Nullable String... values) {
    Stream.Builder<String> present = Stream.builder();
    for (String value : values) {
      if (value != null && !value.isEmpty()) {
        present.add(value);
      }
    }
    return present.build();
  }
}
