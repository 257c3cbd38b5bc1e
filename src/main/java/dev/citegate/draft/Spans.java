package dev.citegate.draft;

import dev.citegate.draft.cite.Cited;
import dev.citegate.draft.markdown.Block;
import dev.citegate.draft.markdown.Traced;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Gives each span's sources to the sentences that it touches, and to no others. */
final class Spans {
  /** More spans on one sentence are left out, so that the work stays linear. */
  private static final int MOST_ON_A_SENTENCE = 50;

  private Spans() {}

  /** Returns how many of the spans touch no sentence. */
  static int cite(List<CitedSpan> spans, String written, Traced tidy, List<Stretch> stretches) {
    int[] offsets =
        IntStream.rangeClosed(0, written.length())
            .filter(
                at ->
                    at == 0
                        || at == written.length()
                        || !Character.isSurrogatePair(written.charAt(at - 1), written.charAt(at)))
            .toArray();
    List<Integer> ends = stretches.stream().map(each -> each.end).toList();
    int idle = 0;
    for (CitedSpan span : spans) {
      int start = tidy.indexOf(offsets[span.start()]);
      int end = tidy.indexOf(offsets[span.end()]);
      // A block of text may open with the full stop of the sentence before it.
      int word = start;
      while (word < end && !Character.isLetterOrDigit(tidy.text().charAt(word))) {
        word++;
      }
      start = word < end ? word : start;
      int found = Collections.binarySearch(ends, start + 1);
      boolean touches = false;
      for (int at = found >= 0 ? found : -found - 1;
          at < ends.size() && stretches.get(at).start < end;
          at++) {
        Stretch stretch = stretches.get(at);
        if (stretch.block.kind() != Block.Kind.HEADING
            && stretch.citations.size() < MOST_ON_A_SENTENCE) {
          stretch.cite(start, end, new Cited(span.sourceIndexes(), List.of()));
          touches = true;
        }
      }
      idle += touches ? 0 : 1;
    }
    return idle;
  }
}
