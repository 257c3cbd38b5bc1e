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
          "pubmed",
          "page",
          "pages",
          "table",
          "fig",
          "figure",
          "section",
          "appendix");

  /** So many words may be a venue's acronym or a publisher, and need not be a title. */
  private static final int MOST_STRAY_WORDS = 2;

  private static final int SHORTEST_TELLING_LABEL = 4;
  private static final int YEARS_TO_PUBLICATION = 3;

  public static Fit of(Entry entry, Work work) {
    if (work.titles().isEmpty()) {
      return UNSURE;
    }
    List<Word> words = withImpliedMarks(entry.words(), work);
    TitleMatch title = TitleMatch.of(words, work);
    if (!entry.isCitation()) {
      return title.isSame() ? SAME : ofLabel(entry, work);
    }
    var byline = new Byline(work);
    if (title.isSame()) {
      List<Word> before =
          words.subList(0, title.start()).stream().filter(word -> !isVenue(word, work)).toList();
      if (entry.namesAuthors()
          && byline.isContradictedBy(words.subList(0, title.start()))
          && byline.isContradictedBy(before)) {
        return entry.opensWithOneName() || byline.mayMisspellFirstAuthor(before)
            ? UNSURE
            : WRONG_AUTHORS;
      }
      return yearAgrees(entry, work) ? SAME : WRONG_YEAR;
    }
    boolean sameAuthor = byline.namesFirstAuthor(words) || !byline.isComparable();
    List<Word> stray = strayWords(words, work, byline);
    int strays = stray.size();
    if (sameAuthor && strays <= MOST_STRAY_WORDS && !title.isNear()) {
      return withoutATitle(entry, work, byline);
    }
    // As in "NEJM (2020)", which may name a journal and not an author.
    if (strays <= 1 && !sameAuthor && !entry.hasNumbersBesideYears()) {
      return UNSURE;
    }
    boolean couldBeIt =
        (sameAuthor || byline.mayMisspellFirstAuthor(words)) && yearAgrees(entry, work);
    if (!couldBeIt) {
      return OTHER_WORK;
    }
    if (work.translated() || entry.isCutShort()) {
      return UNSURE;
    }
    if (!title.isNear()) {
      return givesAnotherTitle(entry, work, stray) ? OTHER_WORK : UNSURE;
    }
    return title.swapsAWord(words) ? WRONG_TITLE : UNSURE;
  }

  /** As against none, a remark, a short form of the work's, or one with an acronym spelt out. */
  private static boolean givesAnotherTitle(Entry entry, Work work, List<Word> strays) {
    List<Word> title = Word.of(work.title());
    boolean shortened = strays.size() - shared(strays, String.join(" ", work.titles())) <= 1;
    boolean lengthened = title.size() > 3 && title.size() - shared(title, entry.text()) <= 1;
    return !shortened && !lengthened && !entry.isAMention() && !entry.isOnlyNamesAndAPlace();
  }

  /** Some styles put no punctuation between the year, the title and the venue. */
  private static List<Word> withImpliedMarks(List<Word> words, Work work) {
    return IntStream.range(0, words.size())
        .mapToObj(
            at -> {
              Word word = words.get(at);
              boolean afterYear = at > 0 && words.get(at - 1).text().matches("\\d{4}");
              return afterYear || (word.couldBeAName() && isVenue(word, work))
                  ? word.opening()
                  : word;
            })
        .toList();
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
  private static Fit withoutATitle(Entry entry, Work work, Byline byline) {
    List<String> numbers = entry.words().stream().filter(Word::isNumber).map(Word::text).toList();
    // With no venue, a number points into the paper, as "Table 2" does.
    boolean placed = entry.hasNumbersBesideYears() && !plainWords(entry.words(), byline).isEmpty();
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
    return plainWords(words, byline).stream().filter(word -> !isVenue(word, work)).toList();
  }

  private static List<Word> plainWords(List<Word> words, Byline byline) {
    return IntStream.range(0, words.size())
        .filter(at -> !byline.isKnown(words, at))
        .mapToObj(words::get)
        .filter(
            word ->
                word.text().length() > 2 && !word.isNumber() && !APPARATUS.contains(word.text()))
        .toList();
  }

  private static boolean isVenue(Word word, Work work) {
    return Word.texts(work.place().venue()).stream()
        .anyMatch(
            part ->
                part.equals(word.text())
                    || isShortFor(word.text(), part)
                    || isShortFor(part, word.text()));
  }

  private static boolean isShortFor(String abbreviation, String word) {
    return abbreviation.length() > 2 && word.startsWith(abbreviation);
  }

  /** A paper is often online a year before it is in print, and registries may know only one. */
  private static boolean yearAgrees(Entry entry, Work work) {
    int latest = work.preprint() ? YEARS_TO_PUBLICATION : 1;
    String otherNumbers =
        String.join(" ", work.title(), work.place().volume(), work.place().pages());
    return work.years().isEmpty()
        || entry.years().stream().allMatch(given -> otherNumbers.contains(given.toString()))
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
