package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.ErrorCode;
import dev.citegate.json.Json;
import dev.citegate.judge.Pages;
import dev.citegate.model.onnx.RealModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the products do with findings that only the models give. */
class WithModelsTest {
  private static final String CLAIM =
      "The Tern was built in Graz in 1998, and carries 180 passengers.";

  private final Shop shop = new Shop(RealModels.judge());
  private final String yard =
      shop.page("https://yard.example/", "We built the Tern here in Graz in 1998.");
  private final String line =
      shop.page("https://line.example/", "The Tern has room for 180 passengers.");

  @AfterEach
  void close() {
    shop.close();
  }

  @Test
  void pagesThatEachHaveAPartSupportTheClaimTogether() {
    JsonNode alone = shop.evidence(CLAIM, yard).get("assessment");
    assertThat(alone.get("reason").asString()).isEqualTo("partly_supported");
    assertThat(alone.get("basis").asString())
        .isEqualTo(
            "Part of the claim is supported by yard.example, but not “carries 180 passengers”. There is no mention of 180.");

    JsonNode both = shop.evidence(CLAIM, yard, line);
    assertThat(both.at("/assessment/status").asString()).isEqualTo("supported");
    assertThat(both.at("/assessment/support").asDouble()).isGreaterThan(0.6);
    assertThat(both.findValuesAsString("relevance")).containsExactly("supporting", "supporting");
  }

  @Test
  void aSentenceDoesNotTakeItsSupportFromTheOneClauseThatHasAny() {
    String russian =
        shop.page("https://parom.example/", "Паром перевозит пассажиров через пролив каждый день.");

    JsonNode sentence =
        shop.answer("The Tern was built in 1998 [1], and it has a cinema [2].", yard, russian)
            .at("/sentences/0");

    assertThat(sentence.get("parts").findValuesAsString("status"))
        .containsExactly("supported", "inconclusive");
    assertThat(sentence.hasNonNull("support")).isFalse();
  }

  @Test
  void aVerdictIsTheSameAloneAndInABatch() {
    Map<String, String> citation = Map.of("claim", CLAIM, "url", yard);
    List<Map<String, String>> batch =
        List.of(
            citation,
            Map.of("claim", "The Tern is a ferry.", "url", yard),
            Map.of("claim", CLAIM, "url", line));
    assertThat(shop.citations(batch).at("/citations/0"))
        .isEqualTo(shop.citations(List.of(citation)).at("/citations/0"));
  }

  @Test
  void aPartOfASentenceIsPlacedInTheAnswer() {
    String answer =
        "Hello 😀. The Tern was built in **Graz** in 1998 [1], and\ncarries 180 passengers.";
    JsonNode part = shop.answer(answer, yard).at("/sentences/1/parts/1");
    assertThat(part)
        .hasToString(
            "{\"text\":\"carries 180 passengers\",\"start\":57,\"end\":79,\"status\":\"inconclusive\"}");
  }

  @Test
  void theLandingPageShowsWhatTheEngineSaysOfTheSampleAnswer() throws IOException {
    Path shown = Path.of("src/main/webapp/assets/sample-report.json");
    Path fresh = Path.of("target/sample-report.json");
    JsonNode report =
        shop.answer(
            Files.readAllLines(Path.of("docs/sample/draft.md")).getFirst(),
            samplePage("k40"),
            samplePage("open-day"),
            shop.failing("https://acme.example/awards", ErrorCode.UPSTREAM_HTTP_FAILURE, 404));
    Files.writeString(fresh, report.toPrettyString() + "\n");

    assertThat(report.findValuesAsString("reason")).containsExactly("partly_supported");
    for (String field : List.of("summary", "text", "status", "basis", "excerpt", "link_status")) {
      assertThat(Json.MAPPER.readTree(shown).findValues(field))
          .as("copy %s to %s", fresh, shown)
          .isEqualTo(report.findValues(field));
    }
  }

  private String samplePage(String name) throws IOException {
    return shop.page(
        "https://acme.example/" + name,
        Pages.html(Files.readString(Path.of("docs/sample", name + ".html"))));
  }
}
