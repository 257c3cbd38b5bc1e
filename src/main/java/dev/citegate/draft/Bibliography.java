package dev.citegate.draft;

import dev.citegate.document.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The sources of an answer, each page once: those sent with it, those it lists, then its links. */
final class Bibliography {
  private final List<ListedSource> sources = new ArrayList<>();
  private final Map<Reference, Integer> byPage = new HashMap<>();
  private final Map<String, List<Integer>> byLabel = new HashMap<>();

  /** The answer's own lists, by label and then by where the entry stands. */
  private final Map<String, NavigableMap<Integer, List<Integer>>> listed = new HashMap<>();

  private final Set<String> sentIds = new HashSet<>();
  private final Set<String> localLinks = new HashSet<>();

  Bibliography(List<ListedSource> given, List<SourceLists.ListEntry> entries) {
    for (ListedSource source : given) {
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
    }
    for (SourceLists.ListEntry entry : entries) {
      String key = ListedSource.key(entry.label());
      if (entry.isLocalLink()) {
        localLinks.add(key);
      } else if (!entry.urls().isEmpty() && !sentIds.contains(key)) {
        listed
            .computeIfAbsent(key, unused -> new TreeMap<>())
            .put(
                entry.start(),
                entry.urls().stream().map(url -> indexOf(entry.label(), url)).toList());
      }
    }
  }

  List<ListedSource> sources() {
    return List.copyOf(sources);
  }

  boolean knows(String label) {
    return byLabel.containsKey(ListedSource.key(label))
        || listed.containsKey(ListedSource.key(label));
  }

  /** Whether the caller chose this label for a source, so that it is no word of the sentence. */
  boolean isSentId(String label) {
    return sentIds.contains(ListedSource.key(label));
  }

  /** Such as that of "[guide]: ./guide.md", which is a link and no citation. */
  boolean isLocalLink(String label) {
    return localLinks.contains(ListedSource.key(label));
  }

  /** Lists a link even if it ends up in no sentence, since it may be dead. */
  void note(Mark mark) {
    if (mark.url() != null) {
      indexOf(null, mark.url());
    }
  }

  List<Integer> indexesOf(Mark mark) {
    return mark.url() != null
        ? List.of(indexOf(null, mark.url()))
        : mark.labels().stream()
            .flatMap(label -> indexesOf(ListedSource.key(label), mark.start()).stream())
            .toList();
  }

  List<String> lacking(Mark mark) {
    return mark.labels().stream()
        .filter(label -> !knows(label))
        .map(label -> "[" + label + "]")
        .toList();
  }

  /**
   * A reader sees the answer's own list, so it outranks a number that is only a place. Where each
   * section has a list, the next one counts.
   */
  private List<Integer> indexesOf(String key, int offset) {
    NavigableMap<Integer, List<Integer>> entries = listed.get(key);
    if (entries == null) {
      return byLabel.getOrDefault(key, List.of());
    }
    return Objects.requireNonNullElse(entries.ceilingEntry(offset), entries.lastEntry()).getValue();
  }

  private int indexOf(@Nullable String label, String url) {
    return byPage.computeIfAbsent(
        Reference.to(url).page(),
        page -> {
          sources.add(new ListedSource(label, Reference.to(url)));
          return sources.size() - 1;
        });
  }
}
