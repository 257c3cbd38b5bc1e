package dev.citegate.extract.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Gathers text in its normal form: trimmed, with single spaces and no invisible characters. */
public final class TextRun {
  private static final Pattern QUOTATION = Pattern.compile("[\"“„«][^\"“”«»]{1,200}+[\"“”»]");

  private final StringBuilder text = new StringBuilder();
  private final List<Integer> seams = new ArrayList<>();
  private boolean spaceDue;
  private boolean seamDue;
  private boolean afterPicture;

  public static String normalise(String raw) {
    TextRun run = new TextRun();
    run.append(raw);
    return run.text();
  }

  /** At most {@code limit} characters of {@code text}, with no surrogate pair cut in half. */
  public static String clip(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    int end = Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit;
    return text.substring(0, end).stripTrailing();
  }

  /** Returns how many characters the text grew by. */
  public int append(String raw) {
    int before = text.length();
    for (int i = 0; i < raw.length(); ) {
      int point = raw.codePointAt(i);
      i += Character.charCount(point);
      if (point > ' ' && point < 0x7F) {
        add(point);
      } else if (isSpace(point)) {
        spaceDue = true;
      } else if (Character.getType(point) == Character.PRIVATE_USE) {
        picture();
      } else if (!isInvisible(point)) {
        add(point);
      }
    }
    return text.length() - before;
  }

  /** Marks a place that a browser's search cannot cross. */
  public void seam() {
    seamDue = true;
  }

  /** A seam that also separates words. */
  public void lineBreak() {
    seamDue = true;
    spaceDue = true;
  }

  /** Something is drawn here that is not read. It may be a sign, so it keeps two numbers apart. */
  public void picture() {
    afterPicture = true;
  }

  public boolean isEmpty() {
    return text.isEmpty();
  }

  /** The character that the next would touch: a space where there is none. */
  public char last() {
    return spaceDue || text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
  }

  /** Up to {@code length} characters from the end, and then a space if one is due. */
  public String tail(int length) {
    return text.substring(Math.max(0, text.length() - length))
        + (spaceDue && !text.isEmpty() ? " " : "");
  }

  public int length() {
    return text.length();
  }

  public String text() {
    return text.toString();
  }

  public List<Integer> seams() {
    return List.copyOf(seams);
  }

  public void clear() {
    text.setLength(0);
    seams.clear();
  }

  private void add(int point) {
    spaceDue |= afterPicture && Character.isDigit(last()) && Character.isDigit(point);
    afterPicture = false;
    if (seamDue && !text.isEmpty()) {
      seams.add(text.length());
    }
    if (spaceDue && !text.isEmpty()) {
      text.append(' ');
    }
    seamDue = false;
    spaceDue = false;
    text.appendCodePoint(point);
  }

  private static boolean isSpace(int point) {
    return Character.isISOControl(point) || Character.isSpaceChar(point);
  }

  /** These draw nothing. Tag characters and selectors can spell a hidden message. */
  private static boolean isInvisible(int point) {
    return switch (Character.getType(point)) {
      case Character.SURROGATE -> true;
      // The two joiners are part of the spelling in Persian and the Indic scripts.
      case Character.FORMAT -> point != 0x200C && point != 0x200D;
      default -> point >= 0xE0000 || point == 0xFFFC;
    };
  }

  /** With an ellipsis for each short phrase in double quotation marks. */
  public static String withoutQuotations(String text) {
    return QUOTATION.matcher(text).replaceAll("…");
  }
}
