package dev.citegate.extract.pdf.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Groups a region's lines into paragraphs by their spacing and type, as a reader's eye does. */
record ParagraphGrouper(BodyType body) {
  /** In ems: a line with such a gap has a label and a value, or the like. */
  static final float TABULAR_GAP = 2.5f;

  /** A line that ends this many ems before the next does, ended because its writer chose. */
  static final float SHORT_BY = 8;

  /** In ems: a line that starts this far in from its neighbour is indented. */
  static final float INDENT = 0.8f;

  /**
   * Shares by which type may change size within a paragraph. A line of code or capitals changes it
   * more.
   */
  private static final double MOST_SIZE_CHANGE_IN_SENTENCE = 0.22;

  private static final double MOST_SIZE_CHANGE = 0.12;

  /** A step of this many times the body's leading starts a paragraph. */
  private static final double PARAGRAPH_STEP = 1.2;

  /** Type this many times the body's size is a heading's, whose lines may end anywhere. */
  static final double SMALLEST_HEADING = 1.15;

  private static final Pattern WORD_GOES_ON = Pattern.compile("[\\p{L}\\d]-$");
  private static final Pattern ITEM_END = Pattern.compile("[,;](?: and| or)?$");

  /** {@code edge} is the right edge of the region. */
  List<Paragraph> of(List<FragmentRow> lines, int page, float edge) {
    List<Paragraph> paragraphs = new ArrayList<>();
    for (FragmentRow line : lines) {
      if (paragraphs.isEmpty() || !continues(paragraphs.getLast(), line, edge)) {
        paragraphs.add(new Paragraph(body));
      }
      paragraphs.getLast().add(line, page, edge);
    }
    return paragraphs;
  }

  private boolean continues(Paragraph paragraph, FragmentRow line, float edge) {
    FragmentRow above = paragraph.last();
    String text = line.text();
    float size = line.size();
    boolean unfinished = !LineText.endsSentence(above.text());
    boolean midSentence = unfinished && LineText.startsLowerCase(text);
    boolean full =
        edge - above.right() < SHORT_BY * size
            && LineText.words(above.text()) > LineText.MOST_WORDS_IN_A_PHRASE;
    boolean inList = LineText.starts(paragraph.first().text(), LineText.BULLET);
    if (Math.abs(above.size() - size)
            > (unfinished && full ? MOST_SIZE_CHANGE_IN_SENTENCE : MOST_SIZE_CHANGE) * above.size()
        || (LineText.starts(text, LineText.BULLET)
            && (inList || !unfinished || !full || !text.startsWith("–")))) {
      return false;
    }
    float step = (line.baseline() - above.baseline()) / Math.max(size, above.size());
    if (step > body.leading() * PARAGRAPH_STEP) {
      // A tall formula, or a passage with its own spacing, pushes lines apart.
      return midSentence && full && step < WrappedLines.WIDEST_LEADING && !above.isBold();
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
        && !(stoppedShort && size < body.size() * SMALLEST_HEADING)
        && !(numbered && isNextItem(paragraph, line, full))
        && (unfinished || !(indented || numbered));
  }

  /** Rather than a reference to an item, which a line may start with too. */
  private static boolean isNextItem(Paragraph paragraph, FragmentRow line, boolean afterFullLine) {
    return LineText.starts(paragraph.first().text(), LineText.NUMBERED)
        && Math.abs(line.left() - paragraph.first().left()) < INDENT * line.size()
        && (!afterFullLine || ITEM_END.matcher(paragraph.last().text()).find());
  }
}
