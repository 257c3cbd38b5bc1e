package dev.citegate.extract.html;

import dev.citegate.extract.html.css.Tags;
import dev.citegate.extract.text.Shift;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/**
 * Decides what raised or lowered text is, from what stands around it. A footnote mark becomes
 * {@code [5]}, an exponent {@code ⁶}, and raised cents {@code .99}. Where a number could be a mark
 * or an exponent it stays raised, as the reader sees it.
 */
final class ShiftSpeller {
  /** What the markup says of raised text. */
  enum Hint {
    NONE,
    NOTE,
    PRICE
  }

  /** How much of the text before and after it is looked at. */
  static final int REACH = 24;

  /** Anything longer is small print. */
  private static final int LONGEST = 40;

  private static final String ONE_MARK =
      "(?:\\d{1,3}[a-z]?(?: ?[-–] ?\\d{1,3})?|[a-z]|[ivx]{1,4}|[*†‡§¶#]{1,3})";
  private static final Pattern MARKS =
      Pattern.compile("\\(?" + ONE_MARK + "(?:[,; ] ?" + ONE_MARK + ")*,?\\)?");
  private static final Pattern OPEN_LIST = Pattern.compile("[\\[(][\\d,;– -]*$");
  private static final Pattern MARK_BREAK = Pattern.compile("[(),;] ?|(?<![-–]) (?![-–])");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,3}");
  private static final Pattern EXPRESSION =
      Pattern.compile(
          "[-+−–(]*(?:\\d[\\d.]*\\p{L}?|\\p{L}{1,2})?(?: ?[-+−–/*×()]+ ?(?:\\d[\\d.]*\\p{L}?|\\p{L}{1,2})?)*");
  private static final Pattern SIGNED = Pattern.compile("[-+−–]\\d*|\\d[-+−–]");
  private static final Pattern ORDINAL = Pattern.compile("st|nd|rd|th|e|er|re|o");

  private static final Pattern MONEY =
      Pattern.compile("(?:\\p{Sc}|\\b(?:USD|EUR|GBP|CHF)) ?\\d[\\d,]*$");
  private static final Pattern CURRENCY_AFTER = Pattern.compile("\\h*(?:\\p{Sc}|EUR|USD|kr|zł)");
  private static final Pattern WHOLE_AMOUNT = Pattern.compile("(?<![\\d.])\\d[\\d,]*\\.?$");

  /** What prices end in, and footnotes seldom reach. */
  private static final Pattern USUAL_CENTS = Pattern.compile("00|[2-9][059]|9\\d");

  /** Years and grouped or decimal sums of money are not raised to a power. */
  private static final Pattern NO_BASE =
      Pattern.compile(
          "(?:(?<![\\d.])(?:1[5-9]\\d\\d|20(?!48)\\d\\d)|\\d,\\d{3}|\\p{Sc} ?(?!10$)[\\d.]+)$");

  /** A number, one letter, a unit or function, a product such as "mc", or a sum in brackets. */
  private static final Pattern BASE =
      Pattern.compile(
          """
          (?:\\d|(?<![\\p{L}'’])(?:[\\p{IsLatin}\\p{IsGreek}µ]|(?!(?:a[mnst]|b[ey]|do|go|[hmw]e|i[fst]|my|no|o[fnr]|so|to|u[ps])$)\
          [a-zπµμ]{2}|mol|sin|cos|tan|log|sec|[Hh]z|(?:met(?:re|er)|inche|mile)s?)|\
          [-+−=/×*^][^()]*\\)|\\(\\w\\))$""");

  private static final Pattern ELEMENT_SYMBOL =
      Pattern.compile("(?![AI] |I[nft]\\b|A[stn]\\b|[BHW]e\\b|No\\b)[A-Z](?:[a-z]?\\b|[A-Z])");

  /** Powers of these are common enough to outweigh a note of the same number. */
  private static final Pattern USUAL_BASE = Pattern.compile("(?:\\D|(?<![\\d.,])(?:10|\\d))$");

  /** The raised numbers that open a paragraph, as those of footnotes do. */
  private final Set<String> noteLabels = new HashSet<>();

  /** The highest footnote number so far. The one after it is likely to be a mark too. */
  private int lastMark;

  ShiftSpeller(Element page) {
    for (Element raised : page.getElementsByTag("sup")) {
      Node before = raised.previousSibling();
      Element parent = raised.parent();
      boolean opens =
          before == null
              ? parent != null && Tags.isBlock(parent.normalName())
              : before.nameIs("br");
      if (opens && raised.childNodeSize() == 1 && raised.firstChild() instanceof TextNode label) {
        noteLabels.add(label.text().strip());
      }
    }
  }

  /** The text as it is to be written. {@code before} ends in a space if a space stands there. */
  String write(String text, Shift shift, Hint hint, String before, String after) {
    if (text.startsWith("[") || (hint == Hint.NOTE && OPEN_LIST.matcher(before).find())) {
      return text;
    }
    String written =
        text.length() > LONGEST
            ? text
            : shift == Shift.LOWERED
                ? lowered(text, before, after)
                : raised(text, hint, before, after);
    // Whatever else it is, it is no part of the number before it.
    return before.matches(".*\\d") && written.matches("[0-9].*") ? shift.write(text) : written;
  }

  /** In a name such as CO2 the digits are left as people type them. */
  private static String lowered(String text, String before, String after) {
    boolean besideNumber = before.matches(".*[\\d/⁄]") || after.matches("(?s)\\d.*");
    return besideNumber && EXPRESSION.matcher(text).matches() ? Shift.LOWERED.write(text) : text;
  }

  private String raised(String text, Hint hint, String before, String after) {
    boolean marks = MARKS.matcher(text).matches();
    boolean afterDigit = before.matches(".*\\d");
    if (hint == Hint.NOTE) {
      return marks ? marks(text) : "[" + text + "]";
    }
    if (isCents(text, hint, before, after)) {
      return afterDigit ? "." + text : text;
    }
    if (text.equals("TM")) {
      return "™";
    }
    if ((afterDigit && ORDINAL.matcher(text).matches()) || isAbbreviation(text, before)) {
      return text;
    }
    if (isExponent(text, before, after)) {
      return Shift.RAISED.write(text);
    }
    return marks ? marks(text) : text;
  }

  /** As in "No" and "Mme". */
  private static boolean isAbbreviation(String text, String before) {
    return before.matches(".*\\b[A-Zn]") && text.matches("[ocrt]|[a-z]{2,}");
  }

  private boolean isCents(String text, Hint hint, String before, String after) {
    if (!text.matches("\\d\\d") || !WHOLE_AMOUNT.matcher(before).find()) {
      return false;
    }
    boolean money =
        MONEY.matcher(before.replaceFirst("\\.$", "")).find()
            || CURRENCY_AFTER.matcher(after).lookingAt();
    return hint == Hint.PRICE
        || (money && USUAL_CENTS.matcher(text).matches() && !isExpectedMark(text));
  }

  private boolean isExponent(String text, String before, String after) {
    if (!EXPRESSION.matcher(text).matches() || text.equals("*")) {
      return false;
    }
    boolean number = NUMBER.matcher(text).matches();
    if (number && after.matches("(?s)[/⁄].*")) {
      return true;
    }
    if (before.isEmpty() || before.matches(".*[ (\\[]")) {
      return number && ELEMENT_SYMBOL.matcher(after).lookingAt();
    }
    if (SIGNED.matcher(text).matches()) {
      return true;
    }
    // Tables letter their notes.
    boolean note =
        text.matches("\\d+ ?[-–] ?\\d+") || (before.matches(".*\\d") && text.matches("[a-d]"));
    boolean cents = text.matches("\\d\\d") && !isExpectedMark(text) && MONEY.matcher(before).find();
    if (number && isExpectedMark(text) && !USUAL_BASE.matcher(before).find()) {
      return false;
    }
    return !note && BASE.matcher(before).find() && (cents || !NO_BASE.matcher(before).find());
  }

  private boolean isExpectedMark(String number) {
    return noteLabels.contains(number)
        || (lastMark > 0 && Integer.parseInt(number) == lastMark + 1);
  }

  private String marks(String text) {
    StringBuilder marks = new StringBuilder();
    for (String mark : MARK_BREAK.split(text, -1)) {
      if (NUMBER.matcher(mark).matches()) {
        lastMark = Math.max(lastMark, Integer.parseInt(mark));
      }
      marks.append(mark.isEmpty() ? "" : "[" + mark + "]");
    }
    return marks.toString();
  }
}
