package dev.citegate.extract;

import static dev.citegate.extract.Reading.read;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.draft.Draft;
import dev.citegate.draft.DraftSentence;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrontMatterTest {
  private static final String TEXT = "Cars pay nine euros.";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "---\ntitle: Fares\n---\n",
        "\uFEFF--- \r\nsidebar-label: Prices\r\ntitle: 'Fares'\r\n--- \r\n",
        "+++\ntitle = \"Fares\"\n[author]\ntitle = \"Dr\"\n+++\n"
      })
  void itIsNoPartOfASourceOrOfAnAnswer(String front) {
    Document document = read(front + TEXT, "text/markdown");
    assertThat(texts(document)).containsExactly(TEXT);
    assertThat(document.metadata().title()).isEqualTo("Fares");
    assertThat(Draft.of(front + TEXT, List.of()).sentences())
        .extracting(DraftSentence::claim)
        .containsExactly(TEXT);
  }

  @Test
  void textBetweenTwoRulesIsRead() {
    assertThat(texts(read("---\n" + TEXT + "\n\n---\n", "text/markdown"))).containsExactly(TEXT);
  }
}
