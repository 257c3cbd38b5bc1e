package dev.citegate.extract.html;

import dev.citegate.extract.html.ShiftSpeller.Hint;
import dev.citegate.extract.text.Shift;
import dev.citegate.extract.text.TextRun;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/**
 * Says that an element's text is raised or lowered, and what its markup tells of it.
 *
 * @param link the link to a note that it is, or null. Two such links are two marks
 */
record ShiftMarkup(Shift shift, Hint hint, @Nullable Element link) {
  private static final Pattern NOTE =
      Pattern.compile(
          "(?i)footnote|endnote|noteref|reference|citation|\\b(?:fn|ref|xref|cite|note)(?:ref)?(?:\\b|[_\\d])");
  private static final Pattern CENTS =
      Pattern.compile("(?i)(?<![a-z])(?:cents?|pence|decimals?)(?![a-z])|price\\W*_*fraction");
  private static final Pattern PRICE = Pattern.compile(CENTS.pattern() + "|price");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,3}|[*†‡]");
  private static final int LONGEST_NAMES = 200;

  /** An element, with a space on each side. */
  private static final int MOST_NODES_IN_MARK = 3;

  /**
   * For the text inside an element. Null if that stands on the line.
   *
   * @param own how the element itself is shifted
   * @param outer how the text around it is
   * @param touches no space stands before the element
   */
  static @Nullable ShiftMarkup inside(
      Element element, @Nullable Shift own, @Nullable ShiftMarkup outer, boolean touches) {
    Shift shift = own == null && outer != null ? outer.shift() : own;
    if (shift == null && touches && isLikelyRaised(element)) {
      shift = Shift.RAISED;
    }
    if (shift == null) {
      return null;
    }
    Element link = linkOf(element);
    if (link != null) {
      return new ShiftMarkup(shift, Hint.NOTE, link);
    }
    if (outer != null && outer.hint() != Hint.NONE) {
      return outer;
    }
    if (isNamed(NOTE, element)) {
      return new ShiftMarkup(shift, Hint.NOTE, null);
    }
    Element parent = element.parent();
    boolean price = isNamed(PRICE, element) || (parent != null && isNamed(PRICE, parent));
    return new ShiftMarkup(shift, price ? Hint.PRICE : Hint.NONE, null);
  }

  /** The link that the element is, or that holds nothing else. */
  private static @Nullable Element linkOf(Element element) {
    if (isLink(element)) {
      return element;
    }
    Element parent = element.parent();
    return parent != null
            && isLink(parent)
            && parent.childNodeSize() <= MOST_NODES_IN_MARK
            && parent.childrenSize() == 1
            && parent.ownText().isEmpty()
        ? parent
        : null;
  }

  private static boolean isLink(Element element) {
    return element.nameIs("a") && element.hasAttr("href");
  }

  /** A style sheet that was not read may be what raises a mark or a price's cents. */
  private static boolean isLikelyRaised(Element element) {
    if (element.childNodeSize() != 1
        || !(element.firstChild() instanceof TextNode text)
        || !NUMBER.matcher(text.getWholeText()).matches()) {
      return false;
    }
    Element parent = element.parent();
    return (isLink(element) && element.attr("href").contains("#"))
        || isNamed(NOTE, element)
        || isNamed(CENTS, element)
        || (element.nameIs("small") && parent != null && isNamed(PRICE, parent));
  }

  private static boolean isNamed(Pattern pattern, Element element) {
    return Stream.of("class", "id", "role")
        .anyMatch(name -> pattern.matcher(TextRun.clip(element.attr(name), LONGEST_NAMES)).find());
  }
}
