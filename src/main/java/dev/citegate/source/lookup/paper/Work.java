package dev.citegate.source.lookup.paper;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A registry's record of a paper, in plain text.
 *
 * @param titles the fullest first, then any others that it is cited by
 * @param years of issue first, then of other forms, such as online and in print
 * @param preprint whether it may since have been published, in a later year
 * @param translated whether it may be cited by a title in another language than the record's
 */
public record Work(
    @Nullable String doi,
    List<String> titles,
    List<Author> authors,
    List<Integer> years,
    Place place,
    boolean preprint,
    boolean translated,
    boolean retracted,
    Texts texts) {
  /** Some papers have thousands. */
  private static final int MOST_AUTHORS = 200;

  private static final int LONGEST_TITLE = 600;

  /** A person. {@code given} may be initials, or empty. */
  public record Author(String given, String family) {
    public String name() {
      return (given + " " + family).strip();
    }
  }

  /** Where it appeared. What is not known is empty. */
  public record Place(String venue, String volume, String pages) {}

  /**
   * What can be read of it.
   *
   * @param page where a person finds the record
   * @param abstractMarkup in HTML or JATS; empty if there is none
   * @param openPmcid set if Europe PMC has its full text
   * @param openUrls copies that its publisher or a repository offers to all
   */
  public record Texts(
      String page, String abstractMarkup, @Nullable String openPmcid, List<String> openUrls) {}

  public Work {
    titles =
        titles.stream()
            .filter(title -> !title.isBlank())
            .map(title -> title.substring(0, Math.min(title.length(), LONGEST_TITLE)))
            .distinct()
            .toList();
    authors =
        authors.stream().filter(each -> !each.family().isBlank()).limit(MOST_AUTHORS).toList();
    years = years.stream().filter(year -> year > 0).distinct().toList();
  }

  /** Empty if the record has none. */
  public String title() {
    return titles.isEmpty() ? "" : titles.getFirst();
  }

  /** Whether {@code text}, such as a page's opening, holds the title. */
  public boolean isNamedIn(String text) {
    List<String> words = Word.texts(text);
    return TitleMatch.mainTitles(this)
        .anyMatch(title -> Collections.indexOfSubList(words, title) >= 0);
  }
}
