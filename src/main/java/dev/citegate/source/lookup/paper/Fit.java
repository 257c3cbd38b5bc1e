package dev.citegate.source.lookup.paper;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** How well an entry describes a work, from best to worst. */
public enum Fit {
  SAME,
  /** It says too little to pick the work out, and nothing against it. */
  COMPATIBLE,
  WRONG_YEAR,
  UNSURE,
  /**
   * The authors and year are the work's, and the title has other words in place of some of its own.
   */
  WRONG_TITLE,
  WRONG_AUTHORS,
  OTHER_WORK;

  private static final Set<String> APPARATUS =
      Set.of(
          "vol",
          "art",
          "article",
          "doi",
          "arxiv",
          "preprint",
          "available",
          "online",
          "from",
          "pdf",
          "pmc",
          "pubmed");

  /** So many words may be a venue's acronym or a publisher, and need not be a title. */
  private static final int MOST_STRAY_WORDS = 2;

  private static final int SHORTEST_TELLING_LABEL = 4;
  private static final int YEARS_TO_PUBLICATION = 3;

  public static Fit of(Entry entry, Work work) {
    if (work.titles().isEmpty()) {
      return UNSURE;
    }
    List<Word> words = entry.words();
    TitleMatch title = TitleMatch.of(words, work);
    if (!entry.isCitation()) {
      return title.isSame() ? SAME : ofLabel(entry, work);
    }
    var byline = new Byline(work);
    if (title.isSame()) {
      if (entry.namesAuthors() && byline.isContradictedBy(words.subList(0, title.start()))) {
        return WRONG_AUTHORS;
      }
      return yearAgrees(entry, work) ? SAME : WRONG_YEAR;
    }
    boolean sameAuthor = byline.namesFirstAuthor(words) || !byline.isComparable();
    int strays = strayWords(words, work, byline).size();
    if (sameAuthor && strays <= MOST_STRAY_WORDS && !title.isNear()) {
      return withoutATitle(entry, work);
    }
    // As in "NEJM (2020)", which may name a journal and not an author.
    if (strays <= 1 && !sameAuthor && !entry.hasNumbersBesideYears()) {
      return UNSURE;
    }
    boolean couldBeIt = sameAuthor && yearAgrees(entry, work);
    if (!couldBeIt) {
      return OTHER_WORK;
    }
    if (work.translated() || entry.isCutShort()) {
      return UNSURE;
    }
    if (!title.isNear()) {
      return OTHER_WORK;
    }
    return title.swapsAWord(words) ? WRONG_TITLE : UNSURE;
  }

  /** A label may be a page's title, cut short, or the writer's own words for the paper. */
  private static Fit ofLabel(Entry entry, Work work) {
    List<Word> telling = strayWords(entry.words(), work, new Byline(work));
    if (telling.size() < SHORTEST_TELLING_LABEL) {
      return COMPATIBLE;
    }
    if (2 * shared(telling, String.join(" ", work.titles())) > telling.size()) {
      return COMPATIBLE;
    }
    long shared = shared(telling, work.title() + " " + work.texts().abstractMarkup());
    return 5 * shared <= telling.size() && entry.readsAsATitle() && !work.translated()
        ? OTHER_WORK
        : UNSURE;
  }

  /** As in physics and chemistry, where the volume and first page pick a paper out. */
  private static Fit withoutATitle(Entry entry, Work work) {
    List<String> numbers = entry.words().stream().filter(Word::isNumber).map(Word::text).toList();
    boolean placed = entry.hasNumbersBesideYears();
    boolean volume = opensWithAny(work.place().volume(), numbers);
    boolean page = opensWithAny(work.place().pages(), numbers);
    if (!placed || work.place().volume().isEmpty() || (volume && page)) {
      if (!yearAgrees(entry, work)) {
        return volume && page ? WRONG_YEAR : OTHER_WORK;
      }
      return volume && page ? SAME : COMPATIBLE;
    }
    return volume || page ? UNSURE : OTHER_WORK;
  }

  /** The words that neither the work's authors nor its venue account for. */
  private static List<Word> strayWords(List<Word> words, Work work, Byline byline) {
    List<String> venue = Word.texts(work.place().venue());
    return IntStream.range(0, words.size())
        .filter(at -> !byline.isKnown(words, at))
        .mapToObj(words::get)
        .filter(
            word ->
                word.text().length() > 2 && !word.isNumber() && !APPARATUS.contains(word.text()))
        .filter(
            word ->
                venue.stream()
                    .noneMatch(
                        part -> isShortFor(word.text(), part) || isShortFor(part, word.text())))
        .toList();
  }

  private static boolean isShortFor(String abbreviation, String word) {
    return abbreviation.length() > 2 && word.startsWith(abbreviation);
  }

  /** A paper is often online a year before it is in print, and registries may know only one. */
  private static boolean yearAgrees(Entry entry, Work work) {
    int latest = work.preprint() ? YEARS_TO_PUBLICATION : 1;
    return work.years().isEmpty()
        || entry.years().stream().allMatch(given -> work.title().contains(given.toString()))
        || entry.years().stream()
            .anyMatch(
                given ->
                    work.years().stream()
                        .anyMatch(year -> given >= year - 1 && given <= year + latest));
  }

  private static boolean opensWithAny(String place, List<String> numbers) {
    return Word.of(place).stream()
        .filter(Word::isNumber)
        .limit(1)
        .anyMatch(first -> numbers.contains(first.text()));
  }

  private static long shared(List<Word> words, String text) {
    List<String> theirs = Word.texts(text);
    return words.stream()
        .filter(word -> theirs.stream().anyMatch(other -> Word.alike(word.text(), other)))
        .count();
  }
}
