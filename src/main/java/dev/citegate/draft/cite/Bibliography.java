package dev.citegate.draft.cite;

import dev.citegate.document.Reference;
import dev.citegate.draft.cite.SourceLists.Entry;
import dev.citegate.draft.cite.SourceLists.SourceList;
import dev.citegate.draft.markdown.Mark;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sources of an answer, each page once: those sent with it, those it lists, then its links. */
public final class Bibliography {
  private static final Pattern MARK_IN_AN_ENTRY =
      Pattern.compile("[\\[【](\\^?\\d{1,3})(?:[\\]†]|, p)");
  private static final Pattern IBID = Pattern.compile("(?i)ibid\\b");
  private static final int MOST_URLS_OF_AN_ENTRY = 5;

  /**
   * One of the answer's lists of sources.
   *
   * @param level that of its heading; higher than any heading's if it has none
   * @param onlyPoints whether it stands behind nothing that was said, as "Further reading" does
   */
  public record Listing(int start, int end, int level, boolean onlyPoints, List<Integer> sources) {
    public static Listing inALine(int start, int end, List<Integer> sources) {
      return new Listing(start, end, ListHeading.NO_LEVEL, false, sources);
    }

    public boolean hasHeading() {
      return level < ListHeading.NO_LEVEL;
    }
  }

  private final List<ListedSource> sources = new ArrayList<>();
  private final Map<Reference, Integer> byPage = new HashMap<>();
  private final Map<String, List<Integer>> byLabel = new HashMap<>();

  /** The answer's own lists, by label and then by where the entry stands. */
  private final Map<String, NavigableMap<Integer, List<Integer>>> listed = new HashMap<>();

  /** Where the entries stand that a mark was resolved to. */
  private final NavigableSet<Integer> referredTo = new TreeSet<>();

  private final Set<String> sentIds = new HashSet<>();
  private final Set<String> localLinks = new HashSet<>();
  private final Set<String> linkLabels = new HashSet<>();
  private final List<Listing> listings = new ArrayList<>();
  private final AuthorIndex authors = new AuthorIndex();
  private final SourceLists lists;
  private List<Integer> lastListed = List.of();

  /** {@code given} are the sources that came beside the answer. */
  public Bibliography(String answer, List<ListedSource> given) {
    given.forEach(this::addSent);
    lists = new SourceLists(answer, this::knows);
    var linked = new HashMap<String, NavigableMap<Integer, Entry>>();
    for (SourceList list : lists.lists()) {
      for (Entry entry : list.entries()) {
        if (entry.label() != null && !entry.urls().isEmpty()) {
          linked
              .computeIfAbsent(ListedSource.key(entry.label()), unused -> new TreeMap<>())
              .put(entry.start(), entry);
        }
      }
    }
    for (SourceList list : lists.lists()) {
      List<Integer> own =
          list.entries().stream()
              .filter(entry -> !isListedAgainWithALink(entry, linked))
              .flatMap(entry -> add(entry).stream())
              .distinct()
              .toList();
      listings.add(new Listing(list.start(), list.end(), list.level(), list.onlyPoints(), own));
    }
  }

  /** The answer, with spaces where its lists stood. */
  public String textWithoutLists() {
    return lists.rest();
  }

  public List<ListedSource> sources() {
    return List.copyOf(sources);
  }

  public List<Listing> listings() {
    return listings;
  }

  /** Whether a mark that was resolved so far has its entry there. */
  public boolean isKeyToMarks(Listing listing) {
    return !referredTo.subSet(listing.start(), true, listing.end(), true).isEmpty();
  }

  /** The marks inside the lists' own entries that have no source. */
  public List<String> lackingInEntries() {
    return lists.lists().stream()
        .flatMap(list -> list.entries().stream())
        .flatMap(entry -> MARK_IN_AN_ENTRY.matcher(entry.words()).results())
        .map(mark -> mark.group(1))
        .filter(label -> !knows(label))
        .map(label -> "[" + label + "]")
        .toList();
  }

  /** A link becomes a source here, even if it ends up in no sentence, since it may be dead. */
  public Cited resolve(Mark mark) {
    if (mark.url() != null) {
      return new Cited(List.of(indexOf(null, Reference.to(mark.url()))), List.of());
    }
    return Cited.byAll(mark.labels().stream().map(label -> resolve(label, mark.start())));
  }

  boolean knows(String label) {
    String key = ListedSource.key(label);
    return byLabel.containsKey(key) || listed.containsKey(key);
  }

  /** Whether the answer's own list has this label, and not only the sources sent with it. */
  boolean lists(String label) {
    return listed.containsKey(ListedSource.key(label));
  }

  boolean listsAny() {
    return !listed.isEmpty();
  }

  /** Whether this label was chosen for a source, so that it is no word of the sentence. */
  boolean isId(String label) {
    String key = ListedSource.key(label);
    return sentIds.contains(key) || (listed.containsKey(key) && !linkLabels.contains(key));
  }

  /** Such as that of "[guide]: ./guide.md", which is a link and no citation. */
  boolean isLocalLink(String label) {
    return localLinks.contains(ListedSource.key(label));
  }

  AuthorIndex authors() {
    return authors;
  }

  boolean isEmpty() {
    return sources.isEmpty();
  }

  private void addSent(ListedSource source) {
    int index = sources.size();
    String id = source.id() == null ? String.valueOf(index + 1) : source.id();
    String url = source.reference().url();
    sources.add(new ListedSource(id, source.reference()));
    if (url != null) {
      byPage.putIfAbsent(Reference.to(url).page(), index);
    }
    String key = ListedSource.key(id);
    if (source.id() != null || !byLabel.containsKey(key)) {
      byLabel.put(key, List.of(index));
    }
    if (source.id() != null || url == null) {
      sentIds.add(key);
    }
    authors.add(id, List.of(index));
  }

  /** Some assistants list their references, and then the links under the same numbers. */
  private boolean isListedAgainWithALink(
      Entry entry, Map<String, NavigableMap<Integer, Entry>> linked) {
    String label = entry.label();
    if (label == null || !entry.urls().isEmpty()) {
      return false;
    }
    NavigableMap<Integer, Entry> same = linked.get(ListedSource.key(label));
    Integer next = same == null ? null : same.higherKey(entry.start());
    return (next != null && !lists.isReferredToBetween(label, entry.start(), next))
        || byLabel.containsKey(ListedSource.key(label));
  }

  private List<Integer> add(Entry entry) {
    String label = entry.label();
    String key = label == null ? null : ListedSource.key(label);
    if (key != null && entry.isLink()) {
      (entry.urls().isEmpty() ? localLinks : linkLabels).add(key);
    }
    String id = sentIds.contains(key) ? null : label;
    List<Integer> all =
        references(entry).map(reference -> indexOf(id, reference)).distinct().toList();
    boolean sameAgain = all.isEmpty() && IBID.matcher(entry.words()).lookingAt();
    List<Integer> own = sameAgain ? lastListed : all.stream().limit(MOST_URLS_OF_AN_ENTRY).toList();
    lastListed = own;
    if (!own.isEmpty()) {
      if (key != null && id != null) {
        listed.computeIfAbsent(key, unused -> new TreeMap<>()).put(entry.start(), own);
        authors.add(key, own);
      }
      authors.add(entry.words(), own);
    }
    return all;
  }

  /** A note that only explains is no source, but a book is one. */
  private static Stream<Reference> references(Entry entry) {
    String words = !entry.isLink() && EntryWords.hasWords(entry.words()) ? entry.words() : null;
    if (!entry.urls().isEmpty()) {
      return entry.urls().stream().map(url -> new Reference(url, null, null, words));
    }
    boolean namesAWork =
        words != null
            && (EntryWords.isReference(words)
                || (EntryWords.hasYear(words) && !EntryWords.hasVerb(words)));
    return namesAWork ? Stream.of(new Reference(null, null, null, words)) : Stream.empty();
  }

  /**
   * A reader sees the answer's own list, so it outranks a number that is only a place. Where each
   * section has a list, the next one counts.
   */
  private Cited resolve(String label, int offset) {
    String key = ListedSource.key(label);
    NavigableMap<Integer, List<Integer>> entries = listed.get(key);
    List<Integer> found =
        entries == null
            ? byLabel.getOrDefault(key, List.of())
            : Objects.requireNonNullElse(entries.ceilingEntry(offset), entries.lastEntry())
                .getValue();
    if (entries != null) {
      referredTo.add(Objects.requireNonNullElse(entries.ceilingKey(offset), entries.lastKey()));
    }
    found = found.isEmpty() ? authors.find(label) : found;
    return new Cited(found, found.isEmpty() ? List.of("[" + label + "]") : List.of());
  }

  private int indexOf(@Nullable String label, Reference reference) {
    return byPage.computeIfAbsent(
        reference.page(),
        page -> {
          sources.add(new ListedSource(label, reference));
          return sources.size() - 1;
        });
  }
}
