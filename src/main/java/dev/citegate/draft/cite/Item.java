package dev.citegate.draft.cite;

import dev.citegate.text.MarkSyntax;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line and those that carry it on: what may be an entry in a list of sources, or its heading. */
final class Item {
  /** Pandoc's or ChatGPT's, which need no brackets. */
  static final String KEY = "@\\w++(?:[:.-]\\w++){0,9}|" + MarkSyntax.TURN;

  enum Shape {
    /** As in "## Title". */
    HEADING(" {0,3}(?<label>#{1,6})(?: |$)"),
    /** As in "[^a]: …". */
    NOTE("\\s*+\\[(?<label>\\^[^\\[\\]]{1,100})]:"),
    /** As in "[guide]: …". */
    DEFINITION(" {0,3}\\[(?<label>[^\\[\\]]{1,100})]:(?= |$|<|http)"),
    /** As in "[1] …" and "- [Rask 2021] …". */
    MARKED(
        "\\s*+(?:[-*+] |\\d{1,3}\\. )?[*_]{0,2}\\\\?[\\[【](?:(?i:source) |\\^)?"
            + "(?<label>\\d{1,3}|[ivxl]{1,6}|[*†‡]|@[\\w:.-]{1,60}|\\p{L}[^\\[\\]]{0,58}\\d[a-z]?)"
            + "\\\\?[\\]】](?![(\\[])[*_]{0,2}[:.]?(?= ?[^\\s.,;])"),
    /** As in "@rask2021: …" and "- turn0search1 – …". */
    KEYED("\\s*+(?:[-*+] )?[*_`]{0,2}(?<label>" + KEY + ")[*_`]{0,2}(?::| [–—-])[*_]{0,2} "),
    RAISED("\\s*+(?:<sup>|\\^)?(?<label>[⁰¹²³⁴-⁹]{1,3}|(?<=[>^])\\d{1,3})(?:</sup>|\\^)?"),
    /** As in "1. …", "(1) …" and "Source 1: …". */
    NUMBERED(
        "\\s*+(?:[-*+] )?[*_]{0,2}(?:\\(|(?i:source) )?(?<label>\\d{1,3})\\\\?[.):](?=[\\s*])"),
    ROW("\\s*+\\|(?: *+[*_\\\\\\[^]{0,4}(?<label>[A-Z]?\\d{1,3})[*_.\\\\\\]]{0,4} *+\\|)?"),
    BULLET("\\s*+[-*+] (?<label>(?!))?"),
    PLAIN("(?<label>(?!))?");

    private final Pattern opening;

    Shape(String opening) {
      this.opening = Pattern.compile(opening);
    }
  }

  private static final Pattern CITING_MARK = Pattern.compile("\\[\\^?\\d{1,3}](?!\\()");
  private static final Pattern RUNS_ON = Pattern.compile(" \\p{Ll}++ ");

  final Shape shape;
  final @Nullable String label;
  final int start;
  final int indent;
  final List<String> urls = new ArrayList<>();
  int end;
  private final StringBuilder text = new StringBuilder();

  private Item(Shape shape, @Nullable String label, int start, String line, int words) {
    this.shape = shape;
    this.label = label == null ? null : Normalizer.normalize(label, Normalizer.Form.NFKC);
    this.start = start;
    this.indent = line.length() - line.stripLeading().length();
    this.end = start + line.length();
    text.append(line, words, line.length());
    urls.addAll(EntryWords.urls(text.toString()));
  }

  static Item of(String line, int start) {
    for (Shape shape : Shape.values()) {
      Matcher opening = shape.opening.matcher(line);
      // Wrapping may bring a mark in the middle of a sentence to the start of a line.
      if (opening.lookingAt()
          && !(shape == Shape.MARKED
              && RUNS_ON.matcher(line).region(opening.end(), line.length()).lookingAt())) {
        return new Item(shape, opening.group("label"), start, line, opening.end());
      }
    }
    throw new AssertionError("Any line is plain");
  }

  /** Without its label. */
  String text() {
    return text.toString().strip();
  }

  boolean is(Shape... shapes) {
    return List.of(shapes).contains(shape);
  }

  /** A line that cites by a mark is a claim, wherever it stands. */
  boolean cites() {
    return urls.isEmpty() && CITING_MARK.matcher(text).find();
  }

  /** Whether {@code next}, the line after it in a list of sources, carries it on. */
  boolean goesOnIn(Item next, boolean afterBlank) {
    if (is(Shape.HEADING, Shape.ROW) || !next.is(Shape.PLAIN, Shape.BULLET)) {
      return false;
    }
    boolean indented = next.indent > indent;
    if (afterBlank || next.is(Shape.BULLET)) {
      return indented && label != null;
    }
    if (indented) {
      return true;
    } else if (is(Shape.DEFINITION)) {
      return text.isEmpty();
    } else if (next.cites() || (label == null && EntryWords.opensWithAuthors(next.text()))) {
      return false;
    }
    return urls.isEmpty() || (next.urls.isEmpty() && !EntryWords.makeAClaim(next.text()));
  }

  void add(Item next) {
    text.append(' ').append(next.text);
    urls.addAll(next.urls);
    end = next.end;
  }
}
