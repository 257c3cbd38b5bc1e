package dev.citegate.judge.retrieve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Passage;
import java.util.List;
import org.junit.jupiter.api.Test;

class SentencesTest {
  @Test
  void abbreviationsAndDecimalsDoNotEndASentence() {
    assertThat(split("Dr. J. Ruiz of the U.S. Navy paid $2.50.[4] “Why?” She left. 河很宽。山很高。"))
        .extracting(Sentence::text)
        .containsExactly(
            "Dr. J. Ruiz of the U.S. Navy paid $2.50.[4]", "“Why?”", "She left.", "河很宽。", "山很高。");
  }

  @Test
  void anEndlessSentenceIsCutBetweenWordsIntoPiecesThatAreNotWhole() {
    assertThat(split("pump ".repeat(400) + "pump"))
        .hasSizeGreaterThan(3)
        .allMatch(
            piece ->
                !piece.whole() && piece.text().startsWith("pump") && piece.text().endsWith("pump"));
  }

  private static List<Sentence> split(String text) {
    return PageSentences.of(
        null,
        List.of(
            new Passage(
                text, Passage.Kind.PARAGRAPH, List.of(), true, List.of(), null, List.of())));
  }
}
