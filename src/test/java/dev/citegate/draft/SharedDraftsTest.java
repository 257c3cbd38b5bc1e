package dev.citegate.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Reference;
import dev.citegate.draft.cite.ListedSource;
import dev.citegate.json.Json;
import dev.citegate.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Drafts and reports that others wrote. They are only parsed, so no link is followed. */
class SharedDraftsTest {
  private static final Pattern ADDRESS = Pattern.compile("http://SITE/u\\p{XDigit}{8}");

  @Test
  void eachKindOfDraftCitesWhatItShould() throws IOException {
    var softly = new SoftAssertions();
    for (String line : Files.readAllLines(SharedData.require("cases/drafts.jsonl"))) {
      JsonNode kind = Json.MAPPER.readTree(line);
      List<ListedSource> given =
          kind.path("sources")
              .valueStream()
              .map(
                  each ->
                      new ListedSource(
                          each.get("id").asString(), Reference.to(each.get("url").asString())))
              .toList();
      Draft draft = Draft.of(kind.get("answer").asString(), given);
      kind.get("expect")
          .forEachEntry(
              (words, urls) ->
                  softly
                      .assertThat(
                          draft.cited().stream()
                              .filter(sentence -> sentence.span().text().contains(words))
                              .flatMap(sentence -> sentence.sourceIndexes().stream())
                              .map(at -> draft.sources().get(at).reference().page().url()))
                      .as(kind.get("kind") + ": " + words)
                      .containsExactlyElementsOf(
                          urls.valueStream().map(JsonNode::asString).toList()));
    }
    softly.assertAll();
  }

  @Test
  void everyLinkOfARealReportIsASourceOrIsInCode() throws IOException {
    for (Path report : reports()) {
      String text = Files.readString(report);
      Draft draft = Draft.of(text, List.of());
      String urls = draft.sources().toString();
      Matcher links = ADDRESS.matcher(text.replaceAll("(?s)```.*?```|`[^`\\n]*`", ""));
      assertThat(links.results())
          .as(report.toString())
          .allMatch(link -> urls.contains(link.group()));
      assertThat(draft.cited()).as(report.toString()).isNotEmpty();
    }
  }

  @Test
  void aRealReportReadsTheSameHoweverItWasSaved() throws IOException {
    for (Path report : reports()) {
      String text = Files.readString(report);
      List<String> expected = Drafts.claimsAndSources(Draft.of(text, List.of()));
      for (String saved :
          List.of("\uFEFF" + text.replace("\n", "\r\n"), text.replaceAll("(?m) +$", "") + "\n\n")) {
        assertThat(Drafts.claimsAndSources(Draft.of(saved, List.of())))
            .as(report.toString())
            .isEqualTo(expected);
      }
    }
  }

  private static List<Path> reports() throws IOException {
    try (Stream<Path> files = Files.list(SharedData.require("corpora/reports"))) {
      return files.filter(file -> file.toString().endsWith(".md")).sorted().toList();
    }
  }
}
