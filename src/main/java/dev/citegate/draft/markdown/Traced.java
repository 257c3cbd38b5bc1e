package dev.citegate.draft.markdown;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A text that was made from another, and knows where each of its characters stood in that one. */
public final class Traced {
  private final String text;

  /** They never go down. */
  private final int[] origins;

  private Traced(String text, int[] origins) {
    this.text = text;
    this.origins = origins;
  }

  public static Traced of(String text) {
    return new Traced(text, IntStream.range(0, text.length()).toArray());
  }

  public String text() {
    return text;
  }

  public int origin(int index) {
    return origins[index];
  }

  /** The first character that stood at {@code origin} or after it. */
  public int indexOf(int origin) {
    int low = 0;
    int high = origins.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (origins[middle] < origin) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /**
   * For one that was made from the text of {@code earlier}: traced back to where that came from.
   */
  public Traced through(Traced earlier) {
    return new Traced(text, Arrays.stream(origins).map(earlier::origin).toArray());
  }

  /** With what {@code replacement} writes in place of each match. */
  Traced rewritten(Pattern pattern, BiConsumer<MatchResult, Writer> replacement) {
    Matcher matches = pattern.matcher(text);
    if (!matches.find()) {
      return this;
    }
    Writer writer = writer();
    int at = 0;
    do {
      writer.copy(at, matches.start());
      replacement.accept(matches, writer);
      at = matches.end();
    } while (matches.find());
    return writer.copy(at, text.length()).finish();
  }

  Traced replaced(Pattern pattern, String replacement) {
    return rewritten(pattern, (found, out) -> out.put(replacement, found.start(), found.end()));
  }

  public Writer writer() {
    return new Writer();
  }

  /** Writes a new text from this one, from left to right. */
  public final class Writer {
    private final StringBuilder written = new StringBuilder();
    private final IntStream.Builder places = IntStream.builder();
    private int last;

    public Writer copy(int from, int to) {
      for (int at = from; at < to; at++) {
        add(text.charAt(at), at);
      }
      return this;
    }

    /** Writes {@code words} in place of a stretch. Their two ends are traced to its two ends. */
    public Writer put(String words, int from, int to) {
      for (int at = 0; at < words.length(); at++) {
        add(words.charAt(at), at == 0 ? from : Math.max(from, to - 1));
      }
      return this;
    }

    public Traced finish() {
      return new Traced(written.toString(), places.build().toArray());
    }

    private void add(char c, int at) {
      last = Math.max(last, origins[Math.clamp(at, 0, origins.length - 1)]);
      written.append(c);
      places.add(last);
    }
  }
}
