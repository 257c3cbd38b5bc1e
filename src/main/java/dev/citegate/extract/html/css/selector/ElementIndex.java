package dev.citegate.extract.html.css.selector;

import dev.citegate.work.Deadline;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What selectors ask of a page's elements again and again, worked out once. */
public final class ElementIndex {
  /** An element's numbers among its siblings, and among those with its tag. */
  private record SiblingNumbers(
      int fromStart, int fromEnd, int ofTypeFromStart, int ofTypeFromEnd) {}

  private final IdentityHashMap<Element, Set<String>> names = new IdentityHashMap<>();
  private final IdentityHashMap<Element, Set<String>> namesOfChildren = new IdentityHashMap<>();
  private final IdentityHashMap<Element, SiblingNumbers> places = new IdentityHashMap<>();
  private final Set<String> present = new HashSet<>();

  /** Only the {@code wanted} names are kept, since a page can hold millions. */
  public ElementIndex(Element page, Set<String> wanted, Deadline deadline) {
    Map<String, Set<String>> byAttributes = new HashMap<>();
    page.forEach(
        (Element element) -> {
          String classes = element.attr("class");
          String id = "#" + element.id();
          Set<String> own =
              byAttributes.computeIfAbsent(
                  classes,
                  unused -> {
                    deadline.check();
                    Set<String> kept =
                        element.classList().stream()
                            .map(name -> "." + name)
                            .filter(wanted::contains)
                            .collect(Collectors.toUnmodifiableSet());
                    present.addAll(kept);
                    return kept;
                  });
          if (wanted.contains(id)) {
            present.add(id);
            own =
                Stream.concat(own.stream(), Stream.of(id)).collect(Collectors.toUnmodifiableSet());
          }
          if (!own.isEmpty()) {
            names.put(element, own);
          }
        });
  }

  /** Its classes and id, with their signs. */
  Set<String> namesOf(Element element) {
    return names.getOrDefault(element, Set.of());
  }

  /** False if it names something that the page does not have, as most of a theme's rules do. */
  public boolean couldMatch(Selector selector) {
    return selector
        .conditions()
        .allMatch(
            condition ->
                !(condition instanceof Selector.Name name)
                    || !Selector.isFixedName(name)
                    || present.contains(name.text()));
  }

  /** The element's own are among them. */
  Set<String> namesAmongSiblingsOf(Element element) {
    Element parent = element.parent();
    return parent == null
        ? namesOf(element)
        : namesOfChildren.computeIfAbsent(
            parent,
            unused ->
                parent.children().stream()
                    .flatMap(child -> namesOf(child).stream())
                    .collect(Collectors.toSet()));
  }

  /** From 1. */
  int numberOf(Element element, boolean fromEnd, boolean ofType) {
    Element parent = element.parent();
    if (parent != null && !places.containsKey(element)) {
      number(parent.children());
    }
    SiblingNumbers place = places.getOrDefault(element, new SiblingNumbers(1, 1, 1, 1));
    if (ofType) {
      return fromEnd ? place.ofTypeFromEnd() : place.ofTypeFromStart();
    }
    return fromEnd ? place.fromEnd() : place.fromStart();
  }

  private void number(List<Element> siblings) {
    Map<String, Integer> left = new HashMap<>();
    siblings.forEach(sibling -> left.merge(sibling.normalName(), 1, Integer::sum));
    Map<String, Integer> seen = new HashMap<>();
    for (int i = 0; i < siblings.size(); i++) {
      String tag = siblings.get(i).normalName();
      places.put(
          siblings.get(i),
          new SiblingNumbers(
              i + 1,
              siblings.size() - i,
              seen.merge(tag, 1, Integer::sum),
              left.merge(tag, -1, Integer::sum) + 1));
    }
  }
}
