package dev.citegate.extract.html.content;

import dev.citegate.extract.html.css.Tags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Reads an element's role from its tag, its ARIA role and the words in its class and id. */
final class Roles {
  private static final Pattern NOTE =
      Pattern.compile("note|admonition|callout|warning|caution|\\btip\\b");

  private final Map<String, Role> byNames = new HashMap<>();

  Role of(Element element) {
    Role role = ofTag(element.normalName());
    if (element.attributesSize() == 0) {
      return role;
    }
    if (isPartOfText(element)) {
      return Role.NONE;
    }
    Role named = ofNames(element.attr("class"));
    // The id of a heading or section is usually made from its title, which may be about anything.
    if (!isAnchorTarget(element)) {
      named = named.or(ofNames(element.attr("id")));
    }
    String property = element.attr("itemprop");
    if (property.contains("articleBody") || property.equals("reviewBody")) {
      return Role.BODY;
    }
    return role.or(named).or(ofAria(element.attr("role")));
  }

  /** The class name, or else the id or tag, that makes the element doubtful. */
  static String doubtfulName(Element element) {
    return element.classList().stream()
        .filter(name -> RoleWords.roleOf(words(name)) == Role.DOUBTFUL)
        .findFirst()
        .orElse(element.normalName() + "#" + element.id());
  }

  /** A value is named after what it says, such as "date"; and manuals set their notes as asides. */
  private static boolean isPartOfText(Element element) {
    Element previous = element.nameIs("dd") ? element.previousElementSibling() : null;
    return (previous != null && previous.nameIs("dt") && previous.className().isEmpty())
        || (element.nameIs("aside") && NOTE.matcher(element.className()).find());
  }

  static boolean isAnchorTarget(Element element) {
    boolean section = element.nameIs("section") || element.className().equals("section");
    return Tags.headingLevel(element.normalName()) > 0
        || element.hasClass("mw-headline")
        || (section && element.className().length() <= "section".length() && isHeaded(element));
  }

  /** Anchors may stand before the heading. */
  private static boolean isHeaded(Element section) {
    Element first = section.firstElementChild();
    while (first != null && first.childNodeSize() == 0) {
      first = first.nextElementSibling();
    }
    return first != null
        && Tags.headingLevel(first.normalName()) > 0
        && !section.id().equals("comments");
  }

  private static Role ofTag(String tag) {
    return switch (tag) {
      case "nav", "footer", "aside", "figcaption", "button", "label", "menu" -> Role.FURNITURE;
      case "header", "form" -> Role.DOUBTFUL;

      case "dialog" -> Role.FOREIGN;
      default -> Role.NONE;
    };
  }

  private static Role ofAria(String role) {
    return switch (role) {
      case "navigation", "contentinfo", "complementary", "menu", "menubar", "search", "toolbar" ->
          Role.FURNITURE;
      case "banner" -> Role.DOUBTFUL;
      case "dialog", "alertdialog", "comment" -> Role.FOREIGN;

      default -> Role.NONE;
    };
  }

  private Role ofNames(String names) {
    return names.isEmpty() ? Role.NONE : byNames.computeIfAbsent(names, Roles::read);
  }

  private static Role read(String names) {
    Role role = Role.NONE;
    boolean body = false;
    int start = 0;
    for (int i = 0; i <= names.length(); i++) {
      if (i == names.length() || names.charAt(i) <= ' ') {
        if (i > start) {
          Role named = RoleWords.roleOf(words(names.substring(start, i)));
          body |= named == Role.BODY;
          role = role.or(named);
        }
        start = i + 1;
      }
    }
    return body && role == Role.DOUBTFUL ? Role.BODY : role;
  }

  /** Splits at punctuation, digits and the humps of camel case. */
  private static List<String> words(String name) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= name.length(); i++) {
      boolean letter = i < name.length() && Character.isLetter(name.charAt(i));
      boolean hump =
          letter
              && i > 0
              && Character.isUpperCase(name.charAt(i))
              && Character.isLowerCase(name.charAt(i - 1));
      if (!letter || hump) {
        if (i > start) {
          words.add(name.substring(start, i).toLowerCase(Locale.ROOT));
        }
        start = letter ? i : i + 1;
      }
    }
    return words;
  }
}
