package dev.citegate.model.onnx;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** BERT's uncased tokenizer, from a {@code vocab.txt}: the longest known piece first. */
final class WordPieceTokenizer implements Tokenizer {
  private static final int UNKNOWN = 100;
  private static final int LONGEST_WORD = 100;
  private static final String CONTINUATION = "##";
  private static final Pattern DROPPED = Pattern.compile("[\\p{Mn}\\p{Cf}\\p{Cc}\\uFFFD&&[^\\s]]");
  private static final Pattern WORD =
      Pattern.compile("[\\p{Punct}\\p{P}\\p{IsHan}]|[^\\p{Punct}\\p{P}\\p{IsHan}\\p{Z}\\p{Cc}]+");

  private final Map<String, Integer> pieces = new HashMap<>();

  WordPieceTokenizer(Path file) throws IOException {
    int id = 0;
    for (String piece : Files.readAllLines(file)) {
      pieces.put(piece, id++);
    }
  }

  @Override
  public int[] encode(String text) {
    String plain = DROPPED.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
    return WORD.matcher(plain.toLowerCase(Locale.ROOT))
        .results()
        .flatMapToInt(word -> cut(word.group()))
        .toArray();
  }

  private IntStream cut(String word) {
    if (word.length() > LONGEST_WORD) {
      return IntStream.of(UNKNOWN);
    }
    IntStream.Builder ids = IntStream.builder();
    int start = 0;
    int end = word.length();
    while (start < end) {
      Integer id = pieces.get((start == 0 ? "" : CONTINUATION) + word.substring(start, end));
      if (id == null) {
        end--;
      } else {
        ids.add(id);
        start = end;
        end = word.length();
      }
    }
    return start == word.length() ? ids.build() : IntStream.of(UNKNOWN);
  }
}
