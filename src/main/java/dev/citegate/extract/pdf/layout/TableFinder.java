package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.layout.RowGrouper.RowLines;
import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.PageText;
import dev.citegate.extract.structure.TableCell;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the runs of lines in a region whose gaps line up, with or without rules. */
final class TableFinder {
  /** The most white within a table, from baseline to baseline, in ems. */
  private static final float WIDEST_STEP = 4.5f;

  /** A step this many times the widest so far, and at least this many ems, ends a table. */
  private static final float BREAK_OVER_STEP = 2.1f;

  /**
   * Justified text has gaps up to this, in ems, and two of its lines may have them in one place.
   */
  private static final float WIDEST_JUSTIFIED_SPACE = 1.8f;

  /** The lines of a header that may stand above its first line with several cells. */
  private static final int MOST_LINES_ABOVE = 2;

  private static final int FEWEST_LOOSE_WORDS = 5;

  /** In ems: gaps that differ by less were set alike. */
  private static final double SAME_GAP = 0.03;

  /** In ems: how far a header's lone line may stand above the next, and out to its right. */
  private static final int WIDEST_HEADER_STEP = 2;

  private static final int MOST_HEADER_OVERHANG = 2;

  /** Sizes within this share of each other are the same type. */
  private static final double SAME_SIZE = 0.05;

  /** In ems: single spacing, which a table's steps are taken to be at least. */
  private static final double USUAL_STEP = 1.3;

  /** A bold row this many times the widest step below the last starts another table. */
  private static final double NEXT_HEADER_STEP = 1.2;

  /** A row is no part of a table if more than one in so many of its fragments cross columns. */
  private static final int CELLS_PER_CROSSING = 3;

  /** In ems: edges this close line up. */
  private static final double ALIGNED = 0.2;

  /** Lines make a table, however narrow their gaps, if one cell in so many is a number. */
  private static final int CELLS_PER_NUMBER = 4;

  /** Lines make no table if one cell in so many lies across two columns. */
  private static final int CELLS_PER_STRADDLE = 4;

  /** The share of a justified line's gaps that are alike. Those after punctuation are wider. */
  private static final double LEAST_EVEN = 0.75;

  private static final Pattern CURRENCY = Pattern.compile("\\p{Sc}");

  private final PageText pageText;
  private final ParagraphGrouper paragraphs;
  private final LineJoiner joiner;
  private final Deadline deadline;

  TableFinder(
      PageText pageText, ParagraphGrouper paragraphs, LineJoiner joiner, Deadline deadline) {
    this.pageText = pageText;
    this.paragraphs = paragraphs;
    this.joiner = joiner;
    this.deadline = deadline;
  }

  /** The region's tables, and the paragraphs between them. */
  List<PageElement> blocks(List<FragmentRow> region) {
    List<FragmentRow> rows =
        region.stream()
            .map(TableFinder::withWordsJoined)
            .map(TableFinder::withSignsJoined)
            .toList();
    float edge = (float) rows.stream().mapToDouble(FragmentRow::right).max().orElse(0);
    List<PageElement> blocks = new ArrayList<>();
    int written = 0;
    for (int next = 0; next < rows.size(); ) {
      deadline.check();
      if (!hasCells(rows.get(next))) {
        next++;
        continue;
      }
      int start = start(rows, next, written);
      int end = end(rows, next);
      List<FragmentRow> lines = rows.subList(start, end);
      TableColumns columns =
          new TableColumns(withoutTail(lines), pageText.horizontal(), pageText.vertical());
      if (linesUp(lines, columns)) {
        List<RowLines> entries = RowGrouper.of(lines, columns, pageText.horizontal());
        while (entries.size() > 1 && isTail(entries.getLast())) {
          end -= entries.removeLast().lines().size();
        }
        blocks.addAll(paragraphs.of(rows.subList(written, start), pageText.page(), edge));
        blocks.addAll(blocks(entries, columns));
        written = end;
      }
      next = Math.max(next + 1, end);
    }
    blocks.addAll(paragraphs.of(rows.subList(written, rows.size()), pageText.page(), edge));
    return blocks;
  }

  /** One row whose cells all wrap is no table, but blocks of text side by side. */
  private List<? extends PageElement> blocks(List<RowLines> entries, TableColumns columns) {
    if (entries.size() > 1
        || entries.getFirst().cells().values().stream().anyMatch(c -> c.lines().size() == 1)) {
      var rows = TableCells.of(entries, columns, pageText.horizontal(), pageText.page(), joiner);
      return List.of(new PdfTable(columns, rows, isFirstRuledOff(entries)));
    }
    return entries.getFirst().cells().values().stream()
        .flatMap(
            cell ->
                paragraphs
                    .of(FragmentRow.group(cell.lines()), pageText.page(), Float.MAX_VALUE)
                    .stream())
        .toList();
  }

  /** A rule under every row says nothing of the first. */
  private boolean isFirstRuledOff(List<RowLines> entries) {
    return entries.size() > 2 && isRuledAbove(entries, 1) && !isRuledAbove(entries, 2);
  }

  private boolean isRuledAbove(List<RowLines> entries, int index) {
    FragmentRow line = entries.get(index).lines().getFirst();
    return isUnderFullRule(line, entries.get(index - 1).lines().getLast(), line);
  }

  /** A justified line that is set very loosely has one gap between all of its words. */
  private static FragmentRow withWordsJoined(FragmentRow row) {
    if (row.count() < FEWEST_LOOSE_WORDS
        || !hasCells(row)
        || LineText.lowerCaseWords(row.text()) * 2 <= row.count()) {
      return row;
    }
    List<Fragment> words = row.fragments();
    float gap = words.get(1).left() - words.getFirst().right();
    int even = 0;
    for (int i = 1; i < words.size(); i++) {
      even +=
          Math.abs(words.get(i).left() - words.get(i - 1).right() - gap) < SAME_GAP * row.size()
              ? 1
              : 0;
    }
    return even < LEAST_EVEN * (words.size() - 1)
            || words.stream().anyMatch(word -> word.text().contains(" "))
        ? row
        : FragmentRow.of(List.of(words.stream().reduce(Fragment::and).orElseThrow()));
  }

  /** A bullet, an item's number or a currency sign is not a cell, however far off its text is. */
  private static FragmentRow withSignsJoined(FragmentRow row) {
    if (row.count() == 1 || row.count() > 2 * TableColumns.MOST_COLUMNS) {
      return row;
    }
    List<Fragment> joined = new ArrayList<>();
    for (Fragment fragment : row.fragments()) {
      String sign = joined.isEmpty() ? "" : joined.getLast().text();
      boolean startsItem =
          row.count() == 2
              && (LineText.BULLET.matcher(sign + " ").matches()
                  || LineText.NUMBERED.matcher(sign).matches());
      if (startsItem || (CURRENCY.matcher(sign).matches() && isNumber(fragment))) {
        joined.add(joined.removeLast().and(fragment));
      } else {
        joined.add(fragment);
      }
    }
    return joined.size() == row.count() ? row : FragmentRow.of(joined);
  }

  private static boolean hasCells(FragmentRow row) {
    return row.count() > 1 && row.count() <= TableColumns.MOST_COLUMNS;
  }

  /** Takes in a lone line of the header, which stands clear of the first column as no text does. */
  private int start(List<FragmentRow> rows, int first, int earliest) {
    FragmentRow header = rows.get(first);
    int start = first;
    while (start > Math.max(earliest, first - MOST_LINES_ABOVE)) {
      FragmentRow above = rows.get(start - 1);
      float step = rows.get(start).stepFrom(above);
      boolean overlapping = step < RowGrouper.OVERLAPPING;
      boolean clear = overlapping || above.left() > header.fragments().getFirst().right();
      if (!clear
          || above.count() > 1
          || step > WIDEST_HEADER_STEP
          || (above.right() > header.right() + MOST_HEADER_OVERHANG * header.size() && !overlapping)
          || above.isBold() != header.isBold()
          || Math.abs(above.size() - header.size()) > SAME_SIZE * header.size()
          || LineText.starts(above.text(), LineText.CAPTION)
          || isUnderFullRule(rows.get(start), above, header)) {
        break;
      }
      start--;
    }
    return start;
  }

  private boolean isUnderFullRule(FragmentRow line, FragmentRow above, FragmentRow header) {
    return pageText.horizontal().separate(above.baseline(), line.baseline(), header.left() + 1);
  }

  private int end(List<FragmentRow> rows, int first) {
    FragmentRow fullest = rows.get(first);
    FragmentRow lastWithCells = fullest;
    float widestStep = 0;
    int end = first + 1;
    for (; end < rows.size(); end++) {
      FragmentRow row = rows.get(end);
      FragmentRow above = rows.get(end - 1);
      float step = row.stepFrom(above);
      boolean apart =
          step > WIDEST_STEP
              || (end > first + 1 && step > BREAK_OVER_STEP * Math.max(USUAL_STEP, widestStep));
      boolean nextHeader =
          end > first + 2
              && isBoldHeader(row)
              && !lastWithCells.isBold()
              && (above.count() == 1 || step > NEXT_HEADER_STEP * widestStep);
      if ((apart && !isBoxedWith(row, above))
          || row.count() > TableColumns.MOST_COLUMNS
          || isLarger(row, Math.max(fullest.size(), rows.get(first).size()))
          || LineText.starts(row.text(), LineText.CAPTION)
          || (crossesColumns(row, fullest) && !wrapsLaterCell(row, above, rows.get(first)))
          || nextHeader) {
        break;
      }
      widestStep = Math.max(widestStep, step);
      fullest = row.count() >= fullest.count() ? row : fullest;
      lastWithCells = row.count() > 1 ? row : lastWithCells;
    }
    return end;
  }

  private static boolean crossesColumns(FragmentRow row, FragmentRow fullest) {
    return row.count() <= fullest.count()
        && CELLS_PER_CROSSING * straddling(row, fullest) > row.count();
  }

  /** A wide space after a full stop may have made one cell look like two. */
  private static boolean wrapsLaterCell(FragmentRow row, FragmentRow above, FragmentRow first) {
    return row.count() == 1
        && row.left() > first.fragments().getFirst().right()
        && above.fragments().stream()
            .anyMatch(cell -> Math.abs(row.left() - cell.left()) < ALIGNED * row.size())
        && LineText.startsLowerCase(row.text())
        && !LineText.endsSentence(above.text());
  }

  private static boolean isLarger(FragmentRow row, float size) {
    return row.fragments().stream()
        .allMatch(cell -> cell.size() > ParagraphGrouper.SMALLEST_HEADING * size);
  }

  /** One vertical rule passes both. */
  private boolean isBoxedWith(FragmentRow row, FragmentRow above) {
    var rule = pageText.vertical().between(row.left(), row.right(), row.baseline());
    return rule != null && rule.from() < above.baseline();
  }

  private static boolean isBoldHeader(FragmentRow row) {
    return row.count() > 1
        && row.isBold()
        && row.fragments().stream().allMatch(cell -> new TableCell(0, cell.text()).isLabel());
  }

  /** How many of the row's fragments reach from one of the other's cells into the next. */
  private static int straddling(FragmentRow row, FragmentRow other) {
    int count = 0;
    for (Fragment fragment : row.fragments()) {
      int last = other.indexFrom(fragment.right()) - 1;
      count += last > 0 && other.fragments().get(last - 1).right() > fragment.left() ? 1 : 0;
    }
    return count;
  }

  private static List<FragmentRow> withoutTail(List<FragmentRow> lines) {
    int end = lines.size();
    while (lines.get(end - 1).count() == 1) {
      end--;
    }
    return lines.subList(0, end);
  }

  private static boolean isTail(RowLines entry) {
    return entry.cells().size() == 1;
  }

  private boolean linesUp(List<FragmentRow> lines, TableColumns columns) {
    List<FragmentRow> withCells = lines.stream().filter(TableFinder::hasCells).toList();
    if (withCells.size() < 2 || columns.repeated() < 2) {
      return false;
    }
    List<Fragment> cells = FragmentRow.fragmentsOf(withCells);
    FragmentRow first = withCells.getFirst();
    boolean evident =
        pageText
                .vertical()
                .separate(
                    first.left(),
                    first.right(),
                    first.baseline() - Fragment.MIDDLE_HEIGHT * first.size())
            || withCells.stream().filter(row -> row.widestGap() > WIDEST_JUSTIFIED_SPACE).count()
                    * 2
                >= withCells.size()
            || cells.stream().filter(TableFinder::isNumber).count() * CELLS_PER_NUMBER
                >= cells.size()
            || (withCells.size() > 2
                && withCells.size() * 2 > lines.size()
                && columns.straddling() == 0);
    return evident && columns.straddling() * CELLS_PER_STRADDLE < cells.size();
  }

  private static boolean isNumber(Fragment fragment) {
    return new TableCell(0, fragment.text()).isNumber();
  }
}
