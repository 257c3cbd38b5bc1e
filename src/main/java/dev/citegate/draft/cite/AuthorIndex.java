package dev.citegate.draft.cite;

import dev.citegate.text.Accents;
import dev.citegate.text.MarkSyntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the entry that "Holm and Vik, 2019", "holm2019" or "Holm 42" stands for. */
final class AuthorIndex {
  private static final Pattern YEAR =
      Pattern.compile("(?<![\\d/.:-])" + MarkSyntax.YEAR + "(?![\\d/])|\\bn\\.d\\.");

  /** A day of reading is not the year of a work. */
  private static final Pattern AFTER_THE_WORK =
      Pattern.compile("(?i)\\b(?:accessed|retrieved)\\b|https?://");

  /** The names end at a year, a title, or a full stop that is not an initial's. */
  private static final Pattern END_OF_NAMES = Pattern.compile("[\\d\"“]|(?<=\\p{Ll}{3})\\. |$");

  private static final Pattern NAME = Pattern.compile("\\p{L}{2,}+");
  private static final Pattern ACRONYM = Pattern.compile("[(\\[](\\p{Lu}{2,10})[)\\]]");
  private static final Set<String> NO_NAMES = Set.of("et", "al", "and", "the", "of", "for", "pp");
  private static final int MOST_NAMES = 12;

  /** How far down its names an entry's first author may stand, after given names. */
  private static final int FIRST_NAMES = 3;

  private static final int MOST_NAMESAKES = 20;

  private record Work(List<String> names, List<Integer> sources) {}

  private final Map<String, List<Work>> byNameAndYear = new HashMap<>();
  private boolean hasAuthors;

  void add(String entry, List<Integer> sources) {
    Matcher after = AFTER_THE_WORK.matcher(entry);
    String work = after.find() ? entry.substring(0, after.start()) : entry;
    List<String> names = names(work);
    Matcher year = YEAR.matcher(work);
    boolean byAuthors = EntryWords.opensWithAuthors(work);
    hasAuthors |= byAuthors;
    if (names.isEmpty()) {
      return;
    }
    if (byAuthors) {
      file(names.getFirst(), new Work(names, sources));
    }
    if (year.find()) {
      String initials =
          names.stream().map(name -> name.substring(0, 1)).collect(Collectors.joining());
      file(initials + year.group(), new Work(List.of(initials), sources));
      Matcher acronym = ACRONYM.matcher(work).region(0, year.start());
      if (acronym.find()) {
        file(acronym.group(1).toLowerCase(Locale.ROOT) + year.group(), new Work(names, sources));
      }
      names.stream()
          .limit(FIRST_NAMES)
          .forEach(name -> file(name + year.group(), new Work(names, sources)));
    }
  }

  /** Whether any entry is written by its authors, so that "(Rask, 2024)" should have one too. */
  boolean hasAuthors() {
    return hasAuthors;
  }

  /** Empty if no entry fits. Of several, the one that has the name first, and the fewest others. */
  List<Integer> find(String citation) {
    List<String> names = names(citation);
    if (names.isEmpty()) {
      return List.of();
    }
    Matcher year = YEAR.matcher(citation);
    String key = names.getFirst() + (year.find() ? year.group() : "");
    boolean andOthers = citation.contains(" et al");
    return byNameAndYear.getOrDefault(key, List.of()).stream()
        .filter(work -> work.names().containsAll(names))
        .min(
            Comparator.<Work>comparingInt(work -> work.names().indexOf(names.getFirst()))
                .thenComparingInt(work -> andOthers ? -work.names().size() : work.names().size()))
        .map(Work::sources)
        .orElse(List.of());
  }

  private void file(String key, Work work) {
    List<Work> namesakes = byNameAndYear.computeIfAbsent(key, unused -> new ArrayList<>());
    if (namesakes.size() < MOST_NAMESAKES) {
      namesakes.add(work);
    }
  }

  private static List<String> names(String text) {
    Matcher end = END_OF_NAMES.matcher(text);
    String names = end.find() ? text.substring(0, end.start()) : text;
    return NAME.matcher(Accents.removedFrom(names).toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .filter(name -> !NO_NAMES.contains(name))
        .limit(MOST_NAMES)
        .toList();
  }
}
