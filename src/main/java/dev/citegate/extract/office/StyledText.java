package dev.citegate.extract.office;

import dev.citegate.extract.structure.RaisedText;
import dev.citegate.extract.text.Shift;
import dev.citegate.extract.text.SymbolFont;
import dev.citegate.extract.text.TextRun;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the runs of one paragraph or cell, as a reader sees them. */
final class StyledText {
  /**
   * How a run is set.
   *
   * @param unseen hidden, struck out or too small to read
   * @param font its name, or empty
   */
  record RunStyle(boolean unseen, boolean bold, @Nullable Shift shift, String font) {
    static final RunStyle PLAIN = new RunStyle(false, false, null, "");

    /** From the word that Word and Excel use for it. */
    static @Nullable Shift shift(String alignment) {
      return switch (alignment) {
        case "superscript" -> Shift.RAISED;
        case "subscript" -> Shift.LOWERED;
        default -> null;
      };
    }
  }

  private final StringBuilder text = new StringBuilder();

  /** An editor splits runs anywhere, so shifted ones are held until the last. */
  private final StringBuilder shifted = new StringBuilder();

  private @Nullable Shift shift;
  private boolean bold = true;

  void append(String run, RunStyle style) {
    if (style.unseen()) {
      // What is left of a number on either side must not close up into another.
      if (!run.isEmpty() && !text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1))) {
        append(" ");
      }
      return;
    }
    if (style.shift() != shift) {
      flush();
      shift = style.shift();
    }
    (shift == null ? text : shifted).append(SymbolFont.translate(run, style.font()));
    bold &= style.bold() || run.isBlank();
  }

  /** Adds what has no style of its own, such as a space or a note's mark. */
  void append(String plain) {
    flush();
    text.append(plain);
  }

  boolean isBold() {
    return bold;
  }

  String text() {
    flush();
    return TextRun.normalise(text.toString());
  }

  private void flush() {
    String raw = shifted.toString();
    String core = raw.strip();
    shifted.setLength(0);
    if (!core.isEmpty()) {
      text.append(
          shift == Shift.RAISED
              ? RaisedText.raised(text, core, Set.of())
              : RaisedText.lowered(text, core));
    }
    text.append(raw.isEmpty() || !Character.isWhitespace(raw.charAt(raw.length() - 1)) ? "" : " ");
  }
}
