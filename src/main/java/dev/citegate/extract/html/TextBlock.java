package dev.citegate.extract.html;

import dev.citegate.document.Passage.Cell;
import dev.citegate.document.Passage.Kind;
import dev.citegate.document.TextRange;
import dev.citegate.extract.text.TextRun;
import java.util.List;

/** Text that a browser sets apart from its neighbours: a paragraph, heading, item or table row. */
public final class TextBlock {

  /** As in a passage. */
  record Content(String text, List<Integer> seams, List<TextRange> transcribed) {}

  /** A line up to this long that is no sentence is a label or a menu item. */
  public static final int LONGEST_LABEL = 40;

  private static final int LONGEST_TITLE = 150;
  private static final int SHORTEST_SENTENCE = 15;
  private static final double UNFINISHED_LINE_WEIGHT = 2.0 / 3;
  private static final double MOSTLY = 0.6;
  private static final double NEARLY_ALL = 0.9;
  private static final int MOST_MARKS_AFTER_STOP = 3;
  private static final int MAX_CLASS_NAMES = 1000;

  private static final char FIRST_KANA = 0x3041;
  private static final char FIRST_IDEOGRAPH = 0x4E00;
  private static final char LAST_IDEOGRAPH = 0x9FFF;
  private static final char LAST_HANGUL = 0xD7A3;

  private final Content content;
  final String text;
  final Kind kind;

  /** The innermost box that holds all of the text. */
  final Box box;

  /** The innermost block-level box that does. */
  final Box container;

  /** The length as if written in the Latin script, where a word takes more characters. */
  final int length;

  final int linkLength;
  int level;
  List<Cell> cells = List.of();
  List<String> labels = List.of();
  boolean doubtful;

  /** The boxes that its text stands directly in. */
  List<Box> sources = List.of();

  private boolean main;
  private boolean furniture;
  private boolean foreign;

  TextBlock(Content content, Kind kind, Box box, Box container, int linked) {
    this.content = content;
    this.text = content.text();
    this.kind = kind;
    this.box = box;
    this.container = container;
    this.length = latinLength(text);
    this.linkLength = (int) ((long) linked * length / text.length());
  }

  public String text() {
    return text;
  }

  public List<Integer> seams() {
    return content.seams();
  }

  public List<TextRange> transcribed() {
    return content.transcribed();
  }

  /** The terms and tabs that it stands under, outermost first. */
  public List<String> labels() {
    return labels;
  }

  /** Some of its text may be hidden. */
  public boolean doubtful() {
    return doubtful;
  }

  public Kind kind() {
    return kind;
  }

  /** 1 to 6 for a heading, otherwise 0. */
  public int level() {
    return level;
  }

  public List<Cell> cells() {
    return cells;
  }

  public Box box() {
    return box;
  }

  public int length() {
    return length;
  }

  public int linkLength() {
    return linkLength;
  }

  public void setMain(boolean main) {
    this.main = main;
  }

  public void setSurroundings(boolean furniture, boolean foreign) {
    this.furniture = furniture;
    this.foreign = foreign;
  }

  public boolean main() {
    return main;
  }

  /** In navigation, a sidebar, a footer, comments or the like. */
  public boolean furniture() {
    return furniture;
  }

  /** In readers' comments, or in a notice laid over the page. */
  public boolean foreign() {
    return foreign;
  }

  /** The class names of the elements just around the text, cut short since blocks share them. */
  public String classNames() {
    return TextRun.clip(box.element.attr("class"), MAX_CLASS_NAMES)
        + " "
        + TextRun.clip(container.element.attr("class"), MAX_CLASS_NAMES);
  }

  /** How much of it is running text. Labels and menu items are too short to count. */
  public int prose() {
    if (isMostlyLink()) {
      return 0;
    }
    int own = length - linkLength;
    return endsSentence()
        ? Math.max(0, own - SHORTEST_SENTENCE)
        : (int) (Math.max(0, own - LONGEST_LABEL) * UNFINISHED_LINE_WEIGHT);
  }

  /** A heading that names something, and is not a paragraph set in a heading's type. */
  public boolean isTitle() {
    return level > 0 && length <= LONGEST_TITLE;
  }

  public boolean isMostlyLink() {
    return linkShare() > MOSTLY;
  }

  public boolean isAllLink() {
    return linkShare() > NEARLY_ALL;
  }

  /** A term, or its value, in a description list. */
  public boolean isDefinition() {
    return container.tag.equals("dt") || container.tag.equals("dd");
  }

  /** In an element that is, by its tag, never the page's own text. */
  public boolean isPeripheral() {
    return container.isInside("nav", null) || container.isInside("aside", null);
  }

  public double linkShare() {
    return (double) linkLength / length;
  }

  /** Closing quotes, brackets and footnote marks may follow the stop. */
  public boolean endsSentence() {
    int end = text.length();
    for (TextRange span : transcribed().reversed()) {
      if (span.end() != end || text.charAt(span.start()) != '[') {
        break;
      }
      end = span.start();
    }
    for (int i = end - 1; i >= Math.max(0, end - 1 - MOST_MARKS_AFTER_STOP); i--) {
      char c = text.charAt(i);
      if (".!?。！？।؟…".indexOf(c) >= 0) {
        return true;
      }
      if (Character.isLetter(c)) {
        return false;
      }
    }
    return false;
  }

  private static int latinLength(String text) {
    int length = text.length();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= FIRST_KANA && c <= LAST_HANGUL) {
        length += c >= FIRST_IDEOGRAPH && c <= LAST_IDEOGRAPH ? 2 : 1;
      }
    }
    return length;
  }
}
