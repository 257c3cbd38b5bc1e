package dev.citegate.extract.html.css;

import dev.citegate.extract.text.TextRun;
import java.util.Locale;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * The size and colours that text inherits, any of which a child can set again.
 *
 * @param ink the text's colour, or empty if it is unknown
 * @param paper the colour behind it, likewise
 * @param styled whether the page has style sheets, which may colour anything that has a class
 */
public record TextAppearance(boolean legibleSize, String ink, String paper, boolean styled) {
  private static final String CLEAR = "transparent";
  private static final int LONGEST_COLOUR = 200;

  public static TextAppearance ofPage(Element body, boolean styled) {
    TextAppearance blank = new TextAppearance(true, "", styled ? "" : "white", styled);
    return blank.inside(body, new Style(body.attr("style")));
  }

  public boolean shows() {
    return legibleSize && !ink.equals(CLEAR) && (ink.isEmpty() || !ink.equals(paper));
  }

  public TextAppearance inside(Element element, @Nullable Style style) {
    if (element.attributesSize() == 0) {
      return this;
    }
    String newInk = colour(element.nameIs("font") ? element.attr("color") : "");
    String newPaper = element.hasAttr("background") ? "picture" : element.attr("bgcolor");
    if (style != null) {
      newPaper = either(style.background(), newPaper);
      if (style.hasClearInk()) {
        newInk = CLEAR;
      } else if (!style.get("color").isEmpty()) {
        newInk = colour(style.get("color"));
      }
    }
    boolean unknown = styled && element.hasAttr("class");
    return new TextAppearance(
        style == null ? legibleSize : style.hasLegibleSize(legibleSize),
        either(newInk, ink),
        either(colour(newPaper), unknown ? "" : paper),
        styled);
  }

  private static String either(String preferred, String otherwise) {
    return preferred.isEmpty() ? otherwise : preferred;
  }

  /** Empty for a value that changes nothing. */
  private static String colour(String value) {
    String name = value.replace(" ", "").toLowerCase(Locale.ROOT);
    return switch (name) {
      case "#fff", "#ffffff", "rgb(255,255,255)" -> "white";
      case "#000", "#000000", "rgb(0,0,0)" -> "black";
      case "inherit", "initial", "unset", "none", CLEAR -> "";
      // Short, since it is compared again for each text inside.
      default -> TextRun.clip(name, LONGEST_COLOUR);
    };
  }
}
