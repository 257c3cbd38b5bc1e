package dev.citegate.text;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells a full stop that ends a sentence from one that ends an abbreviation. In doubt it ends none:
 * two sentences that are joined can cost a verdict, but half of one can lose its "not".
 */
final class Stops {
  /** These lead up to a name or an example, so they end no sentence. */
  private static final Set<String> LEADING =
      words(
          """
          mr mrs ms mx messrs mme mlle sra dr drs prof rev revd fr msgr hon rt pres gov sen sens rep
          reps amb atty supt insp det const ofc dep asst assoc gen brig maj col lt lieut capt cmdr
          cdr adm sgt cpl pvt spc cllr vs v cf viz e.g i.e eg ie approx ca incl excl esp resp bzw""");

  /** These may also end one, as "Inc." does. */
  private static final Set<String> TRAILING =
      words(
          """
          st ste mt ft jr sr esq inc ltd co corp bros plc pty dept univ inst assn natl intl govt ave
          blvd rd al etc est ed eds jan feb mar apr jun jul aug sep sept oct nov dec calif fla""");

  /** These are abbreviations before a number, and may be words elsewhere. */
  private static final Set<String> COUNTING =
      words(
          """
          no nos nr vol vols fig figs pp art arts sec sect para paras ch chap eq eqs tab ref refs ver
          rs tel ext op pt avg min max""");

  /** With a capital, these open a sentence and are no part of a name. */
  private static final Set<String> OPENERS =
      words(
          """
          the a an it its this that these those he she they we i you his her their our my your there
          here in on at by for from with without as after before during since until if when while
          although though because but and or so yet however also then thus therefore meanwhile
          moreover furthermore instead still today now some many most all both each other another
          such what which who why how where despite according nobody none not one to under""");

  /** No sentence ends one name after these. */
  private static final Set<String> BEFORE_A_SUBJECT =
      words("that when if whether because while although unless");

  private static final Pattern DOTTED = Pattern.compile("(?:\\p{L}{1,2}\\.)+\\p{L}");
  private static final Pattern SHORT_NAME = Pattern.compile("\\p{Lu}\\p{Ll}{1,4}");
  private static final Pattern CONSONANTS =
      Pattern.compile("[A-Z&&[^AEIOUY]][a-z&&[^aeiouy]]{2,4}");
  private static final Pattern ITEM_NUMBER = Pattern.compile("\\d{1,2}(?:\\.\\d{1,2})*|[IVX]{1,4}");
  private static final int LONGEST_WORD = 16;

  private Stops() {}

  /**
   * For the sign at {@code stop}, in a sentence from {@code start}, with a word at {@code next}.
   */
  static boolean ends(String text, int start, int stop, int next) {
    int from = wordStart(text, start, stop);
    String word = text.substring(from, stop);
    String lower = word.toLowerCase(Locale.ROOT);
    boolean opener = isOpener(text, next);
    if (text.charAt(stop) != '.') {
      // As in "that Yahoo! Japan runs it".
      boolean inAName = from > start && next == stop + 2 && isCapital(text, from);
      return opener || !inAName || text.charAt(stop) == '?';
    }
    boolean isAcronym = word.length() > 1 && word.equals(word.toUpperCase(Locale.ROOT));
    if ((LEADING.contains(lower) && !isAcronym && !word.equals("V") && !word.equals("ms"))
        || (from == start && ITEM_NUMBER.matcher(word).matches())) {
      return false;
    }
    if (COUNTING.contains(lower)) {
      return Character.isLetter(text.charAt(next))
          ? opener || Character.isLowerCase(word.charAt(0)) || from == start
          : !Character.isDigit(text.charAt(next));
    }
    boolean abbreviates =
        (word.length() == 1 && Character.isLetter(word.charAt(0)))
            || (TRAILING.contains(lower) && !isAcronym)
            || DOTTED.matcher(word).matches()
            || CONSONANTS.matcher(word).matches()
            || (SHORT_NAME.matcher(word).matches() && opensAClause(text, start, from));
    return opener || !abbreviates;
  }

  private static boolean opensAClause(String text, int start, int word) {
    return word > start + 1
        && BEFORE_A_SUBJECT.contains(text.substring(wordStart(text, start, word - 1), word - 1));
  }

  static boolean isOpener(String text, int at) {
    int from = "\"“'‘".indexOf(text.charAt(at)) >= 0 ? at + 1 : at;
    int to = from;
    while (to < text.length() && to - from < LONGEST_WORD && Character.isLetter(text.charAt(to))) {
      to++;
    }
    boolean alone = to < text.length() && " ,'’".indexOf(text.charAt(to)) >= 0;
    return alone
        && to > from
        && isCapital(text, from)
        && OPENERS.contains(
            Character.toLowerCase(text.charAt(from)) + text.substring(from + 1, to));
  }

  private static int wordStart(String text, int floor, int end) {
    int start = end;
    while (start > floor && end - start < LONGEST_WORD && isInAWord(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  private static boolean isInAWord(char c) {
    return Character.isLetterOrDigit(c) || ".&'’/°".indexOf(c) >= 0;
  }

  private static boolean isCapital(String text, int at) {
    return Character.isUpperCase(text.charAt(at));
  }

  static Set<String> words(String list) {
    return Set.of(list.split("\\s+"));
  }
}
