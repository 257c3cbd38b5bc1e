package dev.citegate.extract.pdf.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parallel lines that a page draws, with those that touch end to end made one. */
public final class RuledLines {
  public static final RuledLines NONE = new RuledLines(List.of());

  private static final float MOST_SLANT_POINTS = 1;
  private static final float WIDEST_JOINT_POINTS = 1.5f;
  private static final float SHORTEST_POINTS = 3;

  /** A line at {@code position} on one axis, that runs {@code from} and {@code to} on the other. */
  public record RuledLine(float position, float from, float to) {}

  /** By position to the nearest point, and then by start. */
  private final NavigableMap<Integer, NavigableMap<Float, RuledLine>> rules = new TreeMap<>();

  private int count;

  private RuledLines(List<RuledLine> pieces) {
    for (RuledLine piece :
        pieces.stream().sorted(Comparator.comparingDouble(RuledLine::from)).toList()) {
      var line = rules.computeIfAbsent(Math.round(piece.position()), key -> new TreeMap<>());
      RuledLine last = line.isEmpty() ? null : line.lastEntry().getValue();
      if (last != null && piece.from() <= last.to() + WIDEST_JOINT_POINTS) {
        line.put(
            last.from(),
            new RuledLine(last.position(), last.from(), Math.max(last.to(), piece.to())));
      } else {
        line.put(piece.from(), piece);
        count++;
      }
    }
    rules
        .values()
        .forEach(line -> line.values().removeIf(r -> r.to() - r.from() < SHORTEST_POINTS));
    rules.values().removeIf(Map::isEmpty);
  }

  /** Those that run the same way as the text. */
  public static RuledLines horizontal(List<Segment> segments, Direction direction) {
    return of(segments, direction, true);
  }

  public static RuledLines vertical(List<Segment> segments, Direction direction) {
    return of(segments, direction, false);
  }

  private static RuledLines of(List<Segment> segments, Direction direction, boolean horizontal) {
    List<RuledLine> pieces = new ArrayList<>();
    for (Segment segment : segments) {
      float along1 = direction.along(segment.x1(), segment.y1());
      float along2 = direction.along(segment.x2(), segment.y2());
      float down1 = direction.down(segment.x1(), segment.y1());
      float down2 = direction.down(segment.x2(), segment.y2());
      if (horizontal && Math.abs(down1 - down2) < MOST_SLANT_POINTS) {
        pieces.add(new RuledLine(down1, Math.min(along1, along2), Math.max(along1, along2)));
      } else if (!horizontal && Math.abs(along1 - along2) < MOST_SLANT_POINTS) {
        pieces.add(new RuledLine(along1, Math.min(down1, down2), Math.max(down1, down2)));
      }
    }
    return new RuledLines(pieces);
  }

  /** The first rule met on going from {@code start} to {@code end}, across the rules {@code at}. */
  public @Nullable RuledLine between(float start, float end, float at) {
    if (rules.isEmpty()) {
      return null;
    }
    float low = Math.min(start, end);
    float high = Math.max(start, end);
    var lines = rules.subMap(Math.round(low), true, Math.round(high), true);
    for (var line : (start <= end ? lines : lines.descendingMap()).values()) {
      var nearest = line.floorEntry(at);
      RuledLine rule = nearest == null ? null : nearest.getValue();
      if (rule != null && rule.to() >= at && rule.position() >= low && rule.position() <= high) {
        return rule;
      }
    }
    return null;
  }

  public boolean separate(float start, float end, float at) {
    return between(start, end, at) != null;
  }

  /** In order of position. */
  Stream<RuledLine> stream() {
    return rules.values().stream().flatMap(line -> line.values().stream());
  }

  public int count() {
    return count;
  }

  /** As seen in a mirror, which moves vertical rules and reverses horizontal ones. */
  RuledLines mirrored(boolean horizontal) {
    return new RuledLines(
        stream()
            .map(
                rule ->
                    horizontal
                        ? new RuledLine(rule.position(), -rule.to(), -rule.from())
                        : new RuledLine(-rule.position(), rule.from(), rule.to()))
            .toList());
  }
}
