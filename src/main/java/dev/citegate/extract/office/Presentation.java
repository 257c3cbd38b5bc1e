package dev.citegate.extract.office;

import dev.citegate.extract.office.StyledText.RunStyle;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.text.Shift;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/**
 * PPTX: each slide that is shown, under its title. Speaker notes are not shown, so are left out.
 */
final class Presentation {
  private static final Set<String> TITLES = Set.of("title", "ctrTitle");
  private static final Set<String> MARGINS = Set.of("ftr", "hdr", "dt", "sldNum");
  private static final int SMALLEST_LEGIBLE_HUNDREDTHS = 150;

  private final OfficePart presentation;
  private final PassageSink sink;
  private long width = Integer.MAX_VALUE;
  private long height = Integer.MAX_VALUE;

  private Presentation(OfficePart presentation, PassageSink sink) {
    this.presentation = presentation;
    this.sink = sink;
  }

  static void write(OfficePart part, PassageSink sink) throws IOException, XMLStreamException {
    Presentation presentation = new Presentation(part, sink);
    int number = 0;
    for (String id : presentation.slideIds()) {
      OfficePart slide = id.isEmpty() ? null : part.byId(id);
      if (slide != null) {
        int place = ++number;
        slide.read(Set.of("sld"), Set.of(), node -> presentation.slide(node, slide, place));
      }
    }
  }

  private Set<String> slideIds() throws IOException, XMLStreamException {
    Set<String> ids = new LinkedHashSet<>();
    presentation.read(
        Set.of("sldId", "sldSz"),
        Set.of(),
        node -> {
          presentation.allowance().keep();
          if (node.is("sldId")) {
            ids.add(node.attribute("r:id"));
          } else {
            width = node.number("cx", Integer.MAX_VALUE);
            height = node.number("cy", Integer.MAX_VALUE);
          }
        });
    return ids;
  }

  private void slide(XmlElement slide, OfficePart part, int number)
      throws IOException, XMLStreamException {
    if (!slide.attribute("show").isEmpty() && !slide.isTrue("show")) {
      return;
    }
    List<XmlElement> shapes = new ArrayList<>();
    slide.child("cSld", "spTree").children().stream()
        .filter(this::isOnSlide)
        .forEach(shape -> collect(shape, shapes));
    shapes.sort(Comparator.comparing(shape -> !TITLES.contains(role(shape))));
    boolean titled = !shapes.isEmpty() && TITLES.contains(role(shapes.getFirst()));
    String title = titled ? flattened(shapes.removeFirst().child("txBody")).text() : "";
    // Without a heading of its own, a slide would stand under the title of the one before.
    if (!title.isEmpty() || shapes.stream().anyMatch(Presentation::hasText)) {
      sink.heading(title.isEmpty() ? "Slide " + number : title, 1);
    }
    for (XmlElement shape : shapes) {
      XmlElement graphic = shape.child("graphic", "graphicData");
      if (MARGINS.contains(role(shape))) {
        sink.margin(flattened(shape.child("txBody")).text());
      } else if (graphic.child("tbl").exists()) {
        table(graphic.child("tbl"));
      } else if (graphic.child("relIds").exists()) {
        diagram(part, graphic.child("relIds").attribute("r:dm"));
      } else {
        paragraphs(shape.child("txBody"));
      }
    }
  }

  private boolean isOnSlide(XmlElement shape) {
    XmlElement frame =
        shape.is("graphicFrame")
            ? shape.child("xfrm")
            : shape.child(shape.is("grpSp") ? "grpSpPr" : "spPr", "xfrm");
    long x = frame.child("off").number("x", 0);
    long y = frame.child("off").number("y", 0);
    return x < width
        && y < height
        && x + frame.child("ext").number("cx", 0) >= 0
        && y + frame.child("ext").number("cy", 0) >= 0;
  }

  private static void collect(XmlElement shape, List<XmlElement> shapes) {
    if (identity(shape).child("cNvPr").isTrue("hidden")) {
      return;
    }
    switch (shape.name()) {
      case "sp", "graphicFrame" -> shapes.add(shape);
      case "grpSp", "AlternateContent", "Choice" ->
          shape.children().forEach(s -> collect(s, shapes));
      default -> {}
    }
  }

  /** A shape's first element holds its name and role, whatever kind of shape it is. */
  private static XmlElement identity(XmlElement shape) {
    return shape.children().isEmpty() ? XmlElement.ABSENT : shape.children().getFirst();
  }

  private static String role(XmlElement shape) {
    return identity(shape).child("nvPr", "ph").attribute("type");
  }

  private static boolean hasText(XmlElement shape) {
    XmlElement graphic = shape.child("graphic", "graphicData");
    return graphic.child("tbl").exists()
        || graphic.child("relIds").exists()
        || (!MARGINS.contains(role(shape)) && !flattened(shape.child("txBody")).text().isEmpty());
  }

  private void paragraphs(XmlElement body) {
    body.all("p")
        .forEach(
            paragraph -> {
              StyledText text = new StyledText();
              append(paragraph, text);
              sink.paragraph(text.text());
            });
  }

  private void diagram(OfficePart slide, String id) throws IOException, XMLStreamException {
    OfficePart data = id.isEmpty() ? null : slide.byId(id);
    if (data != null) {
      data.read(Set.of("pt"), Set.of(), point -> paragraphs(point.child("t")));
    }
  }

  private void table(XmlElement node) {
    SpanningTable table = new SpanningTable(sink, presentation.allowance());
    boolean header = node.child("tblPr").isTrue("firstRow");
    for (XmlElement row : node.all("tr").toList()) {
      for (XmlElement cell : row.all("tc").filter(cell -> !cell.isTrue("hMerge")).toList()) {
        if (cell.isTrue("vMerge")) {
          table.repeatFromAbove(cell.number("gridSpan", 1));
        } else {
          table.add(flattened(cell.child("txBody")), cell.number("gridSpan", 1));
        }
      }
      table.endRow(header);
      header = false;
    }
    table.finish();
  }

  private static StyledText flattened(XmlElement body) {
    StyledText text = new StyledText();
    body.all("p").forEach(paragraph -> append(paragraph, text));
    return text;
  }

  private static void append(XmlElement paragraph, StyledText text) {
    for (XmlElement run : paragraph.children()) {
      switch (run.name()) {
        case "r", "fld" -> text.append(run.child("t").text(), style(run.child("rPr")));
        case "br" -> text.append(" ");
        case "m" -> run.children().forEach(formula -> text.append(Equations.spell(formula)));
        default -> {}
      }
    }
    text.append(" ");
  }

  private static RunStyle style(XmlElement properties) {
    int rise = properties.number("baseline", 0);
    return new RunStyle(
        properties.attribute("strike").matches("sngStrike|dblStrike")
            || properties.number("sz", Integer.MAX_VALUE) < SMALLEST_LEGIBLE_HUNDREDTHS
            || (properties.child("noFill").exists()
                && !properties.child("ln", "solidFill").exists()),
        properties.isTrue("b"),
        rise == 0 ? null : rise > 0 ? Shift.RAISED : Shift.LOWERED);
  }
}
