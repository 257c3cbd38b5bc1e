package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.language.english.English;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Finds the table that a row belongs to, and reads each table's notation once. */
final class Tables {
  /** A note on the scale stands this near its table, or among its first rows. */
  private static final int NEAR = 3;

  private static final int ROWS_SAMPLED = 200;

  private final List<Sentence> sentences;
  private final int[] starts;
  private final Map<Integer, TableNotation> notations = new ConcurrentHashMap<>();

  Tables(List<Sentence> sentences) {
    this.sentences = sentences;
    this.starts =
        IntStream.range(0, sentences.size())
            .filter(at -> isInATable(at) && !continuesATable(at))
            .toArray();
  }

  TableNotation notationOf(Sentence row) {
    int found = Arrays.binarySearch(starts, row.index());
    return notations.computeIfAbsent(starts[found < 0 ? -found - 2 : found], this::read);
  }

  private TableNotation read(int start) {
    int end = start + 1;
    while (end < start + ROWS_SAMPLED && continuesATable(end)) {
      end++;
    }
    List<Sentence> rows = sentences.subList(start, end);
    var notes = new ArrayList<String>();
    rows.stream().limit(NEAR).map(Sentence::text).forEach(notes::add);
    for (int at = start - 1; at >= Math.max(0, start - NEAR) && !isInATable(at); at--) {
      notes.add(sentences.get(at).text());
    }
    notes.addAll(rows.getFirst().passage().headings().reversed());
    // What stands between two tables is the second one's.
    if (end < sentences.size()
        && IntStream.rangeClosed(end, end + NEAR).noneMatch(this::isInATable)) {
      notes.add(sentences.get(end).text());
    }
    return TableNotation.of(
        notes,
        rows.stream().flatMap(row -> row.passage().cells().stream()).toList(),
        rows.getFirst().page().language().code().equals(English.CODE));
  }

  private boolean isInATable(int at) {
    return at >= 0
        && at < sentences.size()
        && sentences.get(at).passage().kind() == Passage.Kind.TABLE_ROW;
  }

  private boolean continuesATable(int at) {
    return isInATable(at)
        && isInATable(at - 1)
        && sentences
            .get(at)
            .passage()
            .headings()
            .equals(sentences.get(at - 1).passage().headings());
  }
}
