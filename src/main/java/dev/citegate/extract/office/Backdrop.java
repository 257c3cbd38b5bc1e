package dev.citegate.extract.office;

import dev.citegate.extract.office.SlideBox.Area;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a layout and its master put behind the text of their slides. */
final class Backdrop {
  private static final Set<String> PARTS =
      Set.of("bg", "clrMap", "overrideClrMapping", "sp", "pic", "grpSp", "graphicFrame");

  /** The first of a theme's backgrounds, which is its plain one. */
  private static final int PLAIN = 1001;

  private final Palette palette;
  private final List<Area> painted = new ArrayList<>();
  private XmlElement background = XmlElement.ABSENT;
  private XmlElement names = XmlElement.ABSENT;

  Backdrop(OfficePart slide) {
    OfficePart layout = slide.byKind("slideLayout");
    OfficePart master = layout == null ? null : layout.byKind("slideMaster");
    palette = new Palette(master == null ? slide : master);
    if (layout != null) {
      layout.readRelated("slideMaster", PARTS, this::note);
      slide.readRelated("slideLayout", PARTS, this::note);
    }
  }

  /** Whether letters with this fill are lost in a plain background, with nothing drawn between. */
  boolean hides(XmlElement fill, Area area, XmlElement slide) {
    XmlElement ownNames = slide.child("clrMapOvr", "overrideClrMapping");
    XmlElement map = ownNames.exists() ? ownNames : names;
    XmlElement ground = slide.child("cSld", "bg").exists() ? slide.child("cSld", "bg") : background;
    XmlElement plain =
        ground.child("bgRef").number("idx", 0) == PLAIN
            ? ground.child("bgRef")
            : ground.child("bgPr", "solidFill");
    return Palette.lookAlike(
            palette.ofFill(fill, map), ground.exists() ? palette.ofFill(plain, map) : Palette.WHITE)
        && Stream.concat(
                painted.stream(),
                slide.child("cSld", "spTree").children().stream()
                    .filter(Backdrop::isPainted)
                    .map(Backdrop::areaOf))
            .noneMatch(area::mayOverlap);
  }

  private void note(XmlElement node) {
    if (node.is("bg")) {
      background = node;
    } else if (node.is("clrMap") || node.is("overrideClrMapping")) {
      names = node;
    } else if (isPainted(node)) {
      // A placeholder's fill goes wherever a slide moves it.
      painted.add(Slide.placeholder(node).exists() ? new Area(0, 0, 0, 0) : areaOf(node));
    }
  }

  private static Area areaOf(XmlElement shape) {
    return Area.of(Slide.frame(shape), "off", "ext");
  }

  private static boolean isPainted(XmlElement shape) {
    return switch (shape.name()) {
      case "pic", "graphicFrame" -> true;
      case "sp" ->
          !shape.child("spPr", "noFill").exists()
              && (shape.child("style", "fillRef").number("idx", 0) > 0
                  || shape.child("spPr").children().stream()
                      .anyMatch(part -> part.name().endsWith("Fill")));
      default -> shape.children().stream().anyMatch(Backdrop::isPainted);
    };
  }
}
