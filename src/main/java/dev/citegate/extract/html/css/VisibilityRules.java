package dev.citegate.extract.html.css;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Decides whether a reader sees an element. Text aimed at agents hides where none does. */
public final class VisibilityRules {
  /** React streams finished parts of a page in hidden boxes, and a script moves them into place. */
  private static final Pattern STREAMED = Pattern.compile("(?:[\\w-]{0,40})S:[0-9a-f]+");

  /** What the common CSS frameworks mean by these names; their style sheets are not fetched. */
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

  private static final Pattern SHOWN_ON_WIDE_SCREENS =
      Pattern.compile(
          "(?:\\b(?:sm|md|lg|xl):|\\bd-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table)");

  private static final Set<String> PERMALINK_SIGNS = Set.of("¶", "#", "§");

  private final StyleSheet sheet;
  private final boolean scripting;

  /** Without {@code scripting}, the page is read as a browser with JavaScript off shows it. */
  public VisibilityRules(StyleSheet sheet, boolean scripting) {
    this.sheet = sheet;
    this.scripting = scripting;
  }

  public Visibility of(Element element, @Nullable Style inline) {
    String tag = element.normalName();
    // Pages hide their whole body until a script has run, against flicker and framing.
    if (tag.equals("body")) {
      return Visibility.SHOWN;
    }
    if (Tags.isNeverDrawn(tag)
        || (scripting && tag.equals("noscript"))
        || (tag.equals("dialog") && !element.hasAttr("open"))) {
      return Visibility.REMOVED;
    }
    Visibility visibility =
        element.attributesSize() == 0
            ? sheet.of(element, List.of(), null)
            : ofAttributes(element, inline);
    boolean struckOut = tag.equals("del") || tag.equals("s") || tag.equals("strike");
    return visibility == Visibility.SHOWN
            && (struckOut || isPermalink(element) || Tags.isReplaced(tag))
        ? Visibility.OMITTED
        : visibility;
  }

  private Visibility ofAttributes(Element element, @Nullable Style inline) {
    if (element.hasAttr("hidden") && !isRevealed(element)) {
      return Visibility.REMOVED;
    }
    Visibility own = inline == null ? Visibility.SHOWN : inline.visibility();
    if (own != Visibility.SHOWN) {
      return own;
    }
    Style displayed = inline != null && inline.isDisplayed() ? inline : null;
    List<String> classes = element.classList();
    if (displayed == null
        && hasAny(classes, REMOVING_CLASSES)
        && !SHOWN_ON_WIDE_SCREENS.matcher(element.className()).find()) {
      return Visibility.REMOVED;
    }
    return hasAny(classes, CONCEALING_CLASSES)
        ? Visibility.OMITTED
        : sheet.of(element, classes, displayed);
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
