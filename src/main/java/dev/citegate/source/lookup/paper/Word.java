package dev.citegate.source.lookup.paper;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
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
      Pattern.compile("[.,;:?!\"'“”‘’«»()\\[\\]*_|{}—]|\\s[-–]");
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

  /** Equal, or long enough to differ by one slip, as "tumour" and "tumor" do. */
  static boolean alike(String one, String other) {
    return one.equals(other)
        || (Math.max(one.length(), other.length()) >= SHORTEST_MISSPELT
            && !Character.isDigit(one.charAt(0))
            && isWithin(1, one, other));
  }

  /** Too close to be called another word, though it may be one: "sulphur" and "sulfur". */
  static boolean resembles(String one, String other) {
    return alike(one, other)
        || (one.charAt(0) == other.charAt(0)
            && isWithin(one.length() > SHORTEST_MISSPELT ? 2 : 1, one, other));
  }

  /** A slip is a letter added, dropped or changed, or two in the wrong order. */
  private static boolean isWithin(int slips, String one, String other) {
    if (slips < Math.abs(one.length() - other.length())) {
      return false;
    }
    int at = Arrays.mismatch(one.toCharArray(), other.toCharArray());
    if (at < 0 || at == Math.min(one.length(), other.length())) {
      return true;
    }
    String ours = one.substring(at + 1);
    String theirs = other.substring(at + 1);
    boolean swapped = ours.indexOf(other.charAt(at)) == 0 && theirs.indexOf(one.charAt(at)) == 0;
    return isWithin(slips - 1, ours, theirs)
        || isWithin(slips - 1, ours, other.substring(at))
        || isWithin(slips - 1, one.substring(at), theirs)
        || (swapped && isWithin(slips - 1, ours.substring(1), theirs.substring(1)));
  }

  Word opening() {
    return new Word(text, written, true, afterColon);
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
