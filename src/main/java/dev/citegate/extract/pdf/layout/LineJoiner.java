package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.Glyph;
import dev.citegate.extract.pdf.text.PageText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Joins lines, and decides whether a hyphen at the end of one is the word's or the typesetter's.
 * The document's own spelling decides where it can, and English habit otherwise.
 */
final class LineJoiner {
  private static final String HYPHENS = "-‐‑";
  private static final int LONGEST_WORD = 40;
  private static final int LONGEST_ADDRESS = 300;
  private static final int MOST_WORDS_KEPT = 200_000;

  /** Words that start or end compounds, and are seldom a mere syllable of a longer word. */
  private static final Set<String> FIRST_PARTS =
      words(
          """
          well self non half cross high low long short full first second third two three four five \
          six seven eight nine twenty thirty forty fifty sixty seventy eighty ninety large small""");

  private static final Set<String> LAST_PARTS =
      words(
          """
          based known related specific oriented driven owned level scale term free friendly \
          dependent independent year old defined""");

  private static final Set<String> PREFIXES = words("over under with there where some every");

  /** Shorter words are syllables as often as not. */
  private static final int SHORTEST_PART = 4;

  private static final Pattern SHARED_ENDING = Pattern.compile("(?:and|or|to) [\\p{L}\\d]++-");
  private static final Pattern ADDRESS_START = Pattern.compile("(?:://|^\\(?www\\.|https?:$)");
  private static final Pattern ADDRESS_REST =
      Pattern.compile("[^ ]*?[/._=%#][\\w/]|(?:html?|pdf|php|com|org|net|gov|edu)\\b");

  /**
   * @param starts the offset of each line
   * @param hyphenBreaks the offsets at which the page has a hyphen and a new line within a word
   */
  record Joined(String text, List<Integer> starts, NavigableSet<Integer> hyphenBreaks) {}

  /** The words, and the pairs joined by a hyphen, that stand whole within a line. */
  private final Set<String> vocabulary = new HashSet<>();

  LineJoiner(List<PageText> pageTexts) {
    for (PageText pageText : pageTexts) {
      pageText.fragments().stream().map(Fragment::text).forEach(this::learn);
    }
  }

  Joined join(List<String> lines) {
    StringBuilder text = new StringBuilder();
    List<Integer> starts = new ArrayList<>();
    NavigableSet<Integer> hyphenBreaks = new TreeSet<>();
    for (String line : lines) {
      String end = text.substring(Math.max(0, text.length() - LONGEST_ADDRESS));
      String lastWord = end.substring(end.lastIndexOf(' ') + 1);
      if (isBrokenWord(lastWord, line)) {
        if (isTypesetters(lastWord, line)) {
          text.setLength(text.length() - 1);
        }
        hyphenBreaks.add(text.length());
      } else if (!text.isEmpty() && !runsOn(lastWord, line)) {
        text.append(' ');
      }
      starts.add(text.length());
      text.append(line);
    }
    return new Joined(text.toString(), starts, hyphenBreaks);
  }

  private boolean isBrokenWord(String word, String line) {
    int last = word.length() - 1;
    return last > 0
        && HYPHENS.indexOf(word.charAt(last)) >= 0
        && Character.isLetter(word.charAt(last - 1))
        && Character.isLetter(line.charAt(0))
        && (!sharesEnding(line) || vocabulary.contains(head(word) + tail(line)));
  }

  /** As in "pre- and post-war". */
  private static boolean sharesEnding(String line) {
    return SHARED_ENDING.matcher(line).lookingAt();
  }

  private boolean isTypesetters(String word, String line) {
    String head = head(word);
    String tail = tail(line);
    if (vocabulary.contains(head + "-" + tail) != vocabulary.contains(head + tail)) {
      return vocabulary.contains(head + tail);
    }
    boolean capitals = Character.isUpperCase(word.charAt(word.length() - 2));
    boolean sameCase =
        capitals
            ? line.length() > 1 && Character.isUpperCase(line.charAt(1))
            : LineText.startsLowerCase(line);
    // Typesetters do not break a word that has a hyphen already, except at one.
    boolean compound =
        word.lastIndexOf('-', word.length() - 2) > 0 || line.startsWith("-", tail.length());
    return sameCase
        && !compound
        && head.length() > 1
        && !ADDRESS_START.matcher(word).find()
        && (vocabulary.contains(head + tail)
            || !(FIRST_PARTS.contains(head) || LAST_PARTS.contains(tail) || areWords(head, tail)));
  }

  private boolean areWords(String head, String tail) {
    return head.length() >= SHORTEST_PART
        && tail.length() >= SHORTEST_PART
        && !PREFIXES.contains(head)
        && vocabulary.contains(head)
        && vocabulary.contains(tail);
  }

  /** No space follows a dash or slash that none precedes, nor falls within an address. */
  private static boolean runsOn(String word, String line) {
    char last = word.charAt(word.length() - 1);
    if (Glyph.isUnspaced(last) && Glyph.isUnspaced(line.charAt(0))) {
      return true;
    }
    if (ADDRESS_START.matcher(word).find() && "/._=?&#:".indexOf(last) >= 0) {
      return ADDRESS_REST.matcher(line).lookingAt();
    }
    return word.length() > 1 && "-‐‑–—/".indexOf(last) >= 0 && !sharesEnding(line);
  }

  /** The letters before a word's final hyphen. */
  private static String head(String word) {
    int start = word.length() - 1;
    while (start > 0 && Character.isLetter(word.charAt(start - 1))) {
      start--;
    }
    return word.substring(start, word.length() - 1).toLowerCase(Locale.ROOT);
  }

  private static String tail(String line) {
    return line.substring(0, endOfLetters(line, 0)).toLowerCase(Locale.ROOT);
  }

  /** A line's first and last words may be halves, so count only as parts of a pair. */
  private void learn(String line) {
    int previous = -1;
    for (int start = 0, end; start < line.length(); start = end + 1) {
      end = endOfLetters(line, start);
      boolean hyphenFollows = end < line.length() && HYPHENS.indexOf(line.charAt(end)) >= 0;
      if (end > start && end - start <= LONGEST_WORD && vocabulary.size() < MOST_WORDS_KEPT) {
        String word = line.substring(start, end).toLowerCase(Locale.ROOT);
        if (previous >= 0) {
          vocabulary.add(line.substring(previous, start - 1).toLowerCase(Locale.ROOT) + "-" + word);
        } else if (start > 0 && !hyphenFollows) {
          vocabulary.add(word);
        }
      }
      previous = hyphenFollows && end > start && end - start <= LONGEST_WORD ? start : -1;
    }
  }

  private static int endOfLetters(String text, int start) {
    int end = start;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
