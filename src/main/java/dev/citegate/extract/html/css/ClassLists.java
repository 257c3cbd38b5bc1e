package dev.citegate.extract.html.css;

import static java.util.stream.Collectors.toSet;

import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Element;

/** Says whether an element has a class, without searching a long list again for each descendant. */
final class ClassLists {
  private static final int SHORT_LIST = 256;

  /** By identity: the copies that repair an unclosed tag share one string, which may be huge. */
  private final IdentityHashMap<String, Set<String>> longLists = new IdentityHashMap<>();

  /** Ignores case, as jsoup does. */
  boolean has(Element element, String name) {
    String list = element.attr("class");
    if (list.length() <= SHORT_LIST) {
      return element.hasClass(name);
    }
    return longLists
        .computeIfAbsent(
            list,
            unused -> element.classList().stream().map(ClassLists::lowerCase).collect(toSet()))
        .contains(lowerCase(name));
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
