package dev.citegate.extract.cellformat;

import dev.citegate.extract.cellformat.Section.Condition;
import dev.citegate.extract.cellformat.Token.Kind;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A number format, which has a section each for positive numbers, negative ones, zero and text. */
public final class CellFormat {
  /**
   * What a cell shows.
   *
   * @param colour the name that the format gives, such as {@code red} or {@code color10}, or empty
   */
  public record Shown(String text, String colour) {}

  private static final int NUMBER_SECTIONS = 3;
  private static final String SIGNED = ".*[-−(].*";
  private static final Condition NEGATIVE = new Condition("<", 0);

  private final List<Section> forNumbers;
  private final @Nullable Section forText;
  private final boolean from1904;

  /** With {@code from1904}, dates count from 1904, as in old workbooks for the Mac. */
  public CellFormat(String code, boolean from1904) {
    List<Section> sections = Section.parse(code.isBlank() ? "General" : code);
    boolean endsInText = sections.size() > NUMBER_SECTIONS || sections.getLast().has(Kind.TEXT);
    forText = endsInText ? sections.getLast() : null;
    forNumbers =
        sections.subList(0, Math.min(NUMBER_SECTIONS, sections.size() - (endsInText ? 1 : 0)));
    this.from1904 = from1904;
  }

  public Shown show(String text) {
    if (forText == null) {
      return new Shown(text, "");
    }
    // A format may repeat the text a hundred times, which says no more than once does.
    int first = forText.tokens.indexOf(new Token(Kind.TEXT, "@"));
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < forText.tokens.size(); i++) {
      Token token = forText.tokens.get(i);
      shown.append(i == first ? text : token.is(Kind.TEXT) ? "" : token.text());
    }
    return new Shown(shown.toString(), forText.colour);
  }

  /** {@code value} is finite. */
  public Shown show(double value) {
    for (int i = 0; i < forNumbers.size(); i++) {
      Condition condition = conditionOf(i);
      if (condition == null || condition.holds(value)) {
        return new Shown(spell(i, value), forNumbers.get(i).colour);
      }
    }
    return new Shown(Digits.general(value), "");
  }

  /** Null for a section that takes whatever the earlier ones leave. */
  private @Nullable Condition conditionOf(int index) {
    Condition own = forNumbers.get(index).condition;
    if (own != null || index == forNumbers.size() - 1) {
      return own;
    }
    return index == 1 ? NEGATIVE : new Condition(forNumbers.size() == 2 ? ">=" : ">", 0);
  }

  private String spell(int index, double value) {
    Section section = forNumbers.get(index);
    if (isDate(section)) {
      return Dates.spell(section, value, from1904);
    }
    String unsigned = Digits.spell(section, Math.abs(value));
    boolean showsValue = section.has(Kind.DIGIT) || section.has(Kind.GENERAL);
    return value < 0
            && showsValue
            && !showsSign(index)
            && !unsigned.equals(Digits.spell(section, 0))
        ? "-" + unsigned.stripLeading()
        : unsigned;
  }

  /** Whether the section has its own way to tell of a negative number, or means not to. */
  private boolean showsSign(int index) {
    Section section = forNumbers.get(index);
    Condition condition = conditionOf(index);
    String marks = marksOf(section);
    boolean forNegatives =
        condition == null
            ? index == 1 && forNumbers.getFirst().condition == null
            : condition.isOnlyForNegatives();
    // What stands beside positive numbers too, such as the hyphen of "t-km", is no sign.
    boolean own = index == 0 || !marks.equals(marksOf(forNumbers.getFirst()));
    boolean signed = own && marks.matches(SIGNED);
    if (!forNegatives) {
      return index > 0 && signed;
    }
    // Text has no red, so a loss that only its colour tells from a gain needs a minus sign.
    boolean meantUnsigned = section.condition == null && section.colour.isEmpty();
    return meantUnsigned
        || signed
        || (!marks.isEmpty()
            && forNumbers.stream().filter(other -> marksOf(other).equals(marks)).count() == 1);
  }

  private static String marksOf(Section section) {
    return section.tokens.stream()
        .filter(token -> token.is(Kind.LITERAL))
        .map(token -> token.text().strip())
        .collect(Collectors.joining());
  }

  private static boolean isDate(Section section) {
    return section.has(Kind.DATE) || section.has(Kind.ELAPSED) || section.has(Kind.AM_PM);
  }
}
