package dev.citegate.draft.cite;

import dev.citegate.draft.cite.Item.Shape;
import dev.citegate.draft.cite.Zones.Zone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Takes the definitions and lists of sources out of an answer. An entry is a source only if a mark
 * refers to it or it makes no claim; any other stays in the text.
 */
final class SourceLists {
  private static final Pattern TABLE_RULE = Pattern.compile("[-|: ]++");

  private static final Pattern VALUE_IN_A_CELL =
      Pattern.compile("\\| *+\\W?(?!\\d{4}\\b)\\d[^|]{0,12}\\|");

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

  private final char[] rest;
  private final Predicate<String> isSent;
  private final Zones lines;
  private final Set<Item> taken = new HashSet<>();
  private final Set<String> defined = new HashSet<>();
  private final Set<String> linkedInText = new HashSet<>();
  private final List<SourceList> lists = new ArrayList<>();

  /** {@code isSent} knows the labels of the sources that came beside the text. */
  SourceLists(String answer, Predicate<String> isSent) {
    this.rest = answer.toCharArray();
    this.isSent = isSent;
    this.lines = new Zones(answer);
    List<Zone> zones = lines.all();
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
    return lines.isReferredToBetween(label, from, to);
  }

  private void takeEntries(Zone zone) {
    boolean afterEntry = false;
    for (Item item : zone.items()) {
      afterEntry = zone.isInItsHeading(item) || isEntry(item, zone.heading() != null, afterEntry);
      if (afterEntry) {
        take(item);
      }
    }
  }

  private static boolean isEntry(Item item, boolean underAHeading, boolean afterEntry) {
    if (item.is(Shape.NOTE, Shape.DEFINITION, Shape.HEADING) || item.cites()) {
      return item.is(Shape.NOTE, Shape.DEFINITION);
    }
    boolean marked = item.is(Shape.MARKED, Shape.KEYED, Shape.RAISED);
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
   * Not if another list is numbered. Nor if it only gathers the text's own links: a "[12]" there
   * was copied from some other list.
   */
  private boolean countsPlaces(Zone zone) {
    List<Item> entries = zone.items().stream().filter(taken::contains).toList();
    long gathered =
        entries.stream()
            .filter(item -> item.urls.stream().anyMatch(linkedInText::contains))
            .count();
    return !defined.contains("1")
        && entries.stream().noneMatch(SourceLists::isNumbered)
        && 2 * gathered <= entries.size();
  }

  private static boolean isNumbered(Item item) {
    return item.label != null && !item.is(Shape.DEFINITION, Shape.NOTE);
  }

  private static Entry entry(Item item, @Nullable String label) {
    boolean isLink =
        item.is(Shape.DEFINITION) && !Zones.NUMBER.matcher(String.valueOf(label)).matches();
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
