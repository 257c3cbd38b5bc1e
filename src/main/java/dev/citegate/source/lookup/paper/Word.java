package dev.citegate.source.lookup.paper;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;

/**
 * A word of a reference, less what styles differ in: case, accents and apostrophes. Small words are
 * left out.
 *
 * @param written as it stood
 * @param opens whether punctuation comes before it, as before a title
 * @param afterColon as a subtitle is
 */
record Word(String text, String written, boolean opens, boolean afterColon) {
  private static final Pattern WORD =
      Pattern.compile("\\p{IsGreek}|[\\p{L}\\p{M}&&\\P{IsGreek}]++(?:['’]\\p{L}++)?|\\d++");
  private static final Pattern PUNCTUATION =
      Pattern.compile("[.,;:?!\"'“”‘’«»()\\[\\]*_|—]|\\s[-–]");
  private static final Set<String> NEGATIONS = Set.of("no", "not");
  private static final int SHORTEST_MISSPELT = 5;

  static List<Word> of(String written) {
    String text = Normalizer.normalize(written, Normalizer.Form.NFKC);
    var words = new ArrayList<Word>();
    boolean opens = true;
    boolean afterColon = false;
    int end = 0;
    for (Matcher word = WORD.matcher(text); word.find(); end = word.end()) {
      opens |= PUNCTUATION.matcher(text).region(end, word.start()).find();
      afterColon |= text.startsWith(":", end);
      String folded = fold(word.group());
      if (!EnglishAnalyzer.ENGLISH_STOP_WORDS_SET.contains(folded) || NEGATIONS.contains(folded)) {
        words.add(new Word(folded, word.group(), opens, afterColon));
        opens = false;
        afterColon = false;
      }
    }
    return words;
  }

  static List<String> texts(String written) {
    return of(written).stream().map(Word::text).toList();
  }

  /** Equal, or long enough to differ by one letter, as "tumour" and "tumor" do. */
  static boolean alike(String one, String other) {
    if (one.equals(other)) {
      return true;
    }
    int shorter = Math.min(one.length(), other.length());
    int longer = Math.max(one.length(), other.length());
    if (longer < SHORTEST_MISSPELT || longer - shorter > 1 || Character.isDigit(one.charAt(0))) {
      return false;
    }
    int same = 0;
    while (same < shorter && one.charAt(same) == other.charAt(same)) {
      same++;
    }
    int rest = longer - same - 1;
    return one.regionMatches(one.length() - rest, other, other.length() - rest, rest);
  }

  boolean isNumber() {
    return Character.isDigit(text.charAt(0));
  }

  /** Capitalised, and more than initials. */
  boolean couldBeAName() {
    boolean initials = written.length() <= 3 && written.equals(written.toUpperCase(Locale.ROOT));
    return Character.isUpperCase(written.charAt(0)) && !initials;
  }

  private static String fold(String word) {
    char first = Character.toLowerCase(word.charAt(0));
    if (first >= 'α' && first <= 'ω') {
      String name = Character.getName(first).toLowerCase(Locale.ROOT);
      return name.substring(name.lastIndexOf(' ') + 1);
    }
    char[] folded = new char[4 * word.length()];
    int length = ASCIIFoldingFilter.foldToASCII(word.toCharArray(), 0, folded, 0, word.length());
    return new String(folded, 0, length).replace("'", "").toLowerCase(Locale.ROOT);
  }
}
