package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage.Cell;
import dev.citegate.language.Figure;
import dev.citegate.language.detect.Languages;
import dev.citegate.text.Labels;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts a table row into one sentence, with each figure at its true value: "149,351" in a table of
 * thousands of dollars becomes "$149.351 million", and "(378)" a loss.
 */
final class RowWording {
  private static final int MAX_CELLS = 28;
  private static final Pattern AMOUNT =
      Pattern.compile(
          "(?<before>[-−(\\p{Sc} ]{0,4})(?<digits>\\d{1,3}(?:,\\d{3}){1,5}|\\d{1,15})(?<decimals>\\.\\d{1,9})?(?<after>[ )%\\p{Sc}]{0,4})");
  private static final Pattern SEPARATOR = Pattern.compile("(?<=\\d)[.,](?=\\d)");
  private static final Pattern ONE_NUMBER =
      Pattern.compile("\\W{0,3}\\d++(?:\\.\\d{3}){0,5}(?:,\\d++)?\\D{0,9}");
  private static final Pattern YEAR = Pattern.compile(".*(?<!\\d)(?:19|20)\\d\\d");

  /** A table's scale does not reach what is headed so. */
  private static final Pattern UNSCALED =
      Pattern.compile(
          "(?i)%|\\b(?:eps|number|count|id|code|rank|rate|ratio|percent\\w*)$|\\b(?:per|number of)\\b"
              + "|^(?:(?:fiscal |financial )?year(?: end(?:ed|ing)\\b.*)?|notes?|no\\.)$");

  /** A scale of money does not reach these either. */
  private static final Pattern COUNTED =
      Pattern.compile("(?i)(?:total )?(?:employees|headcount|shops|stores|branches)");

  private RowWording() {}

  static String of(List<Cell> cells, TableNotation notation) {
    Cell key = cells.getFirst();
    List<String> facts =
        cells.stream()
            .skip(1)
            .filter(cell -> !cell.text().isEmpty())
            .limit(MAX_CELLS)
            .map(cell -> fact(key.text(), Labels.label(cell.header()), cell.text(), notation))
            .toList();
    return Labels.closed(key.text() + ": " + String.join("; ", facts));
  }

  private static String fact(String subject, String header, String cell, TableNotation notation) {
    String text =
        notation.decimalComma() && ONE_NUMBER.matcher(cell).matches()
            ? SEPARATOR.matcher(cell).replaceAll(sign -> sign.group().equals(",") ? "." : ",")
            : cell;
    Matcher amount = AMOUNT.matcher(text);
    String name = header;
    if (amount.matches()) {
      Scale own = Scale.in(header).isGiven() ? Scale.in(header) : Scale.in(subject);
      Matcher unit = Labels.WITH_A_UNIT.matcher(header);
      boolean hasUnit = unit.matches() && !own.isGiven() && isUnit(unit.group(2));
      name = unit.matches() && (hasUnit || Scale.in(header).isGiven()) ? unit.group(1) : header;
      Scale scale = own.isGiven() ? own : notation.scale();
      // Under a year, the row says what is measured, and "1998" is an amount.
      boolean ofAYear = YEAR.matcher(name).matches();
      boolean exempt =
          hasUnit
              || text.contains("%")
              || isExempt(header, text, scale)
              || (isExempt(subject, text, scale) && (ofAYear || !Scale.in(header).isGiven()))
              || (!own.isGiven() && !ofAYear && text.matches("(?:19|20)\\d\\d|0\\d+"));
      text = valued(amount, exempt ? Scale.NONE : scale, hasUnit ? " " + unit.group(2) : "");
    }
    return name.isEmpty()
        ? text
        : YEAR.matcher(name).matches() ? text + " in " + name : name + " is " + text;
  }

  private static boolean isExempt(String label, String amount, Scale scale) {
    // A margin is a percentage, unless it is too large for one or has a currency.
    return !Scale.in(label).isGiven()
        && (UNSCALED.matcher(label).find()
            || (label.matches("(?i).*\\bmargin") && amount.matches("[-−(]?\\d\\d?(?:\\.\\d+)?\\)?"))
            || (!scale.currency().isEmpty() && COUNTED.matcher(label).matches()));
  }

  private static String valued(Matcher amount, Scale scale, String unit) {
    String signs = amount.group("before") + amount.group("after");
    String number =
        amount.group("digits") + Objects.requireNonNullElse(amount.group("decimals"), "");
    String currency = signs.replaceAll("\\P{Sc}", "");
    // "(3)" and "(2019)" are more likely a note and a year.
    boolean loss =
        signs.contains("(")
            && signs.contains(")")
            && (!number.matches("\\d|(?:19|20)\\d\\d") || !currency.isEmpty() || scale.isGiven());
    boolean negative = loss || signs.contains("-") || signs.contains("−");
    if (!scale.isGiven() && !negative) {
      return amount.group() + unit;
    }
    return (currency.isEmpty() ? scale.currency() : currency)
        + (negative ? "-" : "")
        + (!scale.isGiven() ? number : scale.applyTo(new BigDecimal(number.replace(",", ""))))
        + (signs.contains("%") ? "%" : unit)
        + (loss ? " (a loss)" : "");
  }

  private static boolean isUnit(String name) {
    Figure one = Languages.ENGLISH.terms("1 " + name).getFirst().figure();
    return one != null && !one.dimension().isEmpty();
  }
}
