package dev.citegate.draft.cite;

import dev.citegate.draft.cite.Item.Shape;
import dev.citegate.draft.markdown.Markdown;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gathers an answer's lines into items, under the headings of its lists of sources or under none.
 */
final class Zones {
  static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{1,3}(?!\\d)");
  private static final Pattern LINE = Pattern.compile("(?m)^.++");
  private static final Pattern RULE = Pattern.compile("[-=*_ ]{3,}+");
  private static final Pattern NUMBERED_INLINE =
      Pattern.compile(
          "(?<![^\\s,;*:])(?:\\\\?[\\[【(]\\^?\\d{1,3}\\\\?[\\]】)](?!\\()|\\d{1,3}[.)] )");

  /** Roughly what marks look like, before it is known which labels there are. */
  private static final Pattern REFERRING =
      Pattern.compile(
          "[\\[【(][^\\[\\]【】()\\n]{1,100}+[\\]】)]|[⁰¹²³⁴-⁹]++|<sup>[\\d, ]++|\\p{L}\\.\\d{1,3}\\b");

  private static final Pattern KEY = Pattern.compile(Item.KEY);
  private static final Pattern NUMBERS_ONLY =
      Pattern.compile("(?i)\\W*+(?:sup>|\\p{L}\\.|source |cite: )?[\\d\\W]++");
  private static final int LONGEST_SUBHEADING = 60;

  /** The items under one heading of a list, or between two such. */
  record Zone(@Nullable ListHeading heading, List<Item> items) {
    /** As the entries of "Sources: [1] …, [2] …" are. */
    boolean isInItsHeading(Item item) {
      return heading != null && item.start == heading.end();
    }
  }

  private final List<Zone> zones = new ArrayList<>();

  /** For each label, where the items start that seem to refer to it. */
  private final Map<String, NavigableSet<Integer>> referred = new HashMap<>();

  Zones(String answer) {
    BitSet code = Markdown.codeBlocks(answer);
    gather(LINE.matcher(answer).results().filter(line -> !code.get(line.start())).toList());
  }

  List<Zone> all() {
    return zones;
  }

  boolean isReferredToBetween(String label, int from, int to) {
    NavigableSet<Integer> places = referred.get(ListedSource.key(label));
    return places != null && !places.subSet(from, to).isEmpty();
  }

  private void gather(List<MatchResult> lines) {
    zones.add(new Zone(null, new ArrayList<>()));
    int previousEnd = -1;
    for (MatchResult line : lines) {
      boolean afterBlank = line.start() > previousEnd + 1;
      if (line.group().isBlank() || RULE.matcher(line.group()).matches()) {
        continue;
      }
      previousEnd = line.end();
      Item item = Item.of(line.group(), line.start());
      Zone zone = zones.getLast();
      Item open = zone.items().isEmpty() ? null : zone.items().getLast();
      ListHeading heading = ListHeading.of(line.group(), line.start());
      if (heading != null && (heading.rest().isEmpty() || isListInALine(heading))) {
        openList(heading);
        continue;
      }
      noteMarks(item);
      if (open != null && goesOn(zone, open, item, afterBlank)) {
        open.add(item);
      } else if (ends(zone, item)) {
        zones.add(new Zone(null, new ArrayList<>(List.of(item))));
      } else {
        zone.items().add(item);
      }
    }
  }

  private static boolean goesOn(Zone zone, Item open, Item next, boolean afterBlank) {
    if (zone.heading() != null) {
      return open.goesOnIn(next, afterBlank);
    } else if (open.label != null) {
      // Under no heading, a numbered item that has its link may as well be a claim.
      return !(open.is(Shape.NUMBERED) && !open.urls.isEmpty()) && open.goesOnIn(next, afterBlank);
    }
    return !afterBlank
        && open.is(Shape.PLAIN)
        && next.is(Shape.PLAIN)
        && !EntryWords.opensWithAuthors(next.text());
  }

  /** Otherwise "Source: https://…" is itself the citation of what stands above it. */
  private boolean isListInALine(ListHeading heading) {
    int urls = EntryWords.urls(heading.rest()).size();
    return urls > 0
        && (NUMBERED_INLINE.matcher(heading.rest()).lookingAt()
            || (urls > 1
                && isReferredToBetween("1", 0, heading.start())
                && !EntryWords.makeAClaim(heading.rest())));
  }

  private void openList(ListHeading heading) {
    Zone last = zones.getLast();
    ListHeading outer = last.heading();
    // As "### Primary sources" is under "## References".
    if (outer != null && heading.level() > outer.level() && heading.rest().isEmpty()) {
      return;
    }
    var items = new ArrayList<Item>();
    String inline = heading.rest();
    List<MatchResult> numbers = NUMBERED_INLINE.matcher(inline).results().toList();
    for (int at = 0; at < numbers.size(); at++) {
      int end = at + 1 < numbers.size() ? numbers.get(at + 1).start() : inline.length();
      items.add(inLine(inline.substring(numbers.get(at).start(), end), heading));
    }
    if (numbers.isEmpty()) {
      EntryWords.urls(inline).forEach(url -> items.add(inLine("- <" + url + ">", heading)));
    }
    zones.add(new Zone(heading, items));
  }

  private static Item inLine(String words, ListHeading heading) {
    Item item = Item.of(words, heading.end());
    item.end = heading.end();
    return item;
  }

  /** A list goes on past its own subheadings. One with no real heading ends where prose resumes. */
  private static boolean ends(Zone zone, Item item) {
    ListHeading heading = zone.heading();
    if (heading == null) {
      return false;
    } else if (item.is(Shape.HEADING)) {
      boolean opensList = heading.level() == ListHeading.NO_LEVEL && zone.items().isEmpty();
      return !opensList && Objects.requireNonNull(item.label).length() <= heading.level();
    }
    return heading.level() == ListHeading.NO_LEVEL
        && !zone.items().isEmpty()
        && item.is(Shape.PLAIN)
        && item.text().length() > LONGEST_SUBHEADING
        && EntryWords.makeAClaim(item.text());
  }

  private void noteMarks(Item item) {
    for (MatchResult mark : REFERRING.matcher(item.text()).results().toList()) {
      String words = Normalizer.normalize(mark.group(), Normalizer.Form.NFKC);
      List<String> labels =
          NUMBERS_ONLY.matcher(words).matches()
              ? NUMBER.matcher(words).results().map(MatchResult::group).toList()
              : List.of(ListedSource.key(words));
      labels.forEach(label -> note(label, item));
    }
    KEY.matcher(item.text()).results().forEach(key -> note(ListedSource.key(key.group()), item));
  }

  private void note(String label, Item item) {
    referred.computeIfAbsent(label, unused -> new TreeSet<>()).add(item.start);
  }
}
