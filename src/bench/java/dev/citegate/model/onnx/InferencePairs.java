package dev.citegate.model.onnx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Pairs of texts cut to a number of tokens, for benchmarks outside this package. */
public final class InferencePairs {
  private static final int MARKERS = 3;

  /** {@code tokens} is the sequence that the model reads for the pair. */
  public record Pair(String premise, String claim, List<Integer> tokens) {}

  private final Tokenizer tokenizer =
      new UnigramTokenizer(RealModels.pathOf(Models.INFERENCE_VOCABULARY));

  public static Map<String, String> model() {
    ModelFile weights = Models.INFERENCE_WEIGHTS;
    return Map.of("repository", weights.repository(), "revision", weights.revision());
  }

  /** With as many of the text's words as fit in {@code length} tokens. */
  public Pair of(String text, String claim, int length) {
    int room = length - MARKERS - tokenizer.encode(claim).length;
    String premise = "";
    for (String word : text.split(" ", -1)) {
      if (tokenizer.encode(premise + " " + word).length > room) {
        break;
      }
      premise = (premise + " " + word).strip();
    }
    var model = new Deberta();
    var tokens = new ArrayList<>(List.of(model.startMarker()));
    for (String part : List.of(premise, claim)) {
      Arrays.stream(tokenizer.encode(part)).forEach(tokens::add);
      tokens.add(model.separator());
    }
    return new Pair(premise, claim, tokens);
  }
}
