package dev.citegate.extract.pdf.layout;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins what a break between columns or pages has parted. A sentence goes on past the notes at the
 * foot of one column, and past the figures and tables at the head of the next.
 */
final class TextFlow {
  /** Sizes within this share of each other are the same type. */
  private static final float SAME_SIZE = 0.06f;

  /** A sentence may go on past a page that is all figures. */
  private static final int MOST_PAGES_SKIPPED = 2;

  /** A line with this many words that stops in mid-sentence is running text, and not a label. */
  private static final int FEWEST_WORDS = 6;

  /** In ems, from the last line of the text. */
  private static final float FOOTER_GAP = 3;

  /** So few words at the right edge are a date or a signature, and no full line. */
  private static final int MOST_WORDS_IN_A_STUB = 2;

  private final List<PageElement> blocks = new ArrayList<>();

  /** The paragraph that the last region's text ended with, and the note that its foot did. */
  private @Nullable Paragraph text;

  private @Nullable Paragraph note;
  private boolean textWasLast;
  private @Nullable PdfTable table;
  private int page;

  List<PageElement> blocks() {
    return blocks;
  }

  /** Adds blocks that take no part in the flow, such as text that runs sideways. */
  void addAside(List<PageElement> aside) {
    for (PageElement block : aside) {
      if (block instanceof Paragraph paragraph) {
        paragraph.setAside();
      }
      blocks.add(block);
    }
  }

  void add(List<PageElement> region, int regionPage) {
    List<PageElement> inPlace = new ArrayList<>(region);
    List<PageElement> added = new ArrayList<>(region);
    if (table != null && regionPage == page + 1 && region.getFirst() instanceof PdfTable next) {
      continueWith(table, table.absorb(next) ? 0 : -1, inPlace, added);
    }
    if (text != null && regionPage - text.lastPage() <= MOST_PAGES_SKIPPED) {
      continueWith(text, absorbSequel(text, region), inPlace, added);
    }
    if (note != null && regionPage - note.lastPage() <= 1) {
      continueWith(note, absorbSmallType(note, region, added), inPlace, added);
    }
    blocks.addAll(added);
    page = regionPage;
    noteEnd(inPlace);
  }

  private static void continueWith(
      PageElement earlier, int index, List<PageElement> inPlace, List<PageElement> added) {
    if (index >= 0) {
      added.remove(inPlace.set(index, earlier));
    }
  }

  /** Returns the index of the block that was absorbed, or -1. */
  private int absorbSequel(Paragraph open, List<PageElement> region) {
    for (int i = 0; i < region.size(); i++) {
      if (region.get(i) instanceof Paragraph next && !isAside(next, open)) {
        if (continues(open, next, i == 0 && textWasLast)) {
          open.absorb(next);
          return i;
        }
        // One line on its own at the head of a page may be a header that no other page has.
        if (i > 0
            || next.level() > 0
            || !next.isOneLine()
            || LineText.endsSentence(next.last().text())) {
          break;
        }
      }
    }
    return -1;
  }

  private static boolean continues(Paragraph open, Paragraph next, boolean adjacent) {
    String end = open.last().text();
    String start = next.first().text();
    if (!isSameSize(next, open) || next.level() > 0 || LineText.starts(start, LineText.BULLET)) {
      return false;
    }
    boolean full = open.isFullBefore(next) && LineText.words(end) > MOST_WORDS_IN_A_STUB;
    if (LineText.endsSentence(end)) {
      return full
          && !end.endsWith(":")
          && !next.isIndented()
          && !LineText.starts(start, LineText.NUMBERED)
          && (LineText.startsLowerCase(start) || !next.isOneLine());
    }
    boolean cutShort = isCutShort(open);
    if (LineText.startsLowerCase(start)) {
      return full || cutShort || adjacent;
    }
    boolean alone = next.isOneLine() && !LineText.endsSentence(start);

    return !alone
        && (full || (cutShort && !next.isIndented()))
        && !(LineText.starts(start, LineText.NUMBERED)
            && LineText.starts(open.first().text(), LineText.NUMBERED));
  }

  private static boolean isCutShort(Paragraph paragraph) {
    String end = paragraph.last().text();
    return LineText.breaksOff(end)
        && (LineText.words(end) >= FEWEST_WORDS
            || (paragraph.isWrapped()
                && !LineText.starts(paragraph.first().text(), LineText.BULLET)));
  }

  /** A note or a footer in the body's own type shows only by parting a sentence. */
  private static boolean interrupts(Paragraph paragraph, Paragraph text, boolean lastInRegion) {
    String start = paragraph.first().text();
    boolean footer =
        lastInRegion
            && paragraph.isOneLine()
            && paragraph.first().stepFrom(text.last()) > FOOTER_GAP
            && !LineText.startsLowerCase(start)
            && LineText.words(start) < FEWEST_WORDS;
    return isCutShort(text) && (footer || LineText.starts(start, LineText.NOTE));
  }

  /** Small type goes on at the head of the next region if it was text, or at the foot if a note. */
  private static int absorbSmallType(
      Paragraph open, List<PageElement> region, List<PageElement> unclaimed) {
    for (int i = 0; i < region.size(); i++) {
      if (region.get(i) instanceof Paragraph next && isSameSize(next, open)) {
        boolean rest =
            !LineText.endsSentence(open.last().text())
                && !LineText.starts(next.first().text(), LineText.NUMBERED)
                && !LineText.starts(next.first().text(), LineText.CAPTION)
                && unclaimed.contains(next)
                && continues(open, next, i == 0);
        if (rest) {
          open.absorb(next);
        }
        return rest ? i : -1;
      }
    }
    return -1;
  }

  /** Finds the region's last running text: its last paragraph, less the asides under it. */
  private void noteEnd(List<PageElement> region) {
    Paragraph last = null;
    Paragraph foot = null;
    PdfTable lastTable = null;
    boolean wasLast = false;
    for (PageElement block : region) {
      Paragraph above = last == null ? text : last;
      if (block instanceof Paragraph paragraph) {
        boolean aside =
            (above != null && isAside(paragraph, above))
                || (last != null
                    && paragraph.level() == 0
                    && interrupts(paragraph, last, block.equals(region.getLast())));
        last = aside ? last : paragraph;
        foot = aside ? paragraph : null;
        lastTable =
            aside && !LineText.starts(paragraph.first().text(), LineText.CAPTION)
                ? lastTable
                : null;
        wasLast = !aside;
      } else {
        lastTable = (PdfTable) block;
        wasLast = false;
      }
    }
    text = last == null ? text : last.level() > 0 ? null : last;
    note = foot;
    table = lastTable;
    textWasLast = wasLast;
  }

  /** A caption, a note, or the labels of a figure. */
  private static boolean isAside(Paragraph paragraph, Paragraph text) {
    String start = paragraph.first().text();
    boolean smaller = paragraph.first().size() < (1 - SAME_SIZE) * text.last().size();
    boolean marked = start.startsWith("[") && !text.first().text().startsWith("[");
    return LineText.starts(start, LineText.CAPTION)
        || (smaller && !paragraph.isInBodyType())
        || (marked && LineText.starts(start, LineText.NUMBERED));
  }

  private static boolean isSameSize(Paragraph next, Paragraph open) {
    return Math.abs(next.first().size() - open.last().size()) <= SAME_SIZE * open.last().size();
  }
}
