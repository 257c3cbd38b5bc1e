package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.error.Failure;
import dev.citegate.judge.Judge;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Deadline;
import dev.citegate.work.HeapBudget;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Twelve pages, of which only a few fit in the budget at once. */
class MemoryBudgetTest {
  private static final int BUDGET = 300_000;

  private final Judge judge = Judge.open(TestSettings.of().evidence());
  private final Shop shop = new Shop(judge);
  private final List<String> urls =
      IntStream.range(0, 12)
          .mapToObj(
              n ->
                  shop.page(
                      "https://a.example/" + n,
                      "<p>"
                          + claim(n)
                          + "</p>"
                          + "<p>The boats of the town are in the water.</p>".repeat(300)))
          .toList();

  @BeforeEach
  void shrinkTheBudget() {
    shop.heap = new HeapBudget(BUDGET);
  }

  @AfterEach
  void allRoomWasGivenBack() {
    assertThat(take(shop.heap.open(true), BUDGET / 3, 3)).isTrue();
    shop.close();
    judge.close();
  }

  @Test
  void eachPageIsLetGoAfterItsLastClaim() {
    String answer =
        IntStream.range(0, 12)
            .mapToObj(n -> claim(n) + " [" + (n + 1) + "]")
            .collect(Collectors.joining(" "));
    assertThat(shop.answer(answer, urls.toArray()).at("/summary/supported").asInt()).isEqualTo(12);
    JsonNode cited =
        shop.citations(
            IntStream.range(0, 12)
                .mapToObj(n -> Map.of("claim", claim(n), "url", urls.get(n)))
                .toList());
    assertThat(cited.get("citations"))
        .allMatch(each -> each.get("status").asString().equals("supported"));
  }

  @Test
  void aSentenceThatCitesThemAllIsJudgedAgainstThemInLots() {
    JsonNode reply =
        shop.answer(claim(0) + " " + claim(11) + " The Tern5 was built in 1850.", urls.toArray());
    assertThat(reply.get("sentences").values())
        .map(each -> each.get("status").asString())
        .containsExactly("supported", "supported", "contradicted");
    assertThat(shop.reads).hasSize(12);
  }

  @Test
  void evidenceSaysWhichPagesDidNotFit() {
    assertThat(
            shop.evidence(claim(0), urls.subList(0, 10).toArray(String[]::new))
                .findValuesAsString("link_status"))
        .contains("ok", "refused");
  }

  @Test
  void aSmallJobDoesNotWaitForALargeOne() {
    var full = new HeapBudget(BUDGET);
    take(full.open(true), BUDGET / 3, 3);
    assertThat(take(full.open(true), BUDGET / 100, 1)).isTrue();
    assertThatThrownBy(() -> take(full.open(true), BUDGET / 3, 1)).isInstanceOf(Failure.class);
  }

  private static boolean take(HeapBudget.Account account, long bytes, int pages) {
    return IntStream.range(0, pages)
        .allMatch(
            page ->
                account
                    .room()
                    .during(
                        () -> {
                          HeapBudget.makeRoom(bytes, Deadline.after(Duration.ZERO));
                          return true;
                        }));
  }

  private static String claim(int n) {
    return "The Tern%d was built in %d.".formatted(n, 1990 + n);
  }
}
