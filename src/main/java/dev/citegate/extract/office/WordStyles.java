package dev.citegate.extract.office;

import dev.citegate.extract.office.StyledText.RunStyle;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import dev.citegate.extract.text.TextRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Resolves the few properties that matter, through the styles that each is based on. */
final class WordStyles {
  private static final int DEEPEST_INHERITANCE = 16;
  private static final int DEEPEST_HEADING = 9;

  /** Word allows no longer id, and each run of text goes over its style's values again. */
  private static final int LONGEST_VALUE = 253;

  private static final int SMALLEST_LEGIBLE_HALF_POINTS = 3;

  /** A style's id is in the writer's language, but its name is always in English. */
  private static final Pattern HEADING_NAME = Pattern.compile("heading ([1-9])|title");

  private static final List<String> PROPERTIES =
      List.of(
          "vanish",
          "strike",
          "dstrike",
          "b",
          "vertAlign",
          "sz",
          "color",
          "shd",
          "highlight",
          "outlineLvl",
          "numPr");

  private record Definition(String name, String basedOn, Map<String, String> values) {}

  private final Map<String, Definition> styles = new HashMap<>();

  WordStyles(OfficePart document) {
    document.readRelated(
        "styles",
        Set.of("style"),
        style -> {
          Map<String, String> values = values(style.child("pPr"));
          values.putAll(values(style.child("rPr")));
          if (shades(style)) {
            values.put("shades", "");
          }
          String name = style.child("name").attribute("val").toLowerCase(Locale.ROOT);
          String basedOn = TextRun.clip(style.child("basedOn").attribute("val"), LONGEST_VALUE);
          styles.put(style.attribute("styleId"), new Definition(name, basedOn, Map.copyOf(values)));
        });
  }

  /** A paragraph's properties, its own over its style's. */
  Map<String, String> ofParagraph(XmlElement properties) {
    Map<String, String> values = new HashMap<>();
    for (Definition style : lineage(properties.child("pStyle").attribute("val"))) {
      Matcher heading = HEADING_NAME.matcher(style.name());
      if (heading.matches()) {
        int level = heading.group(1) == null ? 1 : Integer.parseInt(heading.group(1));
        values.put("outlineLvl", Integer.toString(level - 1));
      }
      values.putAll(style.values());
    }
    values.putAll(values(properties));
    return values;
  }

  /** Whether a table's properties, or its style, give any of its cells a colour. */
  boolean shadesTable(XmlElement properties) {
    return shades(properties)
        || lineage(properties.child("tblStyle").attribute("val")).stream()
            .anyMatch(style -> style.values().containsKey("shades"));
  }

  static boolean shades(XmlElement properties) {
    return properties
        .within("shd")
        .anyMatch(
            shading ->
                !shading.attribute("fill").matches("(?i)(?:auto|FFFFFF)?")
                    || !shading.attribute("val").matches("(?:clear|nil)?"));
  }

  /** From 1 for a heading, and otherwise 0. */
  static int level(Map<String, String> paragraph) {
    String level = paragraph.getOrDefault("outlineLvl", "");
    int depth = level.length() == 1 ? Character.digit(level.charAt(0), 10) + 1 : 0;
    return depth <= DEEPEST_HEADING ? depth : 0;
  }

  static boolean isListItem(Map<String, String> paragraph) {
    return !paragraph.getOrDefault("numPr", "0").equals("0");
  }

  /**
   * @param onPaper whether nothing but the run and its paragraph can have coloured the ground
   */
  RunStyle ofRun(XmlElement properties, Map<String, String> paragraph, boolean onPaper) {
    Map<String, String> values = new HashMap<>(paragraph);
    lineage(properties.child("rStyle").attribute("val")).forEach(s -> values.putAll(s.values()));
    values.putAll(values(properties));
    String size = values.getOrDefault("sz", "");
    boolean tiny = size.length() == 1 && size.charAt(0) - '0' < SMALLEST_LEGIBLE_HALF_POINTS;
    String shading = values.getOrDefault("shd", "auto");
    String ground = shading.equals("auto") && onPaper ? "FFFFFF" : shading;
    boolean blendsIn =
        ground.length() == "FFFFFF".length()
            && ground.equalsIgnoreCase(values.get("color"))
            && !values.containsKey("highlight");
    return new RunStyle(
        isOn(values, "vanish")
            || isOn(values, "strike")
            || isOn(values, "dstrike")
            || tiny
            || blendsIn,
        isOn(values, "b"),
        RunStyle.shift(values.getOrDefault("vertAlign", "")),
        values.getOrDefault("rFonts", ""));
  }

  /** The style and those that it is based on, the most basic first. */
  private List<Definition> lineage(String id) {
    List<Definition> lineage = new ArrayList<>();
    for (Definition style = styles.get(id);
        style != null && lineage.size() < DEEPEST_INHERITANCE;
        style = styles.get(style.basedOn())) {
      lineage.addFirst(style);
    }
    return lineage;
  }

  private static Map<String, String> values(XmlElement properties) {
    Map<String, String> values = new HashMap<>();
    for (XmlElement property : properties.children()) {
      if (property.is("rFonts")) {
        // One that names only an Asian font, say, leaves the Latin one as it was.
        Stream.of("asciiTheme", "ascii", "hAnsi")
            .map(property::attribute)
            .filter(font -> !font.isEmpty())
            .findFirst()
            .ifPresent(font -> values.put("rFonts", TextRun.clip(font, LONGEST_VALUE)));
      } else if (PROPERTIES.contains(property.name())) {
        XmlElement holder = property.is("numPr") ? property.child("numId") : property;
        values.put(
            property.name(),
            TextRun.clip(holder.attribute(property.is("shd") ? "fill" : "val"), LONGEST_VALUE));
      }
    }
    return values;
  }

  private static boolean isOn(Map<String, String> values, String name) {
    return List.of("", "1", "true", "on").contains(values.getOrDefault(name, "0"));
  }
}
