package dev.citegate.extract.pdf.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Groups a region's lines into paragraphs by their spacing and type, as a reader's eye does. */
record Paragraphs(BodyType body) {
  /** In ems: a line with such a gap has a label and a value, or the like. */
  static final float TABULAR_GAP = 2.5f;

  /** A line that ends this many ems before the next does, ended because its writer chose. */
  static final float SHORT_BY = 8;

  private static final float INDENT = 0.8f;
  private static final Pattern WORD_GOES_ON = Pattern.compile("[\\p{L}\\d]-$");
  private static final Pattern ITEM_END = Pattern.compile("[,;](?: and| or)?$");

  /** {@code edge} is the right edge of the region. */
  List<Paragraph> of(List<Row> lines, int page, float edge) {
    List<Paragraph> paragraphs = new ArrayList<>();
    for (Row line : lines) {
      if (paragraphs.isEmpty() || !continues(paragraphs.getLast(), line, edge)) {
        paragraphs.add(new Paragraph(body));
      }
      paragraphs.getLast().add(line, page, edge);
    }
    return paragraphs;
  }

  private boolean continues(Paragraph paragraph, Row line, float edge) {
    Row above = paragraph.last();
    String text = line.text();
    float size = line.size();
    boolean unfinished = !LineText.endsSentence(above.text());
    boolean midSentence = unfinished && LineText.startsLowerCase(text);
    boolean full = edge - above.right() < SHORT_BY * size && LineText.words(above.text()) > 4;
    boolean inList = LineText.starts(paragraph.first().text(), LineText.BULLET);
    if (Math.abs(above.size() - size) > (unfinished && full ? 0.22 : 0.12) * above.size()
        || (LineText.starts(text, LineText.BULLET)
            && (inList || !unfinished || !full || !text.startsWith("–")))) {
      return false;
    }
    float step = (line.baseline() - above.baseline()) / Math.max(size, above.size());
    if (step > body.leading() * 1.2) {
      // A tall formula, or a passage with its own spacing, pushes lines apart.
      return midSentence && full && step < Wraps.WIDEST_LEADING && !above.isBold();
    }
    if (line.widestGap() > TABULAR_GAP && !(midSentence && full)) {
      return false;
    }
    if ((midSentence || WORD_GOES_ON.matcher(above.text()).find())
        && !LineText.starts(text, LineText.NUMBERED)) {
      return true;
    }
    boolean stoppedShort = line.right() - above.right() > SHORT_BY * size;
    boolean indented = line.left() - above.left() > INDENT * size;
    boolean numbered = LineText.starts(text, LineText.NUMBERED);
    return (above.isBold() == line.isBold() || (unfinished && full && !above.isBold()))
        && (above.widestGap() <= TABULAR_GAP || (unfinished && full && indented))
        && !(stoppedShort && size < body.size() * 1.15)
        && !(numbered && isNextItem(paragraph, line, full))
        && (unfinished || !(indented || numbered));
  }

  /** Rather than a reference to an item, which a line may start with too. */
  private static boolean isNextItem(Paragraph paragraph, Row line, boolean afterFullLine) {
    return LineText.starts(paragraph.first().text(), LineText.NUMBERED)
        && Math.abs(line.left() - paragraph.first().left()) < INDENT * line.size()
        && (!afterFullLine || ITEM_END.matcher(paragraph.last().text()).find());
  }
}
