package dev.citegate.extract.html.css.selector;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;

/**
 * Files rules under a name that the element must have, and one that an ancestor must have. An
 * element is then tried against the few that could match it, not against every {@code .any p}.
 */
public final class SelectorIndex<T> {
  private static final String NO_ANCESTOR = "";

  /** Rules apply only in the tree of their sheet: the page's, or a shadow root's. */
  private record Key(int tree, String name) {}

  private final Map<Key, Map<String, List<T>>> rules = new HashMap<>();
  private final ElementIndex page;
  private final Runnable step;

  /** {@code step} counts the work, so that it can be bounded. */
  public SelectorIndex(ElementIndex page, Runnable step) {
    this.page = page;
    this.step = step;
  }

  public void add(int tree, Selector selector, T rule) {
    rules
        .computeIfAbsent(new Key(tree, selector.key()), key -> new HashMap<>())
        .computeIfAbsent(selector.ancestorName().orElse(NO_ANCESTOR), name -> new ArrayList<>())
        .add(rule);
  }

  public List<T> candidates(int tree, Element element) {
    List<T> found = new ArrayList<>();
    for (String key : rules.isEmpty() ? List.<String>of() : keysOf(element)) {
      Map<String, List<T>> byAncestor = rules.getOrDefault(new Key(tree, key), Map.of());
      List<T> anywhere = byAncestor.getOrDefault(NO_ANCESTOR, List.of());
      found.addAll(anywhere);
      if (byAncestor.size() > (anywhere.isEmpty() ? 0 : 1)) {
        addByAncestors(element, byAncestor, found);
      }
    }
    return found;
  }

  private void addByAncestors(Element element, Map<String, List<T>> byAncestor, List<T> found) {
    Set<String> seen = new HashSet<>();
    for (Element above = element.parent(); above != null; above = above.parent()) {
      step.run();
      for (String name : page.namesOf(above)) {
        step.run();
        List<T> filed = byAncestor.get(name);
        if (filed != null && seen.add(name)) {
          found.addAll(filed);
        }
      }
    }
  }

  private List<String> keysOf(Element element) {
    List<String> keys = new ArrayList<>(page.namesOf(element));
    keys.add(Selector.ANY);
    keys.add(element.normalName());
    if (element.attributesSize() > 0) {
      element.attributes().forEach(attribute -> keys.add("[" + attribute.getKey()));
    }
    return keys;
  }
}
