package dev.citegate.extract.pdf.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sets upright the names that stand on end above a table's narrow columns. */
public final class SidewaysHeaders {
  private static final int FEWEST_HEADERS = 2;
  private static final int MOST_HEADERS = 128;

  /** In ems: how far the first row may be below a header's lower end, and to one side of it. */
  private static final float WIDEST_STEP = 3;

  private static final float WIDEST_OFFSET = 1.5f;

  private SidewaysHeaders() {}

  /**
   * The sideways fragments as they would stand among the upright text; or none, unless each stands
   * over a cell of its own.
   *
   * @param turn degrees anticlockwise from the upright text's direction to the other's
   */
  public static List<Fragment> of(PageText sideways, int turn, PageText upright) {
    List<Fragment> names = sideways.fragments();
    if (Math.floorMod(turn, 180) != 90
        || names.size() < FEWEST_HEADERS
        || names.size() > MOST_HEADERS) {
      return List.of();
    }
    boolean upwards = Math.floorMod(turn, 360) == 90;
    float foot =
        (float)
            names.stream()
                .mapToDouble(name -> upwards ? -name.left() : name.right())
                .max()
                .orElseThrow();
    List<Fragment> firstRow =
        upright.fragments().stream()
            .filter(
                cell ->
                    cell.baseline() > foot && cell.baseline() < foot + WIDEST_STEP * cell.size())
            .toList();
    List<Fragment> headers = new ArrayList<>();
    Set<Fragment> headed = new HashSet<>();
    for (Fragment name : names) {
      float size = name.size();
      float centre = (upwards ? 1 : -1) * (name.baseline() - Fragment.MIDDLE_HEIGHT * size);
      Fragment cell =
          firstRow.stream().min(Comparator.comparingDouble(c -> offset(c, centre))).orElse(null);
      if (cell == null || offset(cell, centre) > WIDEST_OFFSET * size || !headed.add(cell)) {
        return List.of();
      }
      headers.add(
          new Fragment(name.text(), centre - size / 2, centre + size / 2, foot, size, name.bold()));
    }
    return headers;
  }

  private static float offset(Fragment cell, float x) {
    return Math.max(0, Math.max(cell.left() - x, x - cell.right()));
  }
}
