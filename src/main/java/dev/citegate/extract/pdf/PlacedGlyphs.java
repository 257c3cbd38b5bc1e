package dev.citegate.extract.pdf;

import dev.citegate.extract.pdf.text.Direction;
import dev.citegate.extract.pdf.text.Glyph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A page's glyphs in the order drawn, apart for each direction in which text runs. */
final class PlacedGlyphs {
  private final Map<Direction, List<Glyph>> glyphs = new LinkedHashMap<>();
  private int count;

  void add(Direction direction, Glyph glyph) {
    glyphs.computeIfAbsent(direction, key -> new ArrayList<>()).add(glyph);
    count++;
  }

  void addAll(PlacedGlyphs others) {
    others.glyphs.forEach((direction, list) -> list.forEach(glyph -> add(direction, glyph)));
  }

  int count() {
    return count;
  }

  /** The direction with most text comes first. */
  List<Map.Entry<Direction, List<Glyph>>> byDirection() {
    return glyphs.entrySet().stream()
        .sorted((one, other) -> other.getValue().size() - one.getValue().size())
        .toList();
  }
}
