package dev.citegate.extract.html.css;

import java.util.Set;
import org.jsoup.nodes.Element;

/** How browsers draw each HTML element by default. */
public final class Tags {
  private static final Set<String> BLOCKS =
      Set.of(
          """
          address article aside blockquote body caption center dd details dialog dir div dl dt
          fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li
          listing main menu nav ol p plaintext pre search section summary table tbody td tfoot th
          thead tr ul xmp"""
              .split("\\s"));

  /** Their content is code, data, or a fallback for browsers that no reader uses. */
  private static final Set<String> NEVER_DRAWN =
      Set.of(
          """
          head title script style template datalist noembed noframes rp desc metadata annotation
          annotation-xml"""
              .split("\\s"));

  /** Drawn as a picture or a control, whatever text they hold. */
  private static final Set<String> REPLACED =
      Set.of(
          """
          img svg iframe frame object embed video audio canvas select textarea input meter \
          progress rt"""
              .split(" "));

  private Tags() {}

  /**
   * Its tag; but a table that is built of other elements gets the tags that its ARIA roles stand
   * for.
   */
  public static String of(Element element) {
    String tag = element.normalName();
    if (!tag.equals("div") && !tag.equals("span")) {
      return tag;
    }
    return switch (element.attr("role")) {
      case "table", "grid" -> "table";
      case "row" -> "tr";
      case "cell", "gridcell" -> "td";
      case "columnheader", "rowheader" -> "th";
      default -> tag;
    };
  }

  public static boolean isBlock(String tag) {
    return BLOCKS.contains(tag);
  }

  /** Its line breaks are kept. */
  public static boolean isPreformatted(String tag) {
    return tag.equals("pre") || tag.equals("xmp") || tag.equals("listing");
  }

  public static boolean isCode(String tag) {
    return tag.equals("code") || isPreformatted(tag);
  }

  static boolean isNeverDrawn(String tag) {
    return NEVER_DRAWN.contains(tag);
  }

  static boolean isStruckOut(String tag) {
    return tag.equals("del") || tag.equals("s") || tag.equals("strike");
  }

  public static boolean isReplaced(String tag) {
    return REPLACED.contains(tag);
  }

  /** 0 for anything but h1 to h6. */
  public static int headingLevel(String tag) {
    boolean heading =
        tag.length() == 2 && tag.charAt(0) == 'h' && tag.charAt(1) >= '1' && tag.charAt(1) <= '6';
    return heading ? tag.charAt(1) - '0' : 0;
  }
}
