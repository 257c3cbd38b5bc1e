package dev.citegate.extract.html;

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

  private static boolean isStyledSpan(Element element) {
    return element.nameIs("span") && element.hasAttr("class");
  }
}
