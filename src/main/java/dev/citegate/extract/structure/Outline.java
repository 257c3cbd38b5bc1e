package dev.citegate.extract.structure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.document.Document;
import dev.citegate.document.Metadata;
import dev.citegate.document.Passage;
import dev.citegate.document.Passage.Cell;
import dev.citegate.document.Passage.Kind;
import dev.citegate.document.TextRange;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.extract.text.TextRun;
import dev.citegate.hash.Sha256;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects normalised passages under their headings, within limits, and makes the document. */
public final class Outline implements PassageSink {
  static final Limit PASSAGES = new Limit(100_000, "passages");
  static final Limit CELLS = new Limit(500_000, "table cells");

  /** Headings and column headers count once for each passage, as they do when it is stored. */
  private static final Limit CHARACTERS =
      new Limit(24_000_000, "characters, counting the headings of each passage");

  private static final int MAX_HEADING_IN_PATH = 200;
  private static final int MAX_NAMES_IN_PATH = 4;
  private static final char FIRST_KANA = 0x3041;
  private static final char LAST_IDEOGRAPH = 0x9FFF;

  private final List<Passage> passages = new ArrayList<>();
  private final List<Warning> warnings = new ArrayList<>();
  private final HeadingPath mainPath = new HeadingPath();
  private final HeadingPath otherPath = new HeadingPath();
  private List<String> labels = List.of();
  private long characters;
  private long cellCount;
  private @Nullable Integer page;

  @Override
  public void turnTo(int page) {
    this.page = page;
  }

  @Override
  public void under(List<String> labels) {
    this.labels = labels;
  }

  public void addMain(String text, Kind kind, List<Integer> seams) {
    add(text, kind, true, List.of(), seams);
  }

  @Override
  public void paragraph(String text, boolean listItem, List<Integer> hyphenBreaks) {
    if (TickBoxes.areIn(text)) {
      addItems(TickBoxes.linesOf(text));
    } else {
      addMain(text, listItem ? Kind.LIST_ITEM : Kind.PARAGRAPH, hyphenBreaks);
    }
  }

  private void addItems(List<String> lines) {
    lines.forEach(line -> addMain(line, Kind.LIST_ITEM, List.of()));
  }

  @Override
  public void margin(String text) {
    add(text, Kind.PARAGRAPH, false, List.of(), List.of());
  }

  private void add(String text, Kind kind, boolean main, List<Cell> cells, List<Integer> seams) {
    add(new Passage(text, kind, labels, main, cells, page, seams));
  }

  /** As {@link #add(Passage)}, but tick boxes that do not open it get passages of their own. */
  public void addByTickBox(Passage draft) {
    String text = draft.text();
    if (draft.kind() == Kind.CODE || text.isEmpty() || !TickBoxes.areIn(text.substring(1))) {
      add(draft);
      return;
    }
    for (String line :
        draft.cells().isEmpty() ? TickBoxes.linesOf(text) : TickBoxes.linesOf(draft.cells())) {
      List<TextRange> box = TickBoxes.areIn(line) ? List.of(new TextRange(0, 1)) : List.of();
      add(
          new Passage(
              line,
              Kind.LIST_ITEM,
              draft.headings(),
              draft.main(),
              List.of(),
              page,
              List.of(),
              box,
              draft.doubtful()));
    }
  }

  /** Any headings that {@code draft} has of its own go under those in force. */
  public void add(Passage draft) {
    String text = draft.text();
    if (text.isEmpty()) {
      return;
    }
    List<Cell> cells = draft.cells();
    List<String> above = (draft.main() ? mainPath : otherPath).titles;
    List<String> headings =
        draft.headings().isEmpty()
            ? above
            : Stream.concat(
                    above.stream(),
                    draft.headings().stream().map(own -> TextRun.clip(own, MAX_HEADING_IN_PATH)))
                .toList();
    characters += text.length();
    headings.forEach(heading -> characters += heading.length());
    cells.forEach(cell -> characters += cell.header().length() + cell.text().length());
    cellCount += cells.size();
    PASSAGES.check(passages.size() + 1L);
    CELLS.check(cellCount);
    CHARACTERS.check(characters);
    passages.add(
        new Passage(
            text,
            draft.kind(),
            headings,
            draft.main(),
            cells,
            page,
            draft.seams(),
            draft.transcribed(),
            draft.doubtful()));
  }

  @Override
  public void heading(String text, int level) {
    heading(new Passage(text, Kind.HEADING, List.of(), true, List.of(), page, List.of()), level);
  }

  /** A sidebar's heading must not head the article's text, so the two have separate paths. */
  public void heading(Passage draft, int level) {
    if (draft.text().isEmpty()) {
      return;
    }
    HeadingPath path = draft.main() ? mainPath : otherPath;
    path.closeFrom(level);
    add(draft);
    path.open(TextRun.clip(draft.text(), MAX_HEADING_IN_PATH), level);
  }

  /** The headings outside the main text stop applying, as where their sidebar ends. */
  public void closeOtherHeadings() {
    otherPath.closeFrom(0);
  }

  /** For data formats: later passages stand under the innermost few of these names. */
  public void nest(List<String> names) {
    List<String> path = new ArrayList<>();
    for (int i = names.size() - 1; i >= 0 && path.size() < MAX_NAMES_IN_PATH; i--) {
      if (!names.get(i).isEmpty()) {
        path.addFirst(TextRun.clip(names.get(i), MAX_HEADING_IN_PATH));
      }
    }
    mainPath.titles = List.copyOf(path);
  }

  @Override
  public void row(List<Cell> cells) {
    List<Cell> filled = cells.stream().filter(cell -> !cell.text().isEmpty()).toList();
    if (filled.stream().map(Cell::text).anyMatch(TickBoxes::areIn)) {
      addItems(TickBoxes.linesOf(filled));
      return;
    }
    TextRun run = new TextRun();
    for (Cell cell : filled) {
      run.lineBreak();
      run.append(cell.text());
    }
    add(run.text(), Kind.TABLE_ROW, true, filled, run.seams());
  }

  public void warn(Warning warning) {
    warnings.add(warning);
  }

  public @Nullable String firstHeading() {
    return passages.stream()
        .filter(passage -> passage.kind() == Kind.HEADING)
        .map(passage -> TextRun.clip(passage.text(), MAX_HEADING_IN_PATH))
        .findFirst()
        .orElse(null);
  }

  public Document toDocument(Metadata metadata) {
    if (passages.isEmpty()) {
      throw new Failure(ErrorCode.CONTENT_UNAVAILABLE, "The document has no text.");
    }
    DecodingCheck.check(passages).ifPresent(warnings::add);
    Retraction.check(metadata.title(), passages).ifPresent(warnings::add);
    MessageDigest digest = Sha256.newDigest();
    int words = 0;
    String separator = "";
    for (Passage passage : passages) {
      if (passage.main()) {
        digest.update(separator.getBytes(UTF_8));
        digest.update(passage.text().getBytes(UTF_8));
        words += countWords(passage.text());
        separator = "\n";
      }
    }
    return new Document(
        metadata, passages, words, HexFormat.of().formatHex(digest.digest()), warnings);
  }

  /** Chinese and Japanese have no spaces; as in a word processor, each character counts. */
  private static int countWords(String text) {
    int words = 0;
    boolean counted = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == ' ') {
        counted = false;
      } else if (c >= FIRST_KANA && c <= LAST_IDEOGRAPH) {
        words++;
        counted = false;
      } else if (!counted && Character.isLetterOrDigit(c)) {
        words++;
        counted = true;
      }
    }
    return words;
  }

  /** The headings in force, outermost first. Passages under the same ones share one list. */
  private static final class HeadingPath {
    private final List<Integer> levels = new ArrayList<>();
    private List<String> titles = List.of();

    void closeFrom(int level) {
      while (!levels.isEmpty() && levels.getLast() >= level) {
        levels.removeLast();
      }
      if (levels.size() < titles.size()) {
        titles = List.copyOf(titles.subList(0, levels.size()));
      }
    }

    void open(String title, int level) {
      List<String> longer = new ArrayList<>(titles);
      longer.add(title);
      titles = List.copyOf(longer);
      levels.add(level);
    }
  }
}
