package dev.citegate.extract.html.css;

import dev.citegate.extract.text.TextRun;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Finds the hidden parts of a page that a reader opens with a click: tabs and folded answers. */
public final class FoldedPanels {
  private static final Pattern TAB =
      Pattern.compile("(?i)\\btabs?[-_]{0,2}(?:pane|panel|content)\\b");
  private static final Pattern TAB_LABEL =
      Pattern.compile("(?i)\\btab(?:s|bed)?[-_]{0,2}labels?\\b");
  private static final Pattern FOLDED =
      Pattern.compile(
          "(?i)\\b(?:accordion|faq|collapsible)[-_]{0,2}(?:item[-_]{1,2})?(?:answer|body|content|panel)\\b");
  private static final int LONGEST_CLASS_LIST = 500;
  private static final int LONGEST_TAB_NAME = 60;

  private final Set<String> controlled = new HashSet<>();

  private final Map<String, String> namesByPanel = new HashMap<>();
  private final Map<String, String> namesByTab = new HashMap<>();

  private final IdentityHashMap<Element, String> labelled = new IdentityHashMap<>();

  private final Map<Element, Map<Element, Element>> panelsByRow = new HashMap<>();
  private boolean hasTabs;

  FoldedPanels(Element page) {
    page.forEach(this::readControl);
  }

  boolean canBeOpened(Element element) {
    String classes = TextRun.clip(element.className(), LONGEST_CLASS_LIST);
    Element previous = element.previousElementSibling();
    return controlled.contains(element.id())
        || (hasTabs && element.attr("role").equals("tabpanel"))
        || (TAB.matcher(classes).find()
            && (isNamedTab(previous) || isNamedTab(element.nextElementSibling())))
        || (previous != null && FOLDED.matcher(classes).find());
  }

  /** The name of the tab that shows the element, or empty. */
  public String tabNameOf(Element element) {
    if (!hasTabs || labelled.containsKey(element)) {
      return labelled.getOrDefault(element, "");
    }
    String tab = element.attr("role").equals("tabpanel") ? element.attr("aria-labelledby") : "";
    return namesByPanel.getOrDefault(element.id(), namesByTab.getOrDefault(tab, ""));
  }

  /** Tabs that need no script are the labels of radio buttons. */
  public static boolean isTabLabel(Element element) {
    return element.nameIs("label")
        && Stream.of(element, element.parent())
            .filter(Objects::nonNull)
            .anyMatch(
                named ->
                    TAB_LABEL.matcher(TextRun.clip(named.className(), LONGEST_CLASS_LIST)).find());
  }

  /** Its panel follows it; or else the panels follow the row of labels, in the same order. */
  private void readLabel(Element label) {
    Element next = label.nextElementSibling();
    Element row = label.parent();
    if (next != null && Tags.isBlock(next.normalName())) {
      labelled.put(next, nameOf(label));
    } else if (row != null) {
      Element panel = panelsByRow.computeIfAbsent(row, FoldedPanels::panelsAfter).get(label);
      if (panel != null) {
        labelled.put(panel, nameOf(label));
      }
    }
  }

  /** By the child of the row that has the same place; empty unless there are as many. */
  private static Map<Element, Element> panelsAfter(Element row) {
    Element next = row.nextElementSibling();
    List<Element> labels = row.children();
    List<Element> panels = next == null ? List.of() : next.children();
    Map<Element, Element> byLabel = new HashMap<>();
    for (int i = 0; i < labels.size() && labels.size() == panels.size(); i++) {
      byLabel.put(labels.get(i), panels.get(i));
    }
    return byLabel;
  }

  private static boolean isNamedTab(@Nullable Element element) {
    return element != null
        && TAB.matcher(TextRun.clip(element.className(), LONGEST_CLASS_LIST)).find();
  }

  private void readControl(Element control) {
    if (isTabLabel(control)) {
      readLabel(control);
    }
    if (control.attributesSize() == 0 || control.hasAttr("hidden")) {
      return;
    }
    String kind = control.attr(control.hasAttr("data-toggle") ? "data-toggle" : "data-bs-toggle");
    boolean tab = control.attr("role").equals("tab") || kind.equals("tab") || kind.equals("pill");
    boolean toggle = tab || !kind.isEmpty();
    String target =
        control.attr(control.hasAttr("popovertarget") ? "popovertarget" : "aria-controls");
    if (target.isEmpty() && toggle) {
      target =
          Stream.of("data-bs-target", "data-target", "href")
              .map(control::attr)
              .filter(value -> value.startsWith("#"))
              .map(value -> value.substring(1))
              .findFirst()
              .orElse("");
    }
    if (!target.isEmpty()) {
      controlled.add(target);
    }
    if (tab) {
      hasTabs = true;
      String name = nameOf(control);
      if (!target.isEmpty()) {
        namesByPanel.putIfAbsent(target, name);
      }
      if (!control.id().isEmpty()) {
        namesByTab.putIfAbsent(control.id(), name);
      }
    }
  }

  /** Its own words, or else those of the one child that has some, beside any icon. */
  private static String nameOf(Element tab) {
    String name = tab.ownText();
    if (name.isEmpty()) {
      List<String> inner =
          tab.children().stream().map(Element::ownText).filter(text -> !text.isEmpty()).toList();
      name = inner.size() == 1 ? inner.getFirst() : "";
    }
    return name.length() <= LONGEST_TAB_NAME ? TextRun.normalise(name) : "";
  }
}
