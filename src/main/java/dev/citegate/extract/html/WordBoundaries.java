package dev.citegate.extract.html;

import dev.citegate.extract.html.css.PageStyles;
import java.util.Objects;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Keeps apart what would read as one word or number if inline markup were simply dropped. */
final class WordBoundaries {
  private WordBoundaries() {}

  /**
   * Whether a style sheet must be what spaces this text from the text before it, as with a label
   * and its value in spans that touch.
   */
  static boolean startsWord(TextNode node, char before, Element previous) {
    String text = node.getWholeText();
    Element own = node.parentElement();
    if (text.isEmpty() || own == null || own.equals(previous)) {
      return false;
    }
    char next = text.charAt(0);
    if (own.nameIs("a") && previous.nameIs("a")) {
      return Character.isLetterOrDigit(before)
          && Character.isLetterOrDigit(next)
          && !own.attr("href").equals(previous.attr("href"));
    }
    boolean ends = Character.isLowerCase(before) || Character.isDigit(before) || before == ':';
    boolean starts =
        (Character.isUpperCase(next) && text.length() > 2 && Character.isLowerCase(text.charAt(2)))
            || (!Character.isDigit(before)
                && (Character.isDigit(next) || Character.getType(next) == Character.CURRENCY_SYMBOL)
                && isStyledSpan(own)
                && isStyledSpan(previous));
    return ends && starts && (isStyledSpan(own) || isStyledSpan(previous));
  }

  /**
   * Whether the page's styles put this text, in the box {@code own}, apart from the text that it
   * follows. Working out a style is slow, so it is done only where the two would touch.
   */
  static boolean isSetApart(String text, Box own, char before, Box previous, PageStyles styles) {
    if (text.isEmpty()
        || !(Character.isLetterOrDigit(text.charAt(0))
            || Character.getType(text.charAt(0)) == Character.CURRENCY_SYMBOL)) {
      return false;
    }
    // A price's sign and its point, and the letters of an animated word, get boxes of their own
    // too.
    boolean whole =
        Character.isLetterOrDigit(before)
            && (text.length() > 1 || Character.isDigit(text.charAt(0)));
    for (Box one = own, other = previous; !one.equals(other); ) {
      Box deeper = one.depth >= other.depth ? one : other;
      Box parent = Objects.requireNonNull(deeper.parent);
      if (styles.startsLine(deeper.element) || (whole && styles.arrangesChildren(parent.element))) {
        return true;
      }
      other = deeper.equals(one) ? other : one;
      one = parent;
    }
    return false;
  }

  private static boolean isStyledSpan(Element element) {
    return element.nameIs("span") && element.hasAttr("class");
  }
}
