package dev.citegate.extract.office;

import dev.citegate.extract.office.SlideBox.Area;
import dev.citegate.extract.office.SlideBox.Lettering;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import dev.citegate.extract.structure.PassageSink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** One slide, under its title. */
final class Slide {
  private static final Set<String> TITLES = Set.of("title", "ctrTitle");
  private static final Set<String> MARGINS = Set.of("ftr", "hdr", "dt", "sldNum");

  /** In hundredths of a point. */
  private static final int USUAL_SIZE = 1800;

  /** Each is compared with every shape. A slide with more coloured runs is a drawing. */
  private static final int MOST_COLOURS_COMPARED = 1000;

  /** What a placeholder takes from the slide's layout, unless it sets its own. */
  private record Inherited(Area area, XmlElement type) {}

  private static final Inherited NOTHING = new Inherited(new Area(0, 0, 0, 0), XmlElement.ABSENT);

  private final OfficePart part;
  private final XmlElement slide;
  private final Supplier<Backdrop> backdrop;
  private final Area page;
  private final PassageSink sink;
  private final Map<String, Inherited> placeholders = new HashMap<>();
  private final List<SlideBox> boxes = new ArrayList<>();
  private final List<String> margins = new ArrayList<>();
  private String title = "";
  private int coloursCompared;

  Slide(
      OfficePart part, XmlElement slide, Area page, Supplier<Backdrop> backdrop, PassageSink sink) {
    this.slide = slide;
    this.backdrop = backdrop;
    this.part = part;
    this.page = page;
    this.sink = sink;
  }

  static String role(XmlElement shape) {
    return placeholder(shape).attribute("type");
  }

  void write(int number) {
    List<XmlElement> shapes = slide.child("cSld", "spTree").children();
    // A layout is read again for each slide, so only where there are boxes to tell apart.
    if (shapes.stream()
            .filter(shape -> !index(shape).isEmpty() && !MARGINS.contains(role(shape)))
            .count()
        > 1) {
      part.readRelated("slideLayout", Set.of("sp"), this::inherit);
    }
    shapes.forEach(shape -> collect(shape, UnaryOperator.identity()));
    // Without a heading of its own, a slide would stand under the title of the one before.
    if (!title.isEmpty() || !boxes.isEmpty()) {
      sink.heading(title.isEmpty() ? "Slide " + number : title, 1);
    }
    SlideBox.inOrder(boxes, this::write);
    sink.under(List.of());
    margins.forEach(sink::margin);
  }

  private void inherit(XmlElement shape) {
    if (!index(shape).isEmpty()) {
      placeholders.put(
          index(shape),
          new Inherited(
              Area.of(frame(shape), "off", "ext"),
              shape.child("txBody", "lstStyle", "lvl1pPr", "defRPr")));
    }
  }

  /** {@code toSlide} undoes the groups that the shape is in. */
  private void collect(XmlElement shape, UnaryOperator<Area> toSlide) {
    Inherited inherited = placeholders.getOrDefault(index(shape), NOTHING);
    XmlElement frame = frame(shape);
    Area area = frame.exists() ? toSlide.apply(Area.of(frame, "off", "ext")) : inherited.area();
    if (DrawingText.isHidden(shape) || !isOnPage(area)) {
      return;
    }
    switch (shape.name()) {
      case "sp", "graphicFrame" -> add(shape, area, inherited.type());
      case "grpSp" -> {
        Area own = Area.of(frame, "chOff", "chExt");
        shape
            .children()
            .forEach(
                child ->
                    collect(child, own.width() > 0 ? inner -> inner.mapped(own, area) : toSlide));
      }
      case "AlternateContent", "Choice" ->
          shape.children().forEach(child -> collect(child, toSlide));
      default -> {}
    }
  }

  private void add(XmlElement shape, Area area, XmlElement inheritedType) {
    XmlElement body = shape.child("txBody");
    List<String> paragraphs =
        DrawingText.paragraphsOf(
            shape,
            fill ->
                ++coloursCompared <= MOST_COLOURS_COMPARED
                    && backdrop.get().hides(fill, area, slide));
    if (title.isEmpty() && TITLES.contains(role(shape))) {
      title = String.join(" ", paragraphs);
    } else if (MARGINS.contains(role(shape))) {
      margins.add(String.join(" ", paragraphs));
    } else if (!paragraphs.isEmpty()
        || graphic(shape, "tbl").exists()
        || graphic(shape, "relIds").exists()) {
      XmlElement run = body.within("r").findFirst().orElse(XmlElement.ABSENT).child("rPr");
      XmlElement shared = body.child("p", "pPr", "defRPr");
      XmlElement given = shared.attributes().isEmpty() ? inheritedType : shared;
      Lettering type =
          new Lettering(
              run.number("sz", given.number("sz", USUAL_SIZE)),
              (run.attribute("b").isEmpty() ? given : run).isTrue("b"));
      boxes.add(new SlideBox(shape, area, type, paragraphs));
    }
  }

  private boolean isOnPage(Area area) {
    return area.left() < page.width()
        && area.top() < page.height()
        && area.left() + area.width() >= 0
        && area.top() + area.height() >= 0;
  }

  private void write(SlideBox box, List<String> headings) {
    sink.under(headings);
    box.paragraphs.forEach(sink::paragraph);
    writeTable(graphic(box.shape, "tbl"));
    Diagram.write(part, graphic(box.shape, "relIds"), sink);
  }

  private void writeTable(XmlElement node) {
    SpanningTable table = new SpanningTable(sink, part.allowance());
    boolean header = node.child("tblPr").isTrue("firstRow");
    for (XmlElement row : node.all("tr").toList()) {
      for (XmlElement cell : row.all("tc").filter(cell -> !cell.isTrue("hMerge")).toList()) {
        if (cell.isTrue("vMerge")) {
          table.repeatFromAbove(cell.number("gridSpan", 1));
        } else {
          table.add(DrawingText.flattened(cell.child("txBody")), cell.number("gridSpan", 1));
        }
      }
      table.endRow(header);
      header = false;
    }
    table.finish();
  }

  private static XmlElement graphic(XmlElement shape, String kind) {
    return shape.child("graphic", "graphicData", kind);
  }

  static XmlElement frame(XmlElement shape) {
    return shape.is("graphicFrame")
        ? shape.child("xfrm")
        : shape.child(shape.is("grpSp") ? "grpSpPr" : "spPr", "xfrm");
  }

  static XmlElement placeholder(XmlElement shape) {
    return DrawingText.identity(shape).child("nvPr", "ph");
  }

  private static String index(XmlElement shape) {
    return placeholder(shape).attribute("idx");
  }
}
