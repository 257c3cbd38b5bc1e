package dev.citegate.model.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.citegate.judge.Pages;
import dev.citegate.model.States;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/**
 * The expected values come from Hugging Face's own tokenizers, and from its transformers library at
 * full precision, given the same files.
 */
class ModelsTest {
  private static final Offset<Float> ROUNDING = within(0.3f);
  private static final String PUMPS = "Acme has built centrifugal pumps in Ohio since 1952.";
  private static final String CAFE = "The café in Zürich closed in May 2019 — for good.";

  /** Long enough to reach DeBERTa's logarithmic distances. */
  private static final String LONG =
      "The river rose by two metres overnight and closed the old bridge. ".repeat(14)
          + "Acme employs 300 people.";

  private final Models models = RealModels.models();

  @Test
  void inferenceMatchesTheReference() {

    assertThat(logits(PUMPS, "Acme makes pumps."))
        .containsExactly(new float[] {4.674f, -1.474f, -3.373f}, ROUNDING);
    assertThat(logits(CAFE, "The café is still open."))
        .containsExactly(new float[] {-3.162f, -2.695f, 5.795f}, ROUNDING);
    assertThat(logits(LONG, "Acme employs 300 people."))
        .containsExactly(new float[] {4.411f, -1.481f, -3.26f}, ROUNDING);
  }

  @Test
  void aPassGivesTheSameLogitsAloneAndBesideOthers() {
    float[] alone = logits(LONG, PUMPS);
    assertThat(Parallel.map(List.of(1, 2), run -> logits(LONG, PUMPS)))
        .allSatisfy(logits -> assertThat(logits).containsExactly(alone));
  }

  @Test
  void rerankingMatchesTheReference() {

    assertThat(relevance("Acme makes pumps.", PUMPS)).isCloseTo(6.985f, ROUNDING);
    assertThat(relevance("The café is still open.", CAFE)).isCloseTo(5.63f, ROUNDING);
    assertThat(relevance("Acme employs 300 people.", LONG)).isCloseTo(3.629f, ROUNDING);
  }

  @Test
  void textsPastTheLimitAreCutToFit() {
    assertThat(relevance(LONG.repeat(5), LONG.repeat(5)))
        .isEqualTo(relevance(LONG.repeat(2), LONG.repeat(2)));
  }

  @Test
  void theUnigramTokenizerMatchesTheReferenceAndReadsAMarkerAsText() {
    Tokenizer tokenizer = new UnigramTokenizer(RealModels.pathOf(Models.INFERENCE_VOCABULARY));
    assertThat(tokenizer.encode("Acme's K40 costs $1,299.50 (2019)."))
        .containsExactly(
            63290, 280, 268, 1148, 2554, 1294, 419, 435, 261, 25312, 260, 1794, 287, 6661, 285,
            260);
    assertThat(tokenizer.encode("Zürich’s ﬁne café — 泵 ☃"))
        .containsExactly(71875, 276, 268, 1399, 15924, 533, 507, 126267, 507, 126715);
    assertThat(tokenizer.encode("[SEP] [CLS]")).doesNotContain(1, 2);
  }

  @Test
  void theWordPieceTokenizerMatchesTheReferenceAndReadsAMarkerAsText() throws IOException {
    Tokenizer tokenizer = new WordPieceTokenizer(RealModels.pathOf(Models.RERANKER_VOCABULARY));
    assertThat(tokenizer.encode("Acme's K40 costs $1,299.50 (2019)."))
        .containsExactly(
            9353, 4168, 1005, 1055, 1047, 12740, 5366, 1002, 1015, 1010, 25926, 1012, 2753, 1006,
            10476, 1007, 1012);
    assertThat(tokenizer.encode("Zürich’s ﬁne café — 泵 ☃"))
        .containsExactly(10204, 1521, 1055, 1984, 2638, 7668, 1517, 100, 100);
    assertThat(tokenizer.encode("[SEP] [CLS]")).doesNotContain(101, 102);
  }

  @Test
  void theReaderGivesARowForThePairAndOneForEachTokenOfTheClaim() {
    States states =
        models.reader().read(PUMPS, List.of("Acme's", "pumps", "work."), Pages.ampleTime());

    assertThat(states.wordOfToken()).containsExactly(0, 0, 0, 1, 2, 2);
    assertThat(states.rows()).hasNumberOfRows(7);
  }

  private float[] logits(String premise, String claim) {
    return models.reader().read(premise, List.of(claim.split(" ")), Pages.ampleTime()).logits();
  }

  private float relevance(String query, String text) {
    return (float) models.reranker().relevance(query, text, Pages.ampleTime());
  }
}
