package dev.citegate.extract.html;

import java.util.Locale;
import org.jsoup.nodes.Element;

/** Another document that a page shows inside itself. */
public final class Frame {
  private final Element element;
  private final Box around;
  private boolean furniture;

  Frame(Element element, Box around) {
    this.element = element;
    this.around = around;
  }

  /** Embedded objects are mostly players and pictures, so they count only where they hold a PDF. */
  static boolean isOne(Element element) {
    return element.nameIs("iframe")
        || element.nameIs("frame")
        || ((element.nameIs("embed") || element.nameIs("object")) && holdsPdf(element));
  }

  public Element element() {
    return element;
  }

  public Box around() {
    return around;
  }

  /** As it is written. */
  public String address() {
    return address(element);
  }

  public boolean holdsPdf() {
    return holdsPdf(element);
  }

  /** In navigation, a sidebar, an advert or the like. */
  public boolean furniture() {
    return furniture;
  }

  public void setFurniture(boolean furniture) {
    this.furniture = furniture;
  }

  private static String address(Element element) {
    return element.attr(element.nameIs("object") ? "data" : "src").strip();
  }

  private static boolean holdsPdf(Element element) {
    return element.attr("type").equals("application/pdf")
        || address(element).toLowerCase(Locale.ROOT).contains(".pdf");
  }
}
