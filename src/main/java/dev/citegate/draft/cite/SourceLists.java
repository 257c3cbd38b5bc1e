package dev.citegate.draft.cite;

import dev.citegate.draft.cite.Item.Shape;
import dev.citegate.draft.markdown.Markdown;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Takes the definitions and lists of sources out of an answer. An entry is a source only if a mark
 * refers to it or it makes no claim; any other stays in the text.
 */
final class SourceLists {
  private static final Pattern LINE = Pattern.compile("(?m)^.++");
  private static final Pattern RULE = Pattern.compile("[-=*_ ]{3,}+");
  private static final Pattern TABLE_RULE = Pattern.compile("[-|: ]++");
  private static final Pattern NUMBERED_INLINE =
      Pattern.compile(
          "(?<![^\\s,;*:])(?:\\\\?[\\[【(]\\^?\\d{1,3}\\\\?[\\]】)](?!\\()|\\d{1,3}[.)] )");

  /** Roughly what marks look like, before it is known which labels there are. */
  private static final Pattern REFERRING =
      Pattern.compile(
          "[\\[【(][^\\[\\]【】()\\n]{1,100}+[\\]】)]|[⁰¹²³⁴-⁹]++|<sup>[\\d, ]++|\\p{L}\\.\\d{1,3}\\b");

  private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{1,3}(?!\\d)");
  private static final Pattern NUMBERS_ONLY =
      Pattern.compile("(?i)\\W*+(?:sup>|\\p{L}\\.|source |cite: )?[\\d\\W]++");
  private static final Pattern VALUE_IN_A_CELL =
      Pattern.compile("\\| *+\\W?(?!\\d{4}\\b)\\d[^|]{0,12}\\|");
  private static final int LONGEST_SUBHEADING = 60;

  /**
   * One source as a list gives it.
   *
   * @param words without markup
   * @param urls empty for a book, a note or a local link
   * @param isLink whether it only gives a link its address, as "[guide]: …" does
   */
  record Entry(
      @Nullable String label, int start, String words, List<String> urls, boolean isLink) {}

  /** The entries under one heading, or that follow each other under none. */
  record SourceList(int start, int end, int level, boolean onlyPoints, List<Entry> entries) {}

  /** The items under one heading of a list, or between two such. */
  private record Zone(@Nullable ListHeading heading, List<Item> items) {}

  private final char[] rest;
  private final Predicate<String> isSent;
  private final Map<String, NavigableSet<Integer>> referred = new HashMap<>();
  private final List<Zone> zones = new ArrayList<>();
  private final Set<Item> taken = new HashSet<>();
  private final Set<String> defined = new HashSet<>();
  private final Set<String> linkedInText = new HashSet<>();
  private final List<SourceList> lists = new ArrayList<>();

  /** {@code isSent} knows the labels of the sources that came beside the text. */
  SourceLists(String text, Predicate<String> isSent) {
    this.rest = text.toCharArray();
    this.isSent = isSent;
    BitSet code = Markdown.codeBlocks(text);
    gather(LINE.matcher(text).results().filter(line -> !code.get(line.start())).toList());
    zones.forEach(this::takeEntries);
    zones.forEach(this::takeWhatMarksNeed);
    zones.stream()
        .flatMap(zone -> zone.items().stream())
        .filter(item -> !taken.contains(item))
        .forEach(item -> linkedInText.addAll(item.urls));
    zones.forEach(this::list);
  }

  List<SourceList> lists() {
    return lists;
  }

  /** The answer, with spaces where the lists stood. */
  String rest() {
    return new String(rest);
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
      boolean inAList = zone.heading() != null || (open != null && open.label != null);
      if (heading != null && (heading.rest().isEmpty() || isListInALine(heading))) {
        openList(heading);
        continue;
      }
      noteMarks(item);
      if (open != null
          && inAList
          && !(zone.heading() == null && open.is(Shape.NUMBERED) && !open.urls.isEmpty())
          && open.goesOnIn(item, afterBlank)) {
        open.add(item);
      } else if (open != null
          && !afterBlank
          && open.is(Shape.PLAIN)
          && item.is(Shape.PLAIN)
          && !inAList
          && !EntryWords.opensWithAuthors(item.text())) {
        open.add(item);
      } else if (ends(zone, item)) {
        zones.add(new Zone(null, new ArrayList<>(List.of(item))));
      } else {
        zone.items().add(item);
      }
    }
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
    taken.addAll(items);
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
      labels.forEach(
          label -> referred.computeIfAbsent(label, unused -> new TreeSet<>()).add(item.start));
    }
  }

  private void takeEntries(Zone zone) {
    boolean afterEntry = false;
    for (Item item : zone.items()) {
      afterEntry = taken.contains(item) || isEntry(item, zone.heading() != null, afterEntry);
      if (afterEntry) {
        take(item);
      }
    }
  }

  private static boolean isEntry(Item item, boolean underAHeading, boolean afterEntry) {
    if (item.is(Shape.NOTE, Shape.DEFINITION, Shape.HEADING) || item.cites()) {
      return item.is(Shape.NOTE, Shape.DEFINITION);
    }
    boolean marked = item.is(Shape.MARKED, Shape.RAISED);
    String text = item.text();
    if (item.is(Shape.ROW)) {
      return underAHeading
          && !item.urls.isEmpty()
          && (item.label != null || !VALUE_IN_A_CELL.matcher(text).find())
          && Arrays.stream(text.split("\\|", -1))
              .noneMatch(cell -> item.label == null && EntryWords.makeAClaim(cell));
    } else if (!underAHeading && !marked) {
      return !item.urls.isEmpty()
          && EntryWords.opensWithAuthors(text)
          && EntryWords.isReference(text)
          && !EntryWords.hasVerb(text);
    }
    return item.urls.isEmpty()
        ? EntryWords.isReference(text) || (marked && afterEntry && !EntryWords.makeAClaim(text))
        : !EntryWords.makeAClaim(text);
  }

  /** What looks like a claim, or stands under no known heading, if a mark has nothing else. */
  private void takeWhatMarksNeed(Zone zone) {
    var run = new ArrayList<Item>();
    for (Item item : zone.items()) {
      if (item.label == null || item.is(Shape.HEADING) || item.cites()) {
        takeIfNeeded(run);
      } else if (zone.heading() == null && item.is(Shape.NUMBERED, Shape.ROW)) {
        run.add(item);
      } else if (isNeeded(item)
          && (zone.heading() != null || !item.urls.isEmpty() || isLast(item, zone))) {
        take(item);
      }
    }
    takeIfNeeded(run);
  }

  /** As the notes of a document are, which follow its body. */
  private static boolean isLast(Item item, Zone zone) {
    return zone.items().getLast().is(Shape.MARKED) && item.is(Shape.MARKED);
  }

  private void takeIfNeeded(List<Item> run) {
    List<Item> titles =
        run.stream()
            .filter(item -> !item.urls.isEmpty() && EntryWords.onlyName(item.text()))
            .toList();
    if (2 * titles.size() > run.size() && titles.stream().anyMatch(this::isNeeded)) {
      run.stream()
          .filter(item -> isNeeded(item) || !EntryWords.makeAClaim(item.text()))
          .toList()
          .forEach(this::take);
    }
    run.clear();
  }

  private boolean isNeeded(Item item) {
    String label = Objects.requireNonNull(item.label);
    return !defined.contains(ListedSource.key(label))
        && !isSent.test(label)
        && isReferredToBetween(label, 0, item.start);
  }

  private void take(Item item) {
    taken.add(item);
    if (item.label != null) {
      defined.add(ListedSource.key(item.label));
    }
  }

  private void list(Zone zone) {
    ListHeading heading = zone.heading();
    boolean countsPlaces = heading != null && !heading.onlyPoints() && countsPlaces(zone);
    var entries = new ArrayList<Entry>();
    int end = 0;
    for (int at = 0; at < zone.items().size(); at++) {
      Item item = zone.items().get(at);
      if (taken.contains(item)) {
        // Markdown numbers a list by itself, so each item may be written "1.".
        boolean repeats =
            item.is(Shape.NUMBERED)
                && "1".equals(item.label)
                && at > 0
                && zone.items().get(at - 1).is(Shape.NUMBERED);
        boolean byPlace = repeats || (countsPlaces && item.label == null);
        entries.add(entry(item, byPlace ? String.valueOf(entries.size() + 1) : item.label));
        end = item.end;
        blank(item.start, item.end);
        blankTableHead(zone.items(), at);
      } else if (heading == null && !entries.isEmpty()) {
        add(null, entries, end);
      }
    }
    if (!entries.isEmpty()) {
      add(heading, entries, end);
    }
  }

  /**
   * Not if it only gathers the text's own links: a "[12]" there was copied from some other list.
   */
  private boolean countsPlaces(Zone zone) {
    List<Item> entries = zone.items().stream().filter(taken::contains).toList();
    long gathered =
        entries.stream()
            .filter(item -> item.urls.stream().anyMatch(linkedInText::contains))
            .count();
    return entries.stream().noneMatch(SourceLists::isNumbered) && 2 * gathered <= entries.size();
  }

  private static boolean isNumbered(Item item) {
    return item.label != null && !item.is(Shape.DEFINITION, Shape.NOTE);
  }

  private static Entry entry(Item item, @Nullable String label) {
    boolean isLink = item.is(Shape.DEFINITION) && !NUMBER.matcher(String.valueOf(label)).matches();
    return new Entry(
        label, item.start, EntryWords.plain(item.text()), List.copyOf(item.urls), isLink);
  }

  private void add(@Nullable ListHeading heading, List<Entry> entries, int end) {
    if (heading == null) {
      boolean onlyLinks = entries.stream().allMatch(Entry::isLink);
      int start = entries.getFirst().start();
      lists.add(new SourceList(start, end, ListHeading.NO_LEVEL, onlyLinks, List.copyOf(entries)));
    } else {
      blank(heading.start(), heading.end());
      lists.add(
          new SourceList(
              heading.start(), end, heading.level(), heading.onlyPoints(), List.copyOf(entries)));
    }
    entries.clear();
  }

  private void blankTableHead(List<Item> items, int row) {
    boolean allTaken = true;
    if (row >= 2
        && items.get(row).is(Shape.ROW)
        && TABLE_RULE.matcher(items.get(row - 1).text()).matches()) {
      for (int at = row; at < items.size() && items.get(at).is(Shape.ROW) && allTaken; at++) {
        allTaken = taken.contains(items.get(at));
      }
      if (allTaken && items.get(row - 2).urls.isEmpty()) {
        blank(items.get(row - 2).start, items.get(row - 1).end);
      }
    }
  }

  private void blank(int from, int to) {
    for (int at = from; at < to; at++) {
      rest[at] = rest[at] == '\n' ? '\n' : ' ';
    }
  }
}
