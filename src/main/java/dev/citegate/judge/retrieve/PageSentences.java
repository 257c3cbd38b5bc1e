package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.text.Sentences;
import java.util.ArrayList;
import java.util.List;

/** Cuts a page's passages into the sentences that are ranked. */
final class PageSentences {
  private static final int MAX_SENTENCE_LENGTH = 1200;
  private static final int PIECE_LENGTH = 300;

  private PageSentences() {}

  /** Main content first. */
  static List<Sentence> of(Page page, List<Passage> passages) {
    var sentences = new ArrayList<Sentence>();
    for (boolean main : new boolean[] {true, false}) {
      for (int index = 0; index < passages.size(); index++) {
        Passage passage = passages.get(index);
        String text = passage.text();
        boolean continued = false;
        int start = 0;
        while (passage.main() == main && start < text.length()) {
          int limit = Math.min(text.length(), start + MAX_SENTENCE_LENGTH);
          int end =
              passage.kind() == Passage.Kind.TABLE_ROW ? limit : Sentences.end(text, start, limit);
          boolean cut = end == limit && limit < text.length();
          if (cut) {
            end = Sentences.wordEnd(text, start, start + PIECE_LENGTH);
          }
          sentences.add(
              new Sentence(page, sentences.size(), passage, index, start, end, !cut && !continued));
          continued = cut;
          start = end < text.length() && text.charAt(end) == ' ' ? end + 1 : end;
        }
      }
    }
    return sentences;
  }
}
