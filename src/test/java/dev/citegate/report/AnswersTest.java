package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.testing.TestSettings;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AnswersTest {
  private final Judge judge = Judge.open(TestSettings.of().evidence());
  private final Shop shop = new Shop(judge);
  private final String tern =
      shop.page(
          "https://fleet.example/tern",
          "The Tern was built in 1998. The Tern is a very slow boat.");
  private final String gone =
      shop.failing("https://gone.example/", ErrorCode.UPSTREAM_HTTP_FAILURE, 404);
  private final String down =
      shop.failing("https://down.example/", ErrorCode.UPSTREAM_HTTP_FAILURE, 500);

  @AfterEach
  void close() {
    shop.close();
    judge.close();
  }

  @Test
  void eachSentenceGetsItsStatusAndEachSourceItsLinkStatus() {
    String answer =
        " 😀 The Tern was built in 1998 [1]. It carries 180 people [1][2]. It was built in 1989 [1]. It won a prize [3]. It is red [4]. Nobody minds.";
    JsonNode report =
        shop.answer(
            answer,
            tern,
            Map.of("text", "The Tern carries 180 people.", "title", "Fleet list"),
            gone);

    assertThat(statuses(report))
        .containsExactly(
            "supported", "supported", "contradicted", "unreadable", "unreadable", "uncited");
    assertThat(report.get("summary"))
        .hasToString(
            "{\"supported\":2,\"contradicted\":1,\"mixed\":0,\"inconclusive\":0,\"unreadable\":2,\"uncited\":1}");
    assertThat(report.at("/sentences/1"))
        .isEqualTo(
            Json.MAPPER.readTree(
                """
                {"text": "It carries 180 people [1][2].", "start": 35, "end": 64, "source_indexes": [0, 1], "pronoun_means": "😀 The Tern", "status": "supported",
                 "evidence": [{"source_index": 1, "excerpt": "The Tern carries 180 people.", "relevance": "direct"}]}"""));
    assertThat(report.at("/sentences/4/marks_without_source/0").asString()).isEqualTo("[4]");
    assertThat(report.findValuesAsString("link_status")).containsExactly("ok", "ok", "dead");
    assertThat(report.at("/sources/1/title").asString()).isEqualTo("Fleet list");
    assertThat(shop.reads).extracting(Shop.Read::url).containsExactlyInAnyOrder(tern, gone);
  }

  @Test
  void sourcesThatDisagreeAreMixed() {
    assertThat(
            statuses(
                shop.answer(
                    "The Tern was built in 1998 [1, 2].",
                    tern,
                    Map.of("text", "The Tern was built in 1989."))))
        .containsExactly("mixed");
  }

  @Test
  void wordsInQuotationMarksMustBeTheSources() {
    JsonNode report =
        shop.answer(
            "The Tern is a “very slow boat” [1]. The Tern is a \"very Slow boat\" [1].", tern);
    assertThat(report.findValuesAsString("quote_match")).containsExactly("exact", "changed");
    assertThat(statuses(report)).containsExactly("supported", "inconclusive");
    assertThat(report.at("/sentences/1/nearest_passage/excerpt").asString())
        .isEqualTo("The Tern is a very slow boat.");
  }

  @Test
  void aDeadLinkAloneIsAResultButASiteThatIsDownIsNot() {
    assertThat(shop.answer("It sank [1].", gone).at("/sources/0/link_status").asString())
        .isEqualTo("dead");
    Failure failure = catchThrowableOfType(Failure.class, () -> shop.answer("It sank [1].", down));
    assertThat(failure.code()).isEqualTo(ErrorCode.UPSTREAM_HTTP_FAILURE);
    assertThat(Json.MAPPER.valueToTree(failure.details()).findValuesAsString("link_status"))
        .containsExactly("unreachable");
  }

  @Test
  void anAnswerPastALimitOrWithNoCitationIsRefusedBeforeAnythingIsRead() {
    String links =
        IntStream.range(0, 21)
            .mapToObj(n -> "https://a.example/" + n)
            .collect(Collectors.joining(" "));
    assertThatThrownBy(() -> shop.answer("It sank [1]. ".repeat(41), tern))
        .hasMessageContaining("41 cited sentences, and the limit is 40");
    assertThatThrownBy(() -> shop.answer("It sank " + links))
        .hasMessageContaining("21 sources, and the limit is 20");
    assertThatThrownBy(() -> shop.answer("It sank.", tern))
        .hasMessageContaining("cites nothing: no sentence has");
    assertThatThrownBy(() -> shop.answer("It sank [2].", tern))
        .hasMessageContaining("no source is given for [2]");
    assertThatThrownBy(
            () ->
                shop.answer(
                    "It sank [1].", Map.of("url", tern, "id", 1), Map.of("url", gone, "id", "[1]")))
        .hasMessageContaining("sources[1].id is that of an earlier source");
    assertThat(shop.reads).isEmpty();
    assertThat(statuses(shop.answer("It sank [1]. ".repeat(40), tern))).hasSize(40);
  }

  @Test
  void twentyCitationsOfTenPagesFitInSixteenThousandCharacters() {
    String sentence =
        "The harbour authority of Port Ellen ordered the ferry Tern%d from a yard in Gdansk in the spring, at a price of 41 million pounds";
    List<String> urls =
        IntStream.range(0, 10)
            .mapToObj(
                n ->
                    shop.page(
                        "https://www.harbourpost.example/news/2024/the-harbour-authority-orders-a-new-ferry-from-a-yard-in-gdansk-for-the-crossing-to-islay-"
                            + n,
                        ("<p>" + sentence + ". Its crew is from Islay.</p><p>" + sentence + ".</p>")
                            .formatted(n, n + 10)))
            .toList();
    List<Map<String, String>> citations =
        IntStream.range(0, 20)
            .mapToObj(n -> Map.of("claim", sentence.formatted(n) + ".", "url", urls.get(n % 10)))
            .toList();
    String answer =
        IntStream.range(0, 20)
            .mapToObj(n -> sentence.formatted(n) + " [" + (n % 10 + 1) + "].")
            .collect(Collectors.joining(" "));

    assertThat(shop.citations(Map.of("citations", citations, "detail", "brief")).toString())
        .contains("#:~:text=")
        .hasSizeLessThan(16_000);
    assertThat(shop.answer(answer, urls.toArray()).toString())
        .contains("#:~:text=")
        .hasSizeLessThan(16_000);
  }

  private static List<String> statuses(JsonNode report) {
    return report
        .get("sentences")
        .valueStream()
        .map(each -> each.get("status").asString())
        .toList();
  }
}
