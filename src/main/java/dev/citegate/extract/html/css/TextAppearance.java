package dev.citegate.extract.html.css;

import org.jsoup.nodes.Element;

/**
 * The size and colours that text inherits, any of which a child can set again.
 *
 * @param ink the text's colour
 * @param paper the colour behind it
 */
record TextAppearance(double fontPixels, String ink, String paper) {
  static TextAppearance ofPage(boolean allSheetsRead) {
    return new TextAppearance(
        Length.USUAL_FONT_PIXELS, Colours.UNKNOWN, allSheetsRead ? Colours.WHITE : Colours.UNKNOWN);
  }

  static boolean isSetByAttributes(Element element) {
    return element.hasAttr("bgcolor") || (element.nameIs("font") && element.hasAttr("color"));
  }

  boolean isLegible() {
    return fontPixels >= ElementStyle.SMALLEST_LEGIBLE_PIXELS
        && !ink.equals(Colours.CLEAR)
        && !Colours.lookAlike(ink, paper);
  }

  TextAppearance inside(Element element, ElementStyle style, boolean allSheetsRead) {
    boolean ownColours =
        element.nameIs("button") || (element.nameIs("a") && element.hasAttr("href"));
    String inkAttribute = element.nameIs("font") ? Colours.ofInk(element.attr("color")) : "";
    String paperAttribute =
        element.hasAttr("background") ? Colours.UNKNOWN : Colours.ofPaper(element.attr("bgcolor"));
    // A positioned box may lie over a picture, and a sheet that was not read may colour any class.
    boolean otherPaper = style.isPositioned() || (!allSheetsRead && element.hasAttr("class"));
    return new TextAppearance(
        element.nameIs("html") ? fontPixels : style.fontPixels(fontPixels),
        firstSet(style.ink(), inkAttribute, ownColours ? Colours.UNKNOWN : ink),
        firstSet(style.paper(), paperAttribute, otherPaper ? Colours.UNKNOWN : paper));
  }

  private static String firstSet(String byStyle, String byAttribute, String inherited) {
    return !byStyle.isEmpty() ? byStyle : !byAttribute.isEmpty() ? byAttribute : inherited;
  }
}
