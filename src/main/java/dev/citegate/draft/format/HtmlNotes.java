package dev.citegate.draft.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The footnotes and endnotes of a page: short links to a block further down. */
final class HtmlNotes {
  private static final Pattern MARK =
      Pattern.compile("[\\[(]?(\\d{1,3}|[a-z]|[ivxl]{1,6}|[*†‡])(?:[:.-]\\d{1,2})?[\\])]?");
  private static final Set<String> HOLDS_A_NOTE = Set.of("li", "p", "div", "aside", "dd", "tr");
  private static final int DEEPEST_TARGET = 6;

  private final IdentityHashMap<Element, String> references = new IdentityHashMap<>();
  private final IdentityHashMap<Element, String> notes = new IdentityHashMap<>();

  HtmlNotes(Document page) {
    var targets = new HashMap<String, Element>();
    for (Element target : page.select("[id], a[name]")) {
      targets.putIfAbsent(target.id(), target);
      targets.putIfAbsent(target.attr("name"), target);
    }
    var labels = new HashSet<String>();
    for (Element link : page.select("a[href~=^#.]")) {
      Matcher mark = MARK.matcher(link.text());
      Element note = mark.matches() ? noteAt(targets.get(link.attr("href").substring(1))) : null;
      if (note != null && note.sourceRange().startPos() > link.sourceRange().startPos()) {
        String own = mark.group(1);
        references.put(
            link,
            notes.computeIfAbsent(
                note, unused -> labels.add(own) ? own : own + "-" + notes.size()));
      }
    }
  }

  /** Null unless the link is a note's mark. */
  @Nullable String referredToBy(Element link) {
    return references.get(link);
  }

  /** Null unless the block is a note. */
  @Nullable String labelOf(Element block) {
    return notes.get(block);
  }

  /** As a note's link back to its mark is. */
  static boolean isWayBack(Element link) {
    return link.attr("href").startsWith("#")
        && (link.text().length() <= 2 || MARK.matcher(link.text()).matches());
  }

  private static @Nullable Element noteAt(@Nullable Element target) {
    Element block = target;
    for (int up = 0; block != null && up < DEEPEST_TARGET; up++) {
      if (HOLDS_A_NOTE.contains(block.normalName())) {
        return block;
      }
      block = block.isBlock() && !block.nameIs("td") ? null : block.parent();
    }
    return null;
  }
}
