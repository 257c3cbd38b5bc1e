package dev.citegate.source.lookup.service;

import static dev.citegate.config.LookupService.ARXIV;
import static dev.citegate.source.lookup.service.ServiceCalls.encoded;
import static dev.citegate.source.lookup.service.ServiceCalls.expect;
import static java.util.stream.Collectors.joining;

import dev.citegate.source.lookup.paper.Work;
import dev.citegate.source.lookup.service.ServiceCalls.Request;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;

/** arXiv's own API. It is slow to give turns, but it alone knows a paper's earlier titles. */
public record Arxiv(ServiceCalls calls) {
  public static final String DOI_PREFIX = "10.48550/arxiv.";

  private static final Pattern ID = Pattern.compile("/abs/(.+?)(?:v(\\d{1,3}))?$");
  private static final Pattern WITHDRAWN =
      Pattern.compile(
          "(?i)^withdrawn\\b|\\b(?:paper|article|submission|manuscript) (?:has been|is|was) withdrawn");

  /** A paper, and the number of its version. */
  record Version(Work work, int number) {}

  public Optional<Work> byId(String id, Asking asking) {
    return latest(id, asking).map(Version::work);
  }

  public List<Work> earlierVersions(String id, Asking asking) {
    int latest = latest(id, asking).map(Version::number).orElse(1);
    String ids =
        IntStream.range(1, Math.min(latest, 10))
            .mapToObj(number -> id + "v" + number)
            .collect(joining(","));
    return ids.isEmpty() ? List.of() : works(query("id_list=" + ids, asking));
  }

  public List<Work> byTitle(String words, Asking asking) {
    return works(
        query(
            "search_query=" + encoded("ti:" + ServiceCalls.phrase(words)) + "&max_results=5",
            asking));
  }

  static boolean saysWithdrawn(String comment) {
    return WITHDRAWN.matcher(comment).find();
  }

  static String asMarkup(String plainText) {
    return plainText.isBlank() ? "" : "<p>" + Entities.escape(plainText);
  }

  /** 0 if the date does not start with one. */
  static int yearOf(String date) {
    return date.matches("(?s)\\d{4}.*") ? Integer.parseInt(date.substring(0, 4)) : 0;
  }

  private Optional<Version> latest(String id, Asking asking) {
    return query("id_list=" + id, asking).stream().findFirst();
  }

  private static List<Work> works(List<Version> versions) {
    return versions.stream().map(Version::work).toList();
  }

  private List<Version> query(String query, Asking asking) {
    return calls
        .ask(
            new Request(ARXIV, "/api/query?" + query, false),
            Version[].class,
            asking,
            reply -> {
              Element feed = Markup.xml(ServiceCalls.bodyOf(reply));
              Version[] found =
                  feed.select("feed > entry").stream().map(Arxiv::version).toArray(Version[]::new);
              expect(found.length > 0 || feed.select("opensearch|totalResults").text().equals("0"));
              return Optional.of(found).filter(all -> all.length > 0);
            })
        .map(List::of)
        .orElse(List.of());
  }

  private static Version version(Element entry) {
    Matcher id = ID.matcher(entry.select("> id").text());
    expect(id.find());
    var work =
        new Work(
            DOI_PREFIX + id.group(1).toLowerCase(Locale.ROOT),
            List.of(entry.select("> title").text()),
            entry.select("> author > name").eachText().stream().map(Arxiv::author).toList(),
            List.of(
                yearOf(entry.select("> published").text()),
                yearOf(entry.select("> updated").text())),
            new Work.Place("arXiv", "", ""),
            true,
            false,
            saysWithdrawn(entry.select("arxiv|comment").text()),
            new Work.Texts(
                "https://arxiv.org/abs/" + id.group(1),
                asMarkup(entry.select("> summary").text()),
                null,
                entry.select("> link[title=pdf]").eachAttr("href")));
    return new Version(work, id.group(2) == null ? 1 : Integer.parseInt(id.group(2)));
  }

  private static Work.Author author(String name) {
    int space = name.lastIndexOf(' ');
    return new Work.Author(name.substring(0, Math.max(0, space)), name.substring(space + 1));
  }
}
