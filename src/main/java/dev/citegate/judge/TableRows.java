package dev.citegate.judge;

import dev.citegate.extract.Passage.Cell;
import dev.citegate.judge.english.Figure;
import dev.citegate.judge.english.Figure.Agreement;
import dev.citegate.judge.english.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a table row as facts: each cell gives one property of what the first cell names. */
final class TableRows {
  private static final int MAX_CELLS = 24;

  /** Enough to pair "weighs" with "Weight". */
  private static final int SHARED_PREFIX = 5;

  private static final Pattern UNIT_IN_HEADER = Pattern.compile("(.+) \\((?:in )?([^()]{1,20})\\)");
  private static final Pattern NUMBER = Pattern.compile("[-\\d.,]+");

  private record Fact(String subject, String property, String value) {}

  private TableRows() {}

  /** The row in sentences, for a model that has never seen a table. */
  static String asProse(List<Cell> cells, String topic) {
    var sentences = new ArrayList<String>();
    for (Fact fact : facts(cells, topic)) {
      sentences.add(
          fact.property().isEmpty()
              ? "%s: %s.".formatted(fact.subject(), fact.value())
              : "The %s of %s is %s.".formatted(fact.property(), fact.subject(), fact.value()));
    }
    return String.join(" ", sentences);
  }

  /** A stance only if the claim names the row, a column and a value, and nothing else. */
  static Stance compare(List<Term> claim, List<Cell> cells, String topic) {
    if (Clauses.isNegated(claim)) {
      return Stance.NEUTRAL;
    }
    List<Term> claimed = content(claim);
    Stance stance = Stance.NEUTRAL;
    for (Fact fact : facts(cells, topic)) {
      var rest = new ArrayList<>(claimed);
      List<Term> subject = content(Term.read(fact.subject()));
      int named = remove(rest, subject);
      if (named == 0 || (named < subject.size() && !fact.subject().equals(topic))) {
        // Every fact of a row has the same subject.
        return Stance.NEUTRAL;
      }
      List<Term> property = content(Term.read(fact.property()));
      if (!property.isEmpty() && remove(rest, property) == property.size()) {
        List<Term> setting = content(Term.read(topic + ", " + cells.getFirst().header()));
        stance = stance.and(compareValue(rest, Term.read(fact.value()), setting));
      }
    }
    return stance.unlessMixed();
  }

  private static Stance compareValue(List<Term> claimed, List<Term> cell, List<Term> setting) {
    List<Term> value = content(cell);
    if (value.isEmpty() || Clauses.isNegated(cell)) {
      return Stance.NEUTRAL;
    }
    int found = remove(claimed, value);
    remove(claimed, setting);
    if (found == value.size()) {
      return claimed.isEmpty() ? Stance.SUPPORTS : Stance.NEUTRAL;
    }
    List<Figure> stated = Figures.in(value);
    Figure figure = claimed.size() == 1 ? claimed.getFirst().figure() : null;
    return figure != null
            && found == value.size() - 1
            && stated.size() == 1
            && figure.comparedWith(stated.getFirst()) == Agreement.CONFLICTS
        ? Stance.CONTRADICTS
        : Stance.NEUTRAL;
  }

  private static List<Fact> facts(List<Cell> cells, String topic) {
    String first = cells.getFirst().text();
    if (cells.size() == 2 && cells.getLast().header().isEmpty()) {
      return List.of(fact(topic, first, cells.getLast().text()));
    }
    return cells.stream()
        .skip(1)
        .limit(MAX_CELLS)
        .filter(cell -> !cell.text().isEmpty())
        .map(cell -> fact(first, Page.label(cell.header()), cell.text()))
        .toList();
  }

  /** A bare number takes its unit from a header such as "Weight (kg)". */
  private static Fact fact(String subject, String header, String value) {
    Matcher unit = UNIT_IN_HEADER.matcher(header);
    return unit.matches() && NUMBER.matcher(value).matches()
        ? new Fact(subject, unit.group(1), value + " " + unit.group(2))
        : new Fact(subject, header, value);
  }

  /** Takes one match for each stated term out of the claim, and counts them. */
  private static int remove(List<Term> claimed, List<Term> stated) {
    int removed = 0;
    for (Term term : stated) {
      for (int i = 0; i < claimed.size(); i++) {
        if (same(claimed.get(i), term)) {
          claimed.remove(i);
          removed++;
          break;
        }
      }
    }
    return removed;
  }

  private static boolean same(Term claimed, Term stated) {
    Figure figure = claimed.figure();
    Figure statedFigure = stated.figure();
    if (figure != null || statedFigure != null) {
      return figure != null
          && statedFigure != null
          && figure.comparedWith(statedFigure) == Agreement.AGREES;
    }
    String key = claimed.key();
    return key.equals(stated.key())
        || (claimed.is(Term.Kind.WORD)
            && Math.min(key.length(), stated.key().length()) >= SHARED_PREFIX
            && (key.startsWith(stated.key()) || stated.key().startsWith(key)));
  }

  private static List<Term> content(List<Term> terms) {
    return terms.stream().filter(term -> term.isContent() && !term.isPossessive()).toList();
  }
}
