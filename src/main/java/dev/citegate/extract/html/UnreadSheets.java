package dev.citegate.extract.html;

import dev.citegate.extract.html.css.PageStyles;
import dev.citegate.extract.html.css.Tags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Marks the text that a style sheet which was not read could be hiding. A sheet could hide
 * anything, but to hide a little it needs a name for it. So text is in doubt if it has a class or
 * an id that no sheet at hand explains, and that little else has.
 */
final class UnreadSheets {
  /** A name that this many blocks have is part of the page's design. */
  private static final int COMMON = 5;

  /** A box of several blocks with this much text is the story, or a section of it. */
  private static final int SHORTEST_STORY = 600;

  private static final Set<String> LINKED_TO = Set.of("p", "li", "section");

  private UnreadSheets() {}

  static void markDoubtful(List<Box> boxes, List<TextBlock> blocks, PageStyles styles) {
    Map<String, Integer> uses = new HashMap<>();
    for (Box box : boxes) {
      namesOf(box)
          .forEach(name -> uses.merge(name, box.length > 0 ? box.blockCount() : 1, Integer::sum));
    }
    Set<Box> singledOut = new HashSet<>();
    for (Box box : boxes.subList(1, boxes.size())) {
      List<String> names = namesOf(box);
      if (singledOut.contains(box.parent)
          || (!names.isEmpty()
              && (box.blockCount() < 2
                  || (box.length < SHORTEST_STORY && box.blockCount() < blocks.size()))
              && names.stream()
                  .allMatch(name -> uses.getOrDefault(name, 0) < COMMON && !styles.knows(name)))) {
        singledOut.add(box);
      }
    }
    for (TextBlock block : blocks) {
      block.doubtful |= block.sources.stream().anyMatch(singledOut::contains);
    }
  }

  /** Headings, links and code have names for other ends, such as being linked to. */
  private static List<String> namesOf(Box box) {
    if (box.element.attributesSize() == 0
        || Tags.headingLevel(box.tag) > 0
        || box.tag.equals("a")
        || box.isCode()
        || (box.parent != null && box.parent.tag.equals("a"))) {
      return List.of();
    }
    List<String> names = new ArrayList<>();
    box.element.classList().forEach(name -> names.add("." + name));
    if (!box.element.id().isEmpty()) {
      // Where every paragraph has an id, it singles out none.
      names.add(LINKED_TO.contains(box.tag) ? box.tag + "[id]" : "#" + box.element.id());
    }
    return names;
  }
}
