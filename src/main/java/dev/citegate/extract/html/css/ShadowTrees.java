package dev.citegate.extract.html.css;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.select.NodeFilter;

/**
 * Puts declarative shadow roots where a browser draws them, and remembers whose each element is.
 */
final class ShadowTrees {
  /** Twice what the parser allows. Slots put one tree inside another, so their depths add up. */
  private static final int MAX_DEPTH = 1024;

  private final IdentityHashMap<Element, Integer> trees = new IdentityHashMap<>();

  /** Changes the page. */
  ShadowTrees(Element page) {
    List<Element> roots = page.stream().filter(ShadowTrees::isRoot).toList();
    Set<Element> hosts = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Element root : roots) {
      Element host = root.parent();
      if (host != null && !host.nameIs("head") && hosts.add(host)) {
        attach(root, host, hosts.size());
      }
    }
    if (!roots.isEmpty()) {
      page.traverse(
          (node, depth) -> {
            if (depth > MAX_DEPTH) {
              throw new Failure(
                  ErrorCode.EXTRACTION_FAILURE,
                  "The document's shadow roots nest more than " + MAX_DEPTH + " elements deep.");
            }
          });
    }
  }

  /** 0 for the page's own elements, and another number for each shadow root. */
  int treeOf(Element element) {
    return trees.getOrDefault(element, 0);
  }

  private static boolean isRoot(Element element) {
    return element.nameIs("template")
        && (element.hasAttr("shadowrootmode") || element.hasAttr("shadowroot"));
  }

  /** The host's own children are drawn only where the root has a slot for them. */
  private void attach(Element root, Element host, int tree) {
    Map<String, Element> slots = new HashMap<>();
    root.filter(
        (node, depth) -> {
          if (depth > 0 && node instanceof Element element) {
            if (element.nameIs("template")) {
              return NodeFilter.FilterResult.SKIP_ENTIRELY;
            }
            trees.put(element, tree);
            if (element.nameIs("slot")) {
              slots.putIfAbsent(element.attr("name"), element);
            }
          }
          return NodeFilter.FilterResult.CONTINUE;
        });
    Map<String, List<Node>> assigned = new HashMap<>();
    for (Node child : takeChildren(host)) {
      if (!child.equals(root)) {
        assigned
            .computeIfAbsent(
                child instanceof Element ? child.attr("slot") : "", name -> new ArrayList<>())
            .add(child);
      }
    }
    assigned.forEach(
        (name, nodes) -> {
          Element slot = slots.get(name);
          if (slot != null) {
            slot.empty().appendChildren(nodes);
          }
        });
    host.appendChildren(takeChildren(root));
  }

  /** All at once, since jsoup renumbers the rest after each that is removed. */
  private static List<Node> takeChildren(Element parent) {
    List<Node> children = List.copyOf(parent.childNodes());
    parent.empty();
    return children;
  }
}
