package dev.citegate.extract.office;

import dev.citegate.extract.office.StyledText.RunStyle;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.text.Shift;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The text of shapes, which is written alike on slides, on sheets and in diagrams. */
final class DrawingText {
  private static final int SMALLEST_LEGIBLE_HUNDREDTHS = 150;

  private DrawingText() {}

  /** A shape's first element holds its name and role, whatever kind of shape it is. */
  static XmlElement identity(XmlElement shape) {
    return shape.children().isEmpty() ? XmlElement.ABSENT : shape.children().getFirst();
  }

  static boolean isHidden(XmlElement shape) {
    return identity(shape).child("cNvPr").isTrue("hidden");
  }

  /** Those that have text. */
  static List<String> paragraphs(XmlElement body) {
    return paragraphs(body, fill -> false);
  }

  /** Less the text that has the very colour of the shape's own fill. */
  static List<String> paragraphsOf(XmlElement shape) {
    return paragraphsOf(shape, fill -> false);
  }

  /** Also less the text whose fill {@code blendsIn} with what is behind the shape. */
  static List<String> paragraphsOf(XmlElement shape, Predicate<XmlElement> blendsIn) {
    return paragraphs(shape.child("txBody"), blendsIn.or(shape.child("spPr", "solidFill")::equals));
  }

  private static List<String> paragraphs(XmlElement body, Predicate<XmlElement> blendsIn) {
    List<String> paragraphs = new ArrayList<>();
    for (XmlElement paragraph : body.all("p").toList()) {
      StyledText text = new StyledText();
      append(paragraph, blendsIn, text);
      paragraphs.add(text.text());
    }
    paragraphs.removeIf(String::isEmpty);
    return paragraphs;
  }

  static StyledText flattened(XmlElement body) {
    StyledText text = new StyledText();
    body.all("p").forEach(paragraph -> append(paragraph, fill -> false, text));
    return text;
  }

  /** Writes the text boxes and diagrams in an element of a sheet's {@code drawing}. */
  static void writeAll(XmlElement node, OfficePart drawing, PassageSink sink) {
    if (node.child("txBody").exists() && !isHidden(node)) {
      paragraphsOf(node).forEach(sink::paragraph);
    } else if (node.is("relIds")) {
      Diagram.write(drawing, node, sink);
    } else if (!node.is("Fallback") && !isHidden(node)) {
      node.children().forEach(child -> writeAll(child, drawing, sink));
    }
  }

  private static void append(
      XmlElement paragraph, Predicate<XmlElement> blendsIn, StyledText text) {
    for (XmlElement run : paragraph.children()) {
      switch (run.name()) {
        case "r", "fld" -> {
          // A run has one font for its letters, and another for signs with private codes.
          for (String piece : run.child("t").text().splitWithDelimiters("[\uF000-\uF0FF]++", 0)) {
            text.append(
                piece, style(run.child("rPr"), blendsIn, piece.matches("[\uF000-\uF0FF]++")));
          }
        }
        case "br" -> text.append(" ");
        case "m" -> run.children().forEach(formula -> text.append(Equations.spell(formula)));
        default -> {}
      }
    }
    text.append(" ");
  }

  private static RunStyle style(
      XmlElement properties, Predicate<XmlElement> blendsIn, boolean signs) {
    int rise = properties.number("baseline", 0);
    return new RunStyle(
        properties.attribute("strike").matches("sngStrike|dblStrike")
            || properties.number("sz", Integer.MAX_VALUE) < SMALLEST_LEGIBLE_HUNDREDTHS
            || (properties.child("solidFill").exists()
                && !properties.child("highlight").exists()
                && !properties.child("ln", "solidFill").exists()
                && blendsIn.test(properties.child("solidFill")))
            || (properties.child("noFill").exists()
                && !properties.child("ln", "solidFill").exists()),
        properties.isTrue("b"),
        rise == 0 ? null : rise > 0 ? Shift.RAISED : Shift.LOWERED,
        properties
            .child(signs && properties.child("sym").exists() ? "sym" : "latin")
            .attribute("typeface"));
  }
}
