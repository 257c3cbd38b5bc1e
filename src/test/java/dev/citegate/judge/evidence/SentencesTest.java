package dev.citegate.judge.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.extract.Passage;
import java.util.List;
import org.junit.jupiter.api.Test;

class SentencesTest {
  @Test
  void abbreviationsAndDecimalsDoNotEndASentence() {
    assertThat(split("Dr. J. Ruiz of the U.S. Navy paid $2.50.[4] “Why?” She left. 河很宽。山很高。").all())
        .extracting(Sentence::text)
        .containsExactly(
            "Dr. J. Ruiz of the U.S. Navy paid $2.50.[4]", "“Why?”", "She left.", "河很宽。", "山很高。");
  }

  @Test
  void anEndlessSentenceIsCutBetweenWordsIntoPiecesThatAreNotWhole() {
    assertThat(split("pump ".repeat(400) + "pump").all())
        .hasSizeGreaterThan(3)
        .allMatch(
            piece ->
                !piece.whole() && piece.text().startsWith("pump") && piece.text().endsWith("pump"));
  }

  @Test
  void aHugePageIsSearchedInPartAndSaysSo() {
    Sentences sentences =
        split("Acme makes pumps of every kind and size there is. ".repeat(40_000).strip());
    assertThat(sentences.complete()).isFalse();
    assertThat(sentences.all().stream().mapToInt(Sentence::length).sum())
        .isLessThan(Sentences.MAX_CHARACTERS + 100);
  }

  private static Sentences split(String text) {
    return Sentences.of(
        List.of(
            new Passage(
                text, Passage.Kind.PARAGRAPH, List.of(), true, List.of(), null, List.of())));
  }
}
