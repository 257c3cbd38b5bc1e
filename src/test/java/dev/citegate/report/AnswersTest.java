package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.testing.TestSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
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
                {"text": "It carries 180 people [1][2].", "start": 35, "end": 64, "cited_by": "mark", "source_indexes": [0, 1], "pronoun_means": "😀 The Tern", "status": "supported",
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
  void eachClauseIsJudgedAgainstItsOwnSource() {
    String pier = shop.page("https://pier.example/", "The pier was opened in 2004.");
    String answer = "The Tern was built in 1998 [%d], and the pier was opened in 2004 [%d].";

    assertThat(statuses(shop.answer(answer.formatted(1, 2), tern, pier)))
        .containsExactly("supported");
    assertThat(statuses(shop.answer(answer.formatted(2, 1), tern, pier)))
        .containsExactly("inconclusive");
    JsonNode half = shop.answer(answer.formatted(1, 2), tern, gone).at("/sentences/0");
    assertThat(half.get("reason").asString()).isEqualTo("partly_supported");
    assertThat(half.at("/parts/1/text").asString()).startsWith("the pier was opened");
  }

  @Test
  void aLongAnswerIsCheckedPageByPageWithTheOffsetsAndIndexesOfTheWhole() {
    List<String> urls =
        IntStream.range(0, 130)
            .mapToObj(n -> shop.page("https://a.example/" + n, "The Tern was built in 1998."))
            .toList();
    String answer =
        IntStream.range(0, 90)
            .mapToObj(n -> "😀 Hello.\n\nThe Tern was built in 1998 [" + (n / 3 + 1) + "].")
            .collect(Collectors.joining("\n\n"));

    Failure refusal =
        catchThrowableOfType(Failure.class, () -> shop.answer(answer, urls.toArray()));
    assertThat(refusal.details()).containsEntry("pages", 3);
    assertThat(refusal).hasMessageContaining("\"page\": 1");
    assertThatThrownBy(() -> shop.answer(Map.of("answer", answer, "sources", urls, "page", 4)))
        .hasMessageContaining("at most 3");
    assertThat(shop.reads).isEmpty();

    var judged = new ArrayList<Integer>();
    for (int page = 1; page <= 3; page++) {
      JsonNode reply = shop.answer(Map.of("answer", answer, "sources", urls, "page", page));
      judged.add(reply.at("/coverage/judged").asInt());
      assertThat(reply.get("sources").findValuesAsString("url")).isEqualTo(urls);
      for (JsonNode sentence : reply.get("sentences")) {
        assertThat(answer.substring(answer.offsetByCodePoints(0, sentence.get("start").asInt())))
            .startsWith(sentence.get("text").asString());
        for (JsonNode index : sentence.path("source_indexes")) {
          assertThat(sentence.get("text").asString()).contains("[" + (index.asInt() + 1) + "]");
          assertThat(reply.get("sources").get(index.asInt()).has("link_status")).isTrue();
        }
      }
    }
    assertThat(judged).containsExactly(40, 40, 10);
    assertThat(shop.reads).extracting(Shop.Read::url).containsAll(urls).hasSizeLessThan(133);
  }

  @Test
  void aSectionWithMoreSourcesThanAPageIsStillTaken() {
    List<String> urls =
        IntStream.range(0, 25)
            .mapToObj(n -> shop.page("https://a.example/" + n, "The Tern" + n + " is red."))
            .toList();
    JsonNode reply = shop.answer("The Tern24 is red.", urls.toArray());
    assertThat(statuses(reply)).containsExactly("supported");
    assertThat(reply.at("/sentences/0/cited_by").asString()).isEqualTo("section");
  }

  @Test
  void spansCiteForTextWithNoMarksAndASourceMayHaveOtherFields() {
    Map<String, ?> source = Map.of("url", tern, "date", "2025-01-01", "snippet", "Built");
    String answer = "Hello. The Tern was built in 1998.";
    IntFunction<Map<String, ?>> endingAt =
        end ->
            Map.of(
                "answer",
                answer,
                "sources",
                List.of(source),
                "spans",
                List.of(Map.of("start", 20, "end", end, "source_indexes", List.of(0))));

    assertThat(statuses(shop.answer(endingAt.apply(33)))).containsExactly("uncited", "supported");
    assertThatThrownBy(() -> shop.answer(endingAt.apply(35))).hasMessageContaining("spans[0].end");
  }

  @Test
  void aBriefReplyOnlyCountsUncitedSentencesWhenTheyAreMany() {
    JsonNode reply =
        shop.answer("The Tern was built in 1998 [1]. " + "It is old. ".repeat(5000), tern);
    assertThat(statuses(reply)).containsExactly("supported");
    assertThat(reply.at("/summary/uncited").asInt()).isEqualTo(5000);
    assertThat(reply.toString()).contains("#:~:text=", "5000 sentences").hasSizeLessThan(1500);
  }

  @Test
  void aRequestInWhichNothingWasJudgedFailsAndSoIsFree() {
    String german = "Die Fähre wurde im Jahr 1998 von einer Werft in der Stadt gebaut";
    assertThat(
            Stream.<ThrowingCallable>of(
                () -> shop.answer(german + " [1].", tern),
                () -> shop.answer("See [the list](" + tern + ")."),
                () -> shop.evidence(german + ".", tern),
                () -> shop.citations(List.of(Map.of("claim", german + ".", "url", tern)))))
        .allMatch(
            call -> catchThrowableOfType(Failure.class, call).code() == ErrorCode.NOTHING_JUDGED);
    assertThat(
            catchThrowableOfType(Failure.class, () -> shop.answer("It sank [2].", tern, down))
                .code())
        .isEqualTo(ErrorCode.UPSTREAM_HTTP_FAILURE);

    assertThat(shop.answer(german + " [1].", tern, gone).get("coverage"))
        .hasToString("{\"cited\":1,\"judged\":0}");
    assertThat(shop.evidence("When was the Tern built?", tern).findValues("excerpt")).isNotEmpty();
    assertThat(
            shop.evidence("Wann wurde die Fähre Tern von der Werft gebaut?", tern).has("sources"))
        .isTrue();
    assertThat(
            shop.citations(List.of(Map.of("claim", german, "url", tern, "quote", "slow boat")))
                .findValuesAsString("quote_match"))
        .containsExactly("exact");
  }

  @Test
  void anAnswerWithNoSourceIsRefusedBeforeAnythingIsRead() {
    assertThatThrownBy(() -> shop.answer("It sank."))
        .hasMessageContaining("cites nothing: no sentence has");
    assertThatThrownBy(() -> shop.answer("It sank [2]."))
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
  void twentyCitationsOfTenPagesStaySmallWithAllTheirLinks() {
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
        .satisfies(reply -> assertThat(reply.split("#:~:text=", -1)).hasSizeGreaterThan(20))
        .hasSizeLessThan(16_000);
    assertThat(shop.answer(answer, urls.toArray()).toString())
        .satisfies(reply -> assertThat(reply.split("#:~:text=", -1)).hasSizeGreaterThan(20))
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
