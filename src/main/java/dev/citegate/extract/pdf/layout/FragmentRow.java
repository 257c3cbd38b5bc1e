package dev.citegate.extract.pdf.layout;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.citegate.extract.pdf.text.Fragment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The fragments that share a baseline, from left to right.
 *
 * @param size that of the longest fragment, as is {@code baseline}
 */
record FragmentRow(List<Fragment> fragments, String text, float baseline, float size) {
  /** In ems. */
  private static final float MOST_DRIFT = 0.4f;

  static FragmentRow of(List<Fragment> fragments) {
    Fragment longest = Collections.max(fragments, comparingInt(f -> f.text().length()));
    List<Fragment> sorted = fragments.stream().sorted(comparingDouble(Fragment::left)).toList();
    String text =
        sorted.size() == 1
            ? longest.text()
            : sorted.stream().map(Fragment::text).collect(joining(" "));
    return new FragmentRow(sorted, text, longest.baseline(), longest.size());
  }

  /** From top to bottom. */
  static List<FragmentRow> group(List<Fragment> fragments) {
    List<Fragment> sorted = fragments.stream().sorted(comparingDouble(Fragment::baseline)).toList();
    List<FragmentRow> rows = new ArrayList<>();
    for (int start = 0, end; start < sorted.size(); start = end) {
      Fragment first = sorted.get(start);
      end = start + 1;
      while (end < sorted.size()
          && sorted.get(end).baseline() - first.baseline()
              < MOST_DRIFT * Math.min(first.size(), sorted.get(end).size())) {
        end++;
      }
      rows.add(of(sorted.subList(start, end)));
    }
    return rows;
  }

  static List<Fragment> fragmentsOf(List<FragmentRow> rows) {
    return rows.stream().flatMap(row -> row.fragments.stream()).toList();
  }

  int count() {
    return fragments.size();
  }

  float left() {
    return fragments.getFirst().left();
  }

  float right() {
    return fragments.getLast().right();
  }

  boolean isBold() {
    return fragments.stream().allMatch(Fragment::bold);
  }

  /** In ems. */
  float widestGap() {
    float widest = 0;
    for (int i = 1; i < count(); i++) {
      widest = Math.max(widest, fragments.get(i).left() - fragments.get(i - 1).right());
    }
    return widest / size;
  }

  /** The distance from the baseline above, in ems. */
  float stepFrom(FragmentRow above) {
    return (baseline - above.baseline) / size;
  }

  /** The index of the first fragment that starts at or after {@code x}, or else the count. */
  int indexFrom(float x) {
    int low = 0;
    int high = count();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (fragments.get(middle).left() < x) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
