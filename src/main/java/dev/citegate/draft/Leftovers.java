package dev.citegate.draft;

import dev.citegate.document.Reference;
import dev.citegate.draft.cite.Cited;
import dev.citegate.draft.cite.ListedSource;
import dev.citegate.draft.markdown.BareUrls;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Puts into words the links and marks that ended up in no sentence and no source. */
final class Leftovers {
  private static final int MOST_NAMED = 10;

  private Leftovers() {}

  /** {@code lacking} are all the marks that have no source. */
  static List<String> of(
      String written,
      List<DraftSentence> sentences,
      List<ListedSource> sources,
      Set<String> lacking,
      int idleSpans) {
    var notes = new ArrayList<String>();
    var stray = new LinkedHashSet<>(lacking);
    sentences.forEach(sentence -> sentence.marksWithoutSource().forEach(stray::remove));
    if (!stray.isEmpty()) {
      notes.add(
          "Marks that stand in no sentence and have no source: "
              + String.join(", ", stray.stream().limit(MOST_NAMED).toList())
              + (stray.size() > MOST_NAMED
                  ? " and " + (stray.size() - MOST_NAMED) + " more."
                  : "."));
    }
    int unread = addressesNotAmong(sources, written);
    if (unread > 0) {
      notes.add(
          "Addresses in code, pictures, comments or other markup cite nothing: %d not checked."
              .formatted(unread));
    }
    if (idleSpans > 0) {
      notes.add("Spans that touch no sentence cite nothing: %d not checked.".formatted(idleSpans));
    }
    if (sources.size() > Cited.MOST_SOURCES
        && sentences.stream().anyMatch(each -> each.sourceIndexes().size() == Cited.MOST_SOURCES)) {
      notes.add("A sentence is judged against its first %d sources.".formatted(Cited.MOST_SOURCES));
    }
    return notes;
  }

  /** An address is compared by its letters and digits, since markup may escape the rest. */
  private static int addressesNotAmong(List<ListedSource> sources, String written) {
    NavigableSet<String> known = new TreeSet<>();
    sources.stream()
        .map(source -> source.reference().url())
        .filter(Objects::nonNull)
        .forEach(url -> known.add(letters(url)));
    var others = new HashSet<String>();
    BareUrls.in(written, 0, written.length()).stream()
        .map(mark -> Objects.requireNonNull(mark.url()))
        .filter(url -> url.startsWith("http"))
        // It may end in a bare mark, and its start is enough to know it by.
        .map(url -> letters(url.replaceFirst("\\.\\d{1,3}$", "")))
        .filter(url -> !Objects.requireNonNullElse(known.ceiling(url), "").startsWith(url))
        .forEach(others::add);
    return others.size();
  }

  private static String letters(String url) {
    return Objects.requireNonNull(Reference.to(url).page().url()).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
