package dev.citegate.extract.office;

import dev.citegate.extract.office.SlideBox.Area;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.structure.PassageSink;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** PPTX: each slide that is shown. Speaker notes are not shown, so are left out. */
final class Presentation {
  private final Set<String> slideIds = new LinkedHashSet<>();
  private final Map<String, Backdrop> backdrops = new HashMap<>();
  private Area page = new Area(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);

  private Presentation(OfficePart part) {
    part.read(
        Set.of("sldId", "sldSz"),
        Set.of(),
        node -> {
          part.allowance().keep();
          if (node.is("sldId")) {
            slideIds.add(node.attribute("r:id"));
          } else {
            page =
                new Area(
                    0,
                    0,
                    node.number("cx", Integer.MAX_VALUE),
                    node.number("cy", Integer.MAX_VALUE));
          }
        });
  }

  static void write(OfficePart part, PassageSink sink, Omissions omissions) {
    Presentation presentation = new Presentation(part);
    int slides = 0;
    for (String id : presentation.slideIds) {
      OfficePart slide = part.byId(id);
      if (slide != null) {
        int number = ++slides;
        slide.read(
            Set.of("sld"),
            Set.of(),
            node -> {
              if (node.attribute("show").isEmpty() || node.isTrue("show")) {
                new Slide(
                        slide, node, presentation.page, () -> presentation.backdropOf(slide), sink)
                    .write(number);
                noteOmissions(slide, omissions);
              }
            });
      }
    }
  }

  private Backdrop backdropOf(OfficePart slide) {
    OfficePart layout = slide.byKind("slideLayout");
    return backdrops.computeIfAbsent(
        layout == null ? "" : layout.name(), unused -> new Backdrop(slide));
  }

  private static void noteOmissions(OfficePart slide, Omissions omissions) {
    omissions.addThoseOf(slide);
    slide.readRelated(
        "notesSlide",
        Set.of("sp"),
        shape -> {
          if (Slide.role(shape).equals("body")
              && !DrawingText.paragraphs(shape.child("txBody")).isEmpty()) {
            omissions.add(Omissions.Kind.SPEAKER_NOTES);
          }
        });
  }
}
