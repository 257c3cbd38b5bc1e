package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.draft.Draft;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.testing.TestSettings;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import tools.jackson.databind.JsonNode;

class AccountingTest {
  private static final int MOST_PLACES = 9;

  private final Judge judge = Judge.open(TestSettings.of().evidence());
  private final Shop shop = new Shop(judge);

  @AfterProperty
  void close() {
    shop.close();
    judge.close();
  }

  /** Each has a number of its own, and no list defines a mark's. */
  @Property(tries = 600, seed = "1")
  void eachLinkAndMarkOfADraftIsInItsReply(@ForAll("places") List<String> places) {
    var text = new StringBuilder();
    for (int at = 0; at < places.size(); at++) {
      shop.page("https://s.example/" + (100 + at), "The Tern sank.");
      text.append(places.get(at).replace("@", String.valueOf(100 + at)));
    }

    Draft draft = Draft.of(text.toString(), List.of());
    JsonNode reply =
        Json.MAPPER.valueToTree(
            Brief.of(
                new Answers(shop.checker())
                    .checkDocument(draft, "req_1", shop.deadline, () -> {})));

    List<String> urls = reply.get("sources").findValuesAsString("url");
    String marks = reply.findValues("marks_without_source") + reply.get("limitations").toString();
    for (int at = 0; at < places.size(); at++) {
      if (places.get(at).contains("https")) {
        assertThat(urls).as(text.toString()).contains("https://s.example/" + (100 + at));
      } else {
        assertThat(marks).as(text.toString()).contains((100 + at) + "]");
      }
    }
  }

  @Provide
  Arbitrary<List<String>> places() {
    Arbitrary<String> citations =
        Arbitraries.of(
            "[@]",
            "[^@]",
            "[@, p. 4]",
            "【@†log】",
            "https://s.example/@",
            "([Log](https://s.example/@))",
            "<a href='https://s.example/@'>log</a>");
    Arbitrary<String> layouts =
        Arbitraries.of(
            "The Tern sank %s. ",
            "\n\n%s\n\n",
            "\n\n## Boats %s\n\n",
            "\n- %s\n\n",
            "\n\n1. It rose %s\n\n",
            "\n\n(1) It rose %s.\n\n",
            "\n\n> Did it sink %s?\n\n",
            "\n\nSee the log %s.\n\n",
            "\n\nSource: %s\n\n",
            "\n\nSo:\n\n\tThe Tern sank %s.\n\n",
            "\n\n!!! note\n    The Tern sank %s.\n\n",
            "\n\n| Boat %s | Seats |\n|-|-|\n\n",
            "\n\n| Boat | Seats |\n|-|-|\n| Tern | 9 | %s |\n\n",
            "\n\n## Sources\n\n- Harbour Post, %s\n\n",
            "\n\n[^note]: A storm, %s\n\n");
    return Combinators.combine(layouts, citations)
        .as(String::formatted)
        .list()
        .ofMinSize(1)
        .ofMaxSize(MOST_PLACES);
  }
}
