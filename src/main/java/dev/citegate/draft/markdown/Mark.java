package dev.citegate.draft.markdown;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One citation in an answer, by labels or by a URL. With neither, it is a tag such as "[dead
 * link]", which is dropped as a citation is.
 *
 * @param wordsEnd where the words end that a link adds to its sentence, after the bracket at {@code
 *     start}; equal to {@code start} for a mark that only cites
 */
public record Mark(int start, int wordsEnd, int end, List<String> labels, @Nullable String url) {
  public static Mark labelled(int start, int end, List<String> labels) {
    return new Mark(start, start, end, labels, null);
  }

  public static Mark bare(int start, int end, String url) {
    return new Mark(start, start, end, List.of(), url);
  }

  public boolean cites() {
    return url != null || !labels.isEmpty();
  }

  public boolean hasWords() {
    return wordsEnd > start;
  }

  public Mark withWordsTo(int closingBracket) {
    return new Mark(start, closingBracket, end, labels, url);
  }
}
