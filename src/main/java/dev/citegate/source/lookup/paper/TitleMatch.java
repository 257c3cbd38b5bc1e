package dev.citegate.source.lookup.paper;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The stretch of an entry, from one mark of punctuation to another, that is most like a work's
 * title. The marks matter: "Deep learning" is not the title of "Deep learning for kelp farms".
 *
 * @param start the index of its first word
 * @param cost the title's words that it lacks, and its words that the title lacks
 */
record TitleMatch(int start, int end, int cost, List<String> title) {
  private static final Pattern SUBTITLE = Pattern.compile("[:?—] ?| [-–] ");
  private static final Pattern NOTICE =
      Pattern.compile("(?i)^(?:retracted(?: article)?|withdrawn): ?");
  private static final int SHORTEST_WITH_A_SLIP = 5;
  private static final int STEM = 5;
  private static final int NEVER = 10_000;

  static TitleMatch of(List<Word> entry, Work work) {
    // An entry that has a subtitle of its own is held to the work's.
    Stream<TitleMatch> shortened =
        mainTitles(work)
            .map(title -> of(entry, title))
            .filter(
                match ->
                    match.isSame()
                        && (match.end == entry.size() || !entry.get(match.end).afterColon()));
    return Stream.concat(wholeTitles(work).map(title -> of(entry, title)), shortened)
        .min(
            Comparator.comparing((TitleMatch match) -> !match.isSame())
                .thenComparingDouble(match -> (double) match.cost / match.title.size()))
        .orElse(new TitleMatch(0, 0, NEVER, List.of("")));
  }

  static Stream<List<String>> wholeTitles(Work work) {
    return unmarked(work).map(Word::texts).filter(words -> !words.isEmpty());
  }

  /** Without their subtitles, which writers often leave off. */
  static Stream<List<String>> mainTitles(Work work) {
    return unmarked(work)
        .map(title -> Word.texts(SUBTITLE.split(title, 2)[0]))
        .filter(words -> !words.isEmpty());
  }

  private static Stream<String> unmarked(Work work) {
    return work.titles().stream().map(title -> NOTICE.matcher(title).replaceFirst(""));
  }

  /** A long title may lose or gain a word. It may not swap one, which can turn its sense round. */
  boolean isSame() {
    return cost <= (title.size() >= SHORTEST_WITH_A_SLIP ? 1 : 0);
  }

  boolean isNear() {
    return title.size() > 2 && 2 * cost <= title.size();
  }

  /**
   * Whether each side has a plain word that the other lacks. Formulas and endings vary by style.
   */
  boolean swapsAWord(List<Word> entry) {
    List<String> given = entry.subList(start, end).stream().map(Word::text).toList();
    return hasAWordOfItsOwn(given, title) && hasAWordOfItsOwn(title, given);
  }

  private static boolean hasAWordOfItsOwn(List<String> words, List<String> others) {
    String letters = String.join("", others);
    return words.stream()
        .filter(word -> word.matches("[a-z]{" + STEM + ",}"))
        .filter(word -> others.stream().noneMatch(other -> Word.resembles(word, other)))
        .anyMatch(word -> !letters.contains(word.substring(0, STEM)));
  }

  private static TitleMatch of(List<Word> entry, List<String> title) {
    // For the first i words of the title, ending before word j: the least cost, and where it began.
    var best = new TitleMatch[title.size() + 1][entry.size() + 1];
    var found = new TitleMatch(0, 0, NEVER, title);
    for (int i = 0; i <= title.size(); i++) {
      for (int j = 0; j <= entry.size(); j++) {
        boolean atMark = j == entry.size() || entry.get(j).opens();
        var here = new TitleMatch(j, j, i == 0 && atMark ? 0 : NEVER, title);
        if (j > 0) {
          here = here.orAfter(best[i][j - 1], 1);
        }
        if (i > 0) {
          here = here.orAfter(best[i - 1][j], 1);
        }
        // Up to two words on either side may be one on the other, as with "non-linear".
        for (int ours = 1; ours <= Math.min(2, i); ours++) {
          for (int theirs = 1; theirs <= Math.min(3 - ours, j); theirs++) {
            String wanted = ours == 1 ? title.get(i - 1) : title.get(i - 2) + title.get(i - 1);
            String given = (theirs == 1 ? "" : entry.get(j - 2).text()) + entry.get(j - 1).text();
            if (ours == theirs ? Word.alike(wanted, given) : wanted.equals(given)) {
              here = here.orAfter(best[i - ours][j - theirs], 0);
            }
          }
        }
        best[i][j] = here;
        if (i == title.size() && atMark && here.cost < found.cost) {
          found = here;
        }
      }
    }
    return found;
  }

  private TitleMatch orAfter(TitleMatch before, int step) {
    return before.cost + step < cost
        ? new TitleMatch(before.start, end, before.cost + step, title)
        : this;
  }
}
