package dev.citegate.bench.references;

import static java.util.stream.Collectors.joining;

import dev.citegate.json.Json;
import dev.citegate.source.lookup.Recordings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A paper's metadata, and the ways in which styles write it. */
public record CitedPaper(
    List<Person> authors,
    int year,
    String title,
    String journal,
    String volume,
    String pages,
    String doi) {
  public record Person(String given, String family) {
    String initials(String after) {
      return Arrays.stream(given.split("[ .-]+|(?<=\\p{Lu})(?=\\p{Lu})"))
          .filter(name -> !name.isEmpty())
          .map(name -> name.charAt(0) + after)
          .collect(joining())
          .strip();
    }
  }

  public enum Style {
    APA,
    VANCOUVER,
    IEEE,
    MLA,
    CHICAGO,
    HARVARD,
    NATURE,
    ACL
  }

  /** The works that a recorded Crossref record cites. It gives only their first authors. */
  public static List<CitedPaper> citedIn(Path cassette) throws IOException {
    JsonNode work = Json.MAPPER.readTree(Recordings.in(cassette).getLast().body());
    var papers = new ArrayList<CitedPaper>();
    for (JsonNode each : work.at("/message/reference")) {
      String[] name = each.path("author").asString("").split(" ", 2);
      if (name.length == 2
          && has(each, "article-title", "journal-title", "year", "volume", "first-page", "DOI")) {
        papers.add(
            of(
                List.of(new Person(name[0], name[1])),
                each,
                "article-title",
                "journal-title",
                "first-page",
                "DOI"));
      }
    }
    return papers;
  }

  /** The articles in Basis Set Exchange's REFERENCES.json. Many differ by a word or two. */
  public static List<CitedPaper> listedIn(Path references) {
    var papers = new ArrayList<CitedPaper>();
    for (JsonNode each : Json.MAPPER.readTree(references)) {
      if (has(each, "authors", "title", "journal", "year", "volume", "pages", "doi")) {
        List<Person> authors =
            each.path("authors")
                .valueStream()
                .map(name -> name.asString().split(", "))
                .map(name -> new Person(name[name.length - 1], name[0]))
                .toList();
        papers.add(of(authors, each, "title", "journal", "pages", "doi"));
      }
    }
    return papers;
  }

  public CitedPaper by(List<Person> others) {
    return new CitedPaper(others, year, title, journal, volume, pages, doi);
  }

  public CitedPaper in(int another) {
    return new CitedPaper(authors, another, title, journal, volume, pages, doi);
  }

  public CitedPaper titled(String another) {
    return new CitedPaper(authors, year, another, journal, volume, pages, doi);
  }

  public CitedPaper withDoi(String another) {
    return new CitedPaper(authors, year, title, journal, volume, pages, another);
  }

  public JsonNode asCrossrefRecord() {
    return Json.MAPPER.valueToTree(
        Map.of(
            "DOI", doi,
            "title", List.of(title),
            "author", authors,
            "issued", Map.of("date-parts", List.of(List.of(year))),
            "container-title", List.of(journal),
            "volume", volume,
            "page", pages));
  }

  public String written(Style style) {
    Person first = authors.getFirst();
    String etAl = authors.size() > 1 ? " et al." : "";
    String template =
        switch (style) {
          case APA ->
              names(20, ", & ", p -> p.family + ", " + p.initials(". "))
                  + " (YEAR). TITLE. JOURNAL, VOLUME, PAGES.";
          case VANCOUVER ->
              names(6, ", ", p -> p.family + " " + p.initials(""))
                  + ". TITLE. JOURNAL. YEAR;VOLUME:PAGES.";
          case IEEE ->
              names(6, " and ", p -> p.initials(". ") + " " + p.family)
                  + ", “TITLE,” JOURNAL, vol. VOLUME, pp. PAGES, Mar. YEAR.";
          case MLA ->
              first.family
                  + ", "
                  + first.given
                  + (etAl.isEmpty() ? "." : "," + etAl)
                  + " \"TITLE.\" JOURNAL, vol. VOLUME, YEAR, pp. PAGES.";
          case CHICAGO ->
              names(
                      10,
                      ", and ",
                      p -> p.equals(first) ? p.family + ", " + p.given : p.given + " " + p.family)
                  + ". “TITLE.” JOURNAL VOLUME (YEAR): PAGES.";
          case HARVARD ->
              names(3, " and ", p -> p.family + ", " + p.initials("."))
                  + " (YEAR) ‘TITLE’, JOURNAL, VOLUME, pp. PAGES.";
          case NATURE ->
              first.family
                  + ", "
                  + first.initials(". ")
                  + etAl
                  + " TITLE. JOURNAL VOLUME, PAGES (YEAR).";
          case ACL ->
              names(20, ", and ", p -> p.given + " " + p.family)
                  + ". YEAR. TITLE. JOURNAL, VOLUME:PAGES.";
        };
    return template
        .replace("YEAR", "" + year)
        .replace("VOLUME", volume)
        .replace("PAGES", pages)
        .replace("JOURNAL", journal)
        .replace("TITLE", title);
  }

  private String names(int most, String beforeLast, Function<Person, String> form) {
    List<String> names = authors.stream().limit(most).map(form).toList();
    if (authors.size() > most) {
      return String.join(", ", names) + ", et al";
    }
    return names.size() == 1
        ? names.getFirst()
        : String.join(", ", names.subList(0, names.size() - 1)) + beforeLast + names.getLast();
  }

  private static boolean has(JsonNode paper, String... fields) {
    return Arrays.stream(fields).allMatch(paper::has);
  }

  private static CitedPaper of(
      List<Person> authors,
      JsonNode paper,
      String title,
      String journal,
      String pages,
      String doi) {
    return new CitedPaper(
        authors,
        Integer.parseInt(paper.path("year").asString().substring(0, 4)),
        paper.path(title).asString().replaceFirst("\\.$", ""),
        paper.path(journal).asString(),
        paper.path("volume").asString(),
        paper.path(pages).asString(),
        paper.path(doi).asString());
  }
}
