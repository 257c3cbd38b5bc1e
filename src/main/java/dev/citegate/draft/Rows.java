package dev.citegate.draft;

import dev.citegate.draft.DraftSentence.Citation;
import dev.citegate.draft.cite.Bibliography;
import dev.citegate.draft.cite.Cited;
import dev.citegate.draft.markdown.Block;
import dev.citegate.draft.markdown.Block.Range;
import dev.citegate.draft.markdown.Mark;
import dev.citegate.draft.markdown.Markdown;
import dev.citegate.text.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the rows of one table as sentences. A mark cites for its cell, and in a header for its
 * column. In a row's first cell or a column of sources, it cites for the row.
 */
final class Rows {
  private static final Pattern SOURCE_COLUMN =
      Pattern.compile(
          "(?i)(?:(?:key|primary|data|supporting) )?(?:source|link|ref\\.?|reference|citation|url|snippet)"
              + "(?:s|\\(s\\))?(?: (?:snippet|id|link|url)(?:s|\\(s\\))?){0,2}");
  private static final Pattern ONLY_NUMBERS =
      Pattern.compile("\\d{1,3}(?:[,;]? ?\\b\\d{1,3}){0,20}");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern BARE_AMOUNT = Pattern.compile("[-\\d.,]+");

  /** Later ones are not put into words. */
  private static final int MOST_CELLS = 25;

  private record Cell(Range range, String text, Cited cited) {}

  private final Markdown markdown;
  private final Bibliography bibliography;
  private final List<Cell> headers;

  Rows(Markdown markdown, Bibliography bibliography, Block header, List<Mark> marks) {
    this.markdown = markdown;
    this.bibliography = bibliography;
    this.headers = cells(header, marks);
  }

  /** Empty if the row has no words but its citations. */
  List<Stretch> read(Block row, List<Mark> marks) {
    List<Cell> cells = cells(row, marks);
    if (cells.isEmpty()) {
      return List.of();
    }
    Cited ofRow = cells.getFirst().cited();
    var facts = new ArrayList<Cell>();
    Cited own = Cited.byAll(marks.stream().map(bibliography::resolve));
    for (int column = 1; column < Math.min(cells.size(), headers.size()); column++) {
      Cell cell = cells.get(column);
      Cell header = headers.get(column);
      Cited numbered = isOfSources(header) ? numbered(cell) : Cited.NOTHING;
      own = own.and(numbered);
      if (cell.text().isEmpty() || (isOfSources(header) && !cell.cited().and(numbered).isEmpty())) {
        ofRow = ofRow.and(cell.cited()).and(numbered);
      } else {
        String fact = fact(cells.getFirst(), header, cell);
        facts.add(new Cell(cell.range(), fact, cell.cited().and(header.cited().passedOn())));
      }
    }
    if (facts.isEmpty() && !cells.getFirst().text().isEmpty()) {
      facts.add(cells.getFirst());
    }
    if (facts.stream()
        .allMatch(fact -> fact.text().codePoints().noneMatch(Character::isLetterOrDigit))) {
      return List.of();
    }
    return List.of(stretch(row, facts, ofRow.and(headers.getFirst().cited().passedOn()), own));
  }

  private static Stretch stretch(Block row, List<Cell> facts, Cited ofRow, Cited own) {
    var claim = new StringBuilder();
    IntStream.Builder origins = IntStream.builder();
    var citations = new ArrayList<Citation>();
    Cited all = own.and(ofRow).and(Cited.byAll(facts.stream().map(Cell::cited)));
    Cited placed = ofRow.and(Cited.byAll(facts.stream().map(Cell::cited)));
    for (Cell fact : facts) {
      String words = (claim.isEmpty() ? "" : " ") + fact.text();
      int start = claim.isEmpty() ? 0 : claim.length() + 1;
      for (int at = claim.length(); at < claim.length() + words.length(); at++) {
        origins.add(at <= start ? fact.range().start() : fact.range().end() - 1);
      }
      claim.append(words);
      Cited cited = fact.cited().and(ofRow);
      boolean complete =
          placed.sources().size() + placed.lacking().size()
              == all.sources().size() + all.lacking().size();
      citations.add(
          new Citation(start, claim.length(), cited.isEmpty() || !complete ? all : cited));
    }
    var stretch =
        new Stretch(row, row.start(), row.end(), claim.toString(), origins.build().toArray(), true);
    stretch.citations.addAll(citations);
    stretch.citedBy = all.isEmpty() ? null : own.isEmpty() ? CitedBy.PARAGRAPH : CitedBy.MARK;
    return stretch;
  }

  /** A cell gives one property of what its row names. A bare number takes its header's unit. */
  private static String fact(Cell key, Cell column, Cell cell) {
    String subject = Labels.label(key.text());
    String header = Labels.label(column.text());
    if (header.isEmpty()) {
      return subject + ": " + Labels.closed(cell.text());
    }
    Matcher unit = Labels.WITH_A_UNIT.matcher(header);
    return unit.matches() && BARE_AMOUNT.matcher(cell.text()).matches()
        ? "The %s of %s is %s %s.".formatted(unit.group(1), subject, cell.text(), unit.group(2))
        : "The %s of %s is %s".formatted(header, subject, Labels.closed(cell.text()));
  }

  private static boolean isOfSources(Cell header) {
    return SOURCE_COLUMN.matcher(header.text()).matches();
  }

  /** In a column of sources, a number needs no brackets to be a mark. */
  private Cited numbered(Cell cell) {
    if (!ONLY_NUMBERS.matcher(cell.text()).matches()) {
      return Cited.NOTHING;
    }
    List<String> labels = NUMBER.matcher(cell.text()).results().map(MatchResult::group).toList();
    Cited cited =
        bibliography.resolve(Mark.labelled(cell.range().start(), cell.range().end(), labels));
    return cited.sources().isEmpty() ? Cited.NOTHING : cited;
  }

  private List<Cell> cells(Block row, List<Mark> marks) {
    var cells = new ArrayList<Cell>();
    int next = 0;
    for (Range cell : row.cells().subList(0, Math.min(MOST_CELLS, row.cells().size()))) {
      int first = next;
      while (next < marks.size() && marks.get(next).end() <= cell.end()) {
        next++;
      }
      List<Mark> own =
          marks.subList(first, next).stream().filter(mark -> mark.start() >= cell.start()).toList();
      cells.add(
          new Cell(
              cell,
              Prose.of(markdown, cell.start(), cell.end(), own, true).text(),
              Cited.byAll(own.stream().map(bibliography::resolve))));
    }
    return cells;
  }
}
