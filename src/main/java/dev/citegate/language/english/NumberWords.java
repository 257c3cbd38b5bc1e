package dev.citegate.language.english;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a number that is spelt out, such as "twenty-five" or "two hundred and fifty". */
final class NumberWords {
  static final Map<String, Double> SCALES =
      Map.ofEntries(
          Map.entry("dozen", 12.0),
          Map.entry("hundred", 1e2),
          Map.entry("thousand", 1e3),
          Map.entry("k", 1e3),
          Map.entry("million", 1e6),
          Map.entry("billion", 1e9),
          Map.entry("bn", 1e9),
          Map.entry("trillion", 1e12));

  private static final List<String> SMALL =
      List.of(
          """
          zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
          fifteen sixteen seventeen eighteen nineteen"""
              .split("\\s+"));
  private static final List<String> TENS =
      List.of("twenty thirty forty fifty sixty seventy eighty ninety".split(" "));

  /** A number, and the index of the first word after it. */
  record Found(double value, int end) {}

  private NumberWords() {}

  /**
   * Scale words at the end are left unread, as they are after digits, since they show how far the
   * number is rounded: "two hundred and fifty million" gives 250.
   */
  static @Nullable Found read(List<Word> words, int start) {
    Found first = belowHundred(words, start);
    if (first == null) {
      return null;
    }
    boolean opensRange = start > 0 && wordAt(words, start - 1).equals("between");
    double closedGroups = 0;
    double group = first.value();
    double previousScale = Double.POSITIVE_INFINITY;
    double unreadScale = 1;
    int end = first.end();
    int at = end;
    while (SCALES.containsKey(wordAt(words, at)) && !wordAt(words, at).equals("dozen")) {
      double scale = SCALES.getOrDefault(wordAt(words, at++), 1.0);
      if (group == 0 || (scale == 100 ? group >= 100 : scale >= previousScale)) {
        // "One million and two million" are two numbers.
        return first;
      }
      group *= scale;
      unreadScale *= scale;
      if (scale > 100) {
        closedGroups += group;
        group = 0;
        previousScale = scale;
      }
      boolean joined = !opensRange && wordAt(words, at).equals("and");
      Found more = belowHundred(words, joined ? at + 1 : at);
      if (more != null) {
        group += more.value();
        unreadScale = 1;
        end = more.end();
        at = end;
      }
    }
    return new Found((closedGroups + group) / unreadScale, end);
  }

  private static @Nullable Found belowHundred(List<Word> words, int start) {
    String word = wordAt(words, start);
    String following = wordAt(words, start + 1);
    if (TENS.contains(word)) {
      int tens = 20 + 10 * TENS.indexOf(word);
      int ones = SMALL.indexOf(following);
      return ones > 0 && ones < 10 ? new Found(tens + ones, start + 2) : new Found(tens, start + 1);
    }
    // "One of the largest" counts nothing.
    boolean pronoun = word.equals("one") && following.equals("of");
    return SMALL.contains(word) && !pronoun ? new Found(SMALL.indexOf(word), start + 1) : null;
  }

  private static String wordAt(List<Word> words, int index) {
    return index < words.size() ? words.get(index).lower() : "";
  }
}
