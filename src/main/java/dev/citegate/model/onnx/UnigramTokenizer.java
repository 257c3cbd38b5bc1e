package dev.citegate.model.onnx;

import dev.citegate.json.Json;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * SentencePiece's unigram tokenizer, from a {@code tokenizer.json}: each word is cut into its most
 * probable pieces.
 */
final class UnigramTokenizer implements Tokenizer {
  private static final char WORD_START = '▁';

  /** The marker for characters that the vocabulary lacks. */
  private static final int UNKNOWN = 3;

  private static final double UNKNOWN_SCORE = -100;
  private static final Pattern SPACES =
      Pattern.compile("[\\s\\p{Z}\\u200B-\\u200F\\uFEFF\\uFFFD▁]+");

  private record Piece(int id, float score) {}

  private final Map<String, Piece> pieces = new HashMap<>();
  private final int longestPiece;

  UnigramTokenizer(Path file) {
    try (JsonParser json = Json.MAPPER.createParser(file)) {
      while (json.nextToken() != null
          && !(json.isExpectedStartArrayToken()
              && "vocab".equals(json.streamReadContext().getParent().currentName()))) {
        // The tree of a whole file would take ten times the memory of what is kept.
      }
      for (int id = 0; json.nextToken() == JsonToken.START_ARRAY; id++) {
        String text = json.nextStringValue();
        json.nextToken();
        // Markers and raw bytes have no probability.
        if (json.getFloatValue() < 0) {
          pieces.put(text, new Piece(id, json.getFloatValue()));
        }
        json.nextToken();
      }
    }
    longestPiece = pieces.keySet().stream().mapToInt(String::length).max().orElseThrow();
  }

  @Override
  public int[] encode(String text) {
    return SPACES
        .splitAsStream(Normalizer.normalize(text, Normalizer.Form.NFKC))
        .filter(word -> !word.isEmpty())
        .flatMapToInt(word -> cut(WORD_START + word))
        .toArray();
  }

  private IntStream cut(String word) {
    double[] score = new double[word.length() + 1];
    int[] from = new int[word.length() + 1];
    int[] id = new int[word.length() + 1];
    Arrays.fill(score, 1, score.length, Double.NEGATIVE_INFINITY);
    for (int start = 0; start < word.length(); start++) {
      for (int end = start + 1; end <= Math.min(word.length(), start + longestPiece); end++) {
        Piece piece = pieces.get(word.substring(start, end));
        if (piece != null || end == start + 1) {
          double total = score[start] + (piece == null ? UNKNOWN_SCORE : piece.score());
          if (total > score[end]) {
            score[end] = total;
            from[end] = start;
            id[end] = piece == null ? UNKNOWN : piece.id();
          }
        }
      }
    }
    int[] ids = new int[word.length()];
    int first = ids.length;
    for (int end = word.length(); end > 0; end = from[end]) {
      boolean repeatsUnknown = id[end] == UNKNOWN && first < ids.length && ids[first] == UNKNOWN;
      if (!repeatsUnknown) {
        ids[--first] = id[end];
      }
    }
    return Arrays.stream(ids, first, ids.length);
  }
}
