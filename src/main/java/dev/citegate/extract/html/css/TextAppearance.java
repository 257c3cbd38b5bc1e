package dev.citegate.extract.html.css;

import dev.citegate.extract.html.css.value.Colours;
import dev.citegate.extract.html.css.value.Length;
import org.jsoup.nodes.Element;

/**
 * The size and colours that text inherits, any of which a child can set again.
 *
 * @param ink the text's colour
 * @param fill a colour that takes the place of the ink, or empty
 * @param paper the colour behind it
 * @param painted a background or an outline draws the letters, even if their colour is clear
 */
record TextAppearance(double fontPixels, String ink, String fill, String paper, boolean painted) {
  static TextAppearance ofPage(boolean allSheetsRead) {
    return new TextAppearance(
        Length.USUAL_FONT_PIXELS,
        Colours.UNKNOWN,
        "",
        allSheetsRead ? Colours.WHITE : Colours.UNKNOWN,
        false);
  }

  static boolean isSetByAttributes(Element element) {
    return element.hasAttr("bgcolor") || (element.nameIs("font") && element.hasAttr("color"));
  }

  boolean isLegible() {
    return fontPixels >= ElementStyle.SMALLEST_LEGIBLE_PIXELS
        && (colour().equals(Colours.CLEAR) ? painted : !Colours.lookAlike(colour(), paper));
  }

  boolean isFaint() {
    return !isLegible() || Colours.areClose(colour(), paper);
  }

  private String colour() {
    return fill.isEmpty() ? ink : fill;
  }

  TextAppearance inside(Element element, ElementStyle style, boolean allSheetsRead) {
    // A positioned box may lie over a picture, and a sheet that was not read may colour any class.
    boolean otherPaper = style.isPositioned() || (!allSheetsRead && element.hasAttr("class"));
    return inside(element, style, allSheetsRead, otherPaper ? Colours.UNKNOWN : paper);
  }

  /** As if nothing that is not known made the text any easier to see. */
  TextAppearance atWorst(Element element, ElementStyle style) {
    return inside(element, style, true, paper);
  }

  private TextAppearance inside(
      Element element, ElementStyle style, boolean allSheetsRead, String outerPaper) {
    boolean ownColours =
        element.nameIs("button") || (element.nameIs("a") && element.hasAttr("href"));
    String inkAttribute = element.nameIs("font") ? Colours.ofInk(element.attr("color")) : "";
    String paperAttribute =
        element.hasAttr("background") ? Colours.UNKNOWN : Colours.ofPaper(element.attr("bgcolor"));
    // A clear fill nearly always goes with a gradient, which a sheet that was not read may give.
    String ownFill = allSheetsRead || style.fill().isEmpty() ? style.fill() : Colours.UNKNOWN;
    String ownInk = firstSet(style.ink(), inkAttribute, ownColours ? Colours.UNKNOWN : ink);
    String ownPaper = firstSet(style.paper(), paperAttribute, outerPaper);
    return new TextAppearance(
        element.nameIs("html") ? fontPixels : style.fontPixels(fontPixels),
        ownInk,
        ownFill.isEmpty() ? fill : ownFill,
        ownPaper.equals(Colours.CURRENT) ? ownInk : ownPaper,
        painted || style.paintsLetters());
  }

  private static String firstSet(String byStyle, String byAttribute, String inherited) {
    return !byStyle.isEmpty() ? byStyle : !byAttribute.isEmpty() ? byAttribute : inherited;
  }
}
