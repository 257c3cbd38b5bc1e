package dev.citegate.cli.problem;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds the places of a text's offsets. */
final class Lines {
  private final String text;

  /** In code points, as a report's offsets are. */
  private final int[] starts;

  Lines(String text) {
    this.text = text;
    int[] all = text.codePoints().toArray();
    this.starts =
        IntStream.rangeClosed(0, all.length)
            .filter(
                at ->
                    at == 0
                        || all[at - 1] == '\n'
                        || (all[at - 1] == '\r' && (at == all.length || all[at] != '\n')))
            .toArray();
  }

  Place of(int start, int end) {
    int first = lineOf(start);
    int last = lineOf(end);
    return new Place(first + 1, start - starts[first] + 1, last + 1, end - starts[last] + 1);
  }

  /** Where the first of these stands that is there and not as the start of a longer address. */
  Place ofFirst(String... wordings) {
    for (String words : wordings) {
      int at = words.isEmpty() ? -1 : text.indexOf(words);
      while (at >= 0 && goesOn(at + words.length())) {
        at = text.indexOf(words, at + 1);
      }
      if (at >= 0) {
        int start = text.codePointCount(0, at);
        return of(start, start + words.codePointCount(0, words.length()));
      }
    }
    return Place.START;
  }

  private boolean goesOn(int at) {
    return at < text.length()
        && (Character.isLetterOrDigit(text.charAt(at)) || "/-".indexOf(text.charAt(at)) >= 0);
  }

  private int lineOf(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 2;
  }
}
