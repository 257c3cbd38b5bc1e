package dev.citegate.extract.html.css;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Decides whether a reader sees an element. Text aimed at agents hides where none does. */
final class VisibilityRules {
  /** React streams finished parts of a page in hidden boxes, and a script moves them into place. */
  private static final Pattern STREAMED = Pattern.compile("(?:[\\w-]{0,40})S:[0-9a-f]+");

  /** What the common CSS frameworks mean by these names, in case their sheets cannot be had. */
  private static final Set<String> REMOVING_CLASSES =
      Set.of("hidden", "hide", "d-none", "is-hidden", "u-hidden", "display-none");

  private static final Set<String> CONCEALING_CLASSES =
      Set.of(
          "sr-only",
          "visually-hidden",
          "visuallyhidden",
          "screen-reader-text",
          "screen-reader-only",
          "show-for-sr",
          "element-invisible",
          "invisible",
          "offscreen",
          "line-through");

  /** Beside code, where they would run into its first word. */
  private static final Set<String> LINE_NUMBER_CLASSES = Set.of("linenos", "lineno");

  private static final Pattern SHOWN_ON_WIDE_SCREENS =
      Pattern.compile(
          "(?:\\b(?:sm|md|lg|xl):|\\bd-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table)");

  private static final Set<String> PERMALINK_SIGNS = Set.of("¶", "#", "§");

  private VisibilityRules() {}

  /**
   * {@code inline} is the element's own style, and {@code style} what it comes to with the sheets.
   */
  static Visibility of(
      Element element, ElementStyle inline, ElementStyle style, FoldedPanels panels) {
    String tag = element.normalName();
    // Pages hide their whole body until a script has run, against flicker and framing.
    if (tag.equals("body")) {
      return Visibility.SHOWN;
    }
    if (Tags.isNeverDrawn(tag) || (tag.equals("dialog") && !element.hasAttr("open"))) {
      return Visibility.REMOVED;
    }
    List<String> classes = element.attributesSize() == 0 ? List.of() : element.classList();
    Visibility visibility =
        isRemovedByMarkup(element, classes, inline) ? Visibility.REMOVED : style.visibility();
    if (visibility != Visibility.SHOWN && !panels.canBeOpened(element)) {
      return visibility;
    }
    boolean omitted =
        Tags.isStruckOut(tag)
            || style.isStruckOut()
            || hasAny(classes, CONCEALING_CLASSES)
            || (tag.equals("span") && hasAny(classes, LINE_NUMBER_CLASSES))
            || isPermalink(element);
    return omitted ? Visibility.OMITTED : Visibility.SHOWN;
  }

  private static boolean isRemovedByMarkup(
      Element element, List<String> classes, ElementStyle inline) {
    return (element.hasAttr("hidden") && !isRevealed(element))
        || element.hasAttr("popover")
        || (hasAny(classes, REMOVING_CLASSES)
            && !inline.isDisplayed()
            && !SHOWN_ON_WIDE_SCREENS.matcher(element.className()).find());
  }

  private static boolean hasAny(List<String> classes, Set<String> wanted) {
    return !Collections.disjoint(wanted, classes);
  }

  /** The sign beside a heading, which shows only under the pointer. */
  private static boolean isPermalink(Element element) {
    return element.nameIs("a")
        && element.childNodeSize() == 1
        && element.firstChild() instanceof TextNode sign
        && PERMALINK_SIGNS.contains(sign.getWholeText())
        && element.attr("href").startsWith("#");
  }

  private static boolean isRevealed(Element element) {
    return element.attr("hidden").equalsIgnoreCase("until-found")
        || STREAMED.matcher(element.id()).matches();
  }
}
