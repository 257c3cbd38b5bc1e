package dev.citegate.extract.html;

import static java.util.stream.Collectors.joining;

import dev.citegate.extract.html.css.FoldedPanels;
import dev.citegate.extract.structure.TickBoxes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;

/** What a page's tick boxes, radio buttons and drop-down lists are set to. */
final class Choices {
  private static final String BOXES =
      "input[type=checkbox], input[type=radio], [role~=^(checkbox|radio|switch)$][aria-checked]";

  /** By the label, which pages often draw in place of the box; or by a box that has none. */
  private final Map<Element, String> signs = new HashMap<>();

  Choices(Element page, Predicate<Element> isSeen) {
    Map<String, Element> byId = new HashMap<>();
    for (Element box : page.select(BOXES)) {
      boolean ticked = box.hasAttr("checked") || box.attr("aria-checked").equals("true");
      signs.put(box, ticked ? TickBoxes.TICKED : TickBoxes.EMPTY);
      byId.putIfAbsent(box.id(), box);
    }
    for (Element label : signs.isEmpty() ? List.<Element>of() : page.select("label")) {
      Element box = label.stream().filter(signs::containsKey).findFirst().orElse(null);
      if (box == null
          && !label.attr("for").isEmpty()
          && label.text().chars().anyMatch(Character::isLetterOrDigit)) {
        box = byId.get(label.attr("for"));
      }
      String sign = isSeen.test(label) && box != null ? signs.remove(box) : null;
      if (sign != null && !FoldedPanels.isTabLabel(label)) {
        signs.put(label, sign);
      }
    }
  }

  /** The box to write before the element's text, or empty. */
  String signOf(Element element) {
    return signs.getOrDefault(element, "");
  }

  /** Neither a prompt nor an option that shows only because it is first was chosen. */
  static String chosenIn(Element select) {
    List<Element> chosen = select.select("option[selected]:not([disabled], [hidden])");
    return chosen.stream()
        .skip(select.hasAttr("multiple") ? 0 : Math.max(0, chosen.size() - 1))
        .filter(option -> !option.hasAttr("value") || !option.attr("value").isEmpty())
        .map(option -> option.attr("label").isEmpty() ? option.text() : option.attr("label"))
        .collect(joining(", "));
  }
}
