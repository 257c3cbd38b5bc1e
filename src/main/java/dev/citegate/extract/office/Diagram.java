package dev.citegate.extract.office;

import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import dev.citegate.extract.structure.PassageSink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** SmartArt. Each box stands under the one that it branches from. */
final class Diagram {
  private Diagram() {}

  /** Writes the diagram that {@code reference}, an element of {@code owner}, names, if any. */
  static void write(OfficePart owner, XmlElement reference, PassageSink sink) {
    OfficePart data = owner.byId(reference.attribute("r:dm"));
    if (data == null) {
      return;
    }
    record Point(String id, List<String> paragraphs) {}
    List<Point> points = new ArrayList<>();
    Map<String, String> names = new HashMap<>();
    Map<String, String> parents = new HashMap<>();
    data.read(
        Set.of("pt", "cxn"),
        Set.of(),
        node -> {
          owner.allowance().keep();
          List<String> paragraphs = DrawingText.paragraphs(node.child("t"));
          if (!paragraphs.isEmpty()) {
            points.add(new Point(node.attribute("modelId"), paragraphs));
            names.put(node.attribute("modelId"), paragraphs.getFirst());
          } else if (node.is("cxn") && node.attribute("type").matches("|parOf")) {
            parents.put(node.attribute("destId"), node.attribute("srcId"));
          }
        });
    for (Point point : points) {
      String parent = names.get(parents.get(point.id()));
      sink.under(parent == null ? List.of() : List.of(parent));
      point.paragraphs().forEach(sink::paragraph);
    }
    sink.under(List.of());
  }
}
