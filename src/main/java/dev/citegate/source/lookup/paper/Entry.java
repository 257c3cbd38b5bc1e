package dev.citegate.source.lookup.paper;

import dev.citegate.error.Failure;
import dev.citegate.fetch.url.WebUrl;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;

/** A reference as its writer gave it, in any style, or only a label such as a page's title. */
public final class Entry {
  private static final int LONGEST = 1500;
  private static final int MOST_IDS = 3;
  private static final int FIRST_YEAR_WELL_HELD = 1950;

  private static final Pattern LINK =
      Pattern.compile(
          "(?i)(?:\\b[a-z][a-z\\d]{1,9}://|www\\.)\\S+|(?<!\\S)[^\\s?]*+\\?[^\\s=]*+=\\S*+"
              + "|(?<![^\\s(\\[<\"'`])(?:(?:file:|~|\\.{1,2})?/|[a-z]:[\\\\/]|\\\\\\\\)\\S+");

  /** A link without its scheme, or a relative path. It goes once any DOI has been taken out. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?i)(?<!\\S)(?=\\S*?(?:\\.[a-z]{2,}/|\\.(?:pdf|docx?|xlsx?|md|txt|html?)\\b))\\S+");

  private static final Pattern MARKUP = Pattern.compile("</?(?:i|b|em|strong|su[bp])>");
  private static final String MONTH =
      "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\b\\.?";
  private static final String DAY =
      "(?:\\b\\d{1,2} " + MONTH + "|\\b" + MONTH + "(?: \\d{1,2}\\b)?)";
  private static final Pattern VISIT =
      Pattern.compile(
          "(?i)\\b(?:accessed|retrieved|cited|viewed|visited)\\b(?: on)?:?(?:[ ,./-]{0,2}(?:"
              + MONTH
              + "|\\d{1,4}(?:st|nd|rd|th)?(?: of)?)){1,3}");
  private static final Pattern DAY_OF_A_YEAR =
      Pattern.compile(DAY + "(?=,? \\d{4})|(?<=\\d{4},? )" + DAY);
  private static final Pattern NUMBERING = Pattern.compile("^[\\W\\d&&\\P{L}&&[^\"“]]+");
  private static final Pattern YEAR = Pattern.compile("(?<![\\d.])(?:1[6-9]|20)\\d\\d(?!\\d)");

  private static final String NAME = "(?:\\p{Ll}{1,3} ){0,2}\\p{Lu}[\\p{L}\\p{M}'’-]+";
  private static final String SURNAME = NAME + "(?: " + NAME + ")?";
  private static final String INITIALS = "(?:\\p{Lu}\\.[ -]?){1,4}";
  private static final Pattern OPENS_WITH_AUTHORS =
      Pattern.compile(
          String.join(
              "|",
              SURNAME + ",? \\p{Lu}(?:-?\\p{Lu}){0,2}(?:[.,;:]| [(&\\d]| and )",
              INITIALS + NAME,
              "\\p{Lu}{1,3} " + SURNAME + "(?:[.,]| and )",
              ".{2,60}\\bet al\\b",
              SURNAME + ", " + SURNAME + "(?: \\p{Lu})?(?:[.,;]| [(&]| and )",
              NAME
                  + " (?:"
                  + INITIALS
                  + ")?"
                  + SURNAME
                  + "(?:, \\p{Lu}| and \\p{Lu}|\\. [\\d\"“\\p{Lu}])",
              SURNAME + "(?: (?:and|&) " + SURNAME + ")?,? \\(?\\d{4}[a-z]?(?:[).,:;]|$)"));

  /** As a sentence cites: surnames without initials. */
  private static final String SURNAMES_ONLY =
      "(?![^\\d.,]* \\p{Lu}{1,2}\\b)" + SURNAME + "(?: et al\\.?| (?:and|&) " + SURNAME + ")";

  /** It may be a site's or a publisher's, where a style wants an author. */
  private static final String NAME_AND_YEAR =
      "(?![^\\d.,]* \\p{Lu}{1,2}\\b)" + SURNAME + "[.,]? \\(?\\d{4}";

  private static final Pattern OPENS_WITH_ONE_NAME = Pattern.compile(NAME_AND_YEAR);
  private static final Pattern OPENS_AS_A_MENTION =
      Pattern.compile(NAME_AND_YEAR + "|" + SURNAMES_ONLY);

  /** As in "Holm et al. (2021) found that". */
  private static final Pattern OPENS_A_SENTENCE =
      Pattern.compile(
          "(?:"
              + NAME_AND_YEAR
              + "|"
              + SURNAMES_ONLY
              + "[^\\d]{1,40}\\d{4})"
              + "[a-z]?(?:[^()]{0,60}\\))?[ ,:–—-]+\\p{Ll}{3,} ");

  private static final Pattern NAMES_AND_A_PLACE =
      Pattern.compile("(?:(?:and )?" + INITIALS + SURNAME + ",? ){1,40}+[^,\"“\\d]+\\d");

  /** A volume with its issue or pages, or a venue whose papers all have DOIs. */
  private static final Pattern ARTICLE =
      Pattern.compile(
          "\\d ?\\( ?\\d{1,3}(?:[-–]\\d+)? ?\\)|\\d{4} ?; ?\\d|\\b[Vv]ol\\. ?\\d|\\b\\d{1,4}, no\\. ?\\d"
              + "|[\\p{L}.,*_] [*_]{0,2}\\d{1,4}[*_]{0,2}(?: \\(\\d{4}\\))? ?[,:] ?(?:pp?\\. ?)?[A-Za-z]?\\d"
              + "|\\b(?:Journal|IEEE|ACM|ACL|EMNLP|NAACL|AAAI|CVPR|ICCV)\\b");

  /** Venues that register no DOIs. Most of their papers are on arXiv, but not all. */
  private static final Pattern WITHOUT_DOIS =
      Pattern.compile(
          "(?i)\\b(?:NeurIPS|NIPS|ICLR|ICML|[PJT]MLR|USENIX|AISTATS|COLM|Neural Inf|Learning Representations"
              + "|Conference on Machine Learning|Machine Learning Research|Mach\\.? Learn\\.? Res)");

  private static final Pattern NO_ARTICLE =
      Pattern.compile(
          "\\b(?:Press|Publishers?|Publishing|ISBN|[Ee]d[sn]?\\.[,)]|[Ee]dition|[Tt]hesis|[Dd]issertation"
              + "|Tech(?:nical|\\.) [Rr]ep|Report(?: No|[.,)])|(?:Working|White|Discussion) [Pp]aper|[Ww]orkshop"
              + "|Magazine|Street Journal|Business Review|Law (?:Review|Journal)|L\\. ?Rev|in press|[Ff]orthcoming|[Uu]npublished)");

  private static final Pattern NOT_LATIN = Pattern.compile("[\\p{L}&&\\P{IsLatin}]{2}");
  private static final Pattern ELLIPSIS = Pattern.compile("\\p{L} ?(?:…|\\.{3})");
  private static final Pattern REMARK =
      Pattern.compile(
          "^\\p{Ll}|(?i:\\b(?:see|cf|this|these|here|we|our|paper|article|source|authors?|found|shows?"
              + "|university|institutes?|cent(?:er|re)|library|academy)\\b)");
  private static final Pattern ARXIV = Pattern.compile("(?i)\\barxiv\\b");
  private static final Pattern RUN = Pattern.compile("[^.,;:?!\"“”()\\[\\]*_]+");
  private static final Pattern NO_TITLE =
      Pattern.compile("(?i)\\b(?:journal|proceedings|arxiv|et al)\\b");
  private static final Pattern VOLUME_NEXT =
      Pattern.compile("[\\W_]*(?:vol|(?!(?:19|20)\\d\\d\\b)\\d)");

  private final String text;
  private final List<PaperId> ids;
  private final List<Word> words;
  private final boolean tooLong;

  public Entry(String written) {
    tooLong = written.length() > LONGEST;
    // Between words, since half a DOI is an invented one.
    String kept = tooLong ? written.substring(0, written.lastIndexOf(' ', LONGEST) + 1) : written;
    String whole =
        MARKUP
            .matcher(Parser.unescapeEntities(kept, true))
            .replaceAll("")
            .replaceAll("[\\s\\p{Z}]+", " ");
    String unlinked = LINK.matcher(whole).replaceAll(" ");
    ids =
        Stream.concat(
                LINK.matcher(whole).results().flatMap(link -> statedIn(link.group()).stream()),
                PaperId.inText(unlinked))
            .distinct()
            .limit(MOST_IDS)
            .toList();
    String rest = PaperId.removedFrom(unlinked);
    for (Pattern noise : List.of(ADDRESS, VISIT, DAY_OF_A_YEAR, NUMBERING)) {
      rest = noise.matcher(rest).replaceAll("");
    }
    text = rest.replaceAll(" +", " ").strip();
    words = Word.of(text);
  }

  /** Without links and identifiers: all of it that a registry's search is sent. */
  public String text() {
    return text;
  }

  public List<PaperId> ids() {
    return ids;
  }

  /** Whether it gives a year, with authors or a journal, as against being a mere label. */
  public boolean isCitation() {
    return !years().isEmpty() && (namesAuthors() || isArticle());
  }

  /** Whether it is of a kind that the registries hold, so that its absence means something. */
  public boolean shouldBeRegistered() {
    return (isPreprint() || (isArticle() && !WITHOUT_DOIS.matcher(text).find()))
        && namesAuthors()
        && !tooLong
        && !OPENS_A_SENTENCE.matcher(text).lookingAt()
        && years().stream().anyMatch(year -> year >= FIRST_YEAR_WELL_HELD)
        && !NO_ARTICLE.matcher(text).find()
        && !NOT_LATIN.matcher(text).find()
        && titleWords().isPresent();
  }

  /** Whether a page of this title is what the entry names. */
  public boolean hasTitle(String pageTitle) {
    return titleWords()
        .filter(run -> Collections.indexOfSubList(Word.texts(pageTitle), Word.texts(run)) >= 0)
        .isPresent();
  }

  public boolean isPreprint() {
    return ARXIV.matcher(text).find();
  }

  public boolean mayBeOnArxiv() {
    return isPreprint() || WITHOUT_DOIS.matcher(text).find();
  }

  /** The first run of words that is neither names nor a venue. It may be only part of the title. */
  public Optional<String> titleWords() {
    return RUN.matcher(text)
        .results()
        .skip(namesAuthors() ? 1 : 0)
        .filter(run -> !VOLUME_NEXT.matcher(text).region(run.end(), text.length()).lookingAt())
        .map(run -> run.group().strip())
        .filter(Entry::couldBeATitle)
        .findFirst();
  }

  /** The words by which its title differs from the work's. */
  public int distanceFrom(Work work) {
    return TitleMatch.of(words, work).cost();
  }

  /** As in physics, where each name has initials, and a venue follows the last. */
  boolean isOnlyNamesAndAPlace() {
    return NAMES_AND_A_PLACE.matcher(text).lookingAt() && titleWords().isEmpty();
  }

  boolean opensWithOneName() {
    return OPENS_WITH_ONE_NAME.matcher(text).lookingAt();
  }

  /** Whether what follows its authors and year may be the writer's own words, and not a title. */
  boolean isAMention() {
    return OPENS_A_SENTENCE.matcher(text).lookingAt()
        || (OPENS_AS_A_MENTION.matcher(text).lookingAt() && !isArticle());
  }

  boolean namesAuthors() {
    return OPENS_WITH_AUTHORS.matcher(text).lookingAt();
  }

  /** Search engines end a long title so. APA's dots stand after a comma, for authors left out. */
  boolean isCutShort() {
    return tooLong || ELLIPSIS.matcher(text).find();
  }

  /** As against a remark on the paper, or words for it in another script. */
  boolean readsAsATitle() {
    return !REMARK.matcher(text).find() && !NOT_LATIN.matcher(text).find();
  }

  /** Such as a volume and a page. */
  boolean hasNumbersBesideYears() {
    return words.stream().filter(Word::isNumber).count() > years().size();
  }

  List<Word> words() {
    return words;
  }

  List<Integer> years() {
    return YEAR.matcher(text).results().map(MatchResult::group).map(Integer::valueOf).toList();
  }

  private boolean isArticle() {
    return ARTICLE.matcher(text).find();
  }

  /** Names come capitalised, with small words between them that are short, or "and". */
  private static boolean couldBeATitle(String run) {
    List<Word> words =
        Word.of(run).stream().filter(word -> !word.isNumber() && word.text().length() > 1).toList();
    boolean prose =
        words.stream().anyMatch(word -> word.text().length() > 3 && !word.couldBeAName())
            || run.matches("(?i)(?:.* )?(?:of|for|in|on|with|to|the|from) .*");
    return words.size() >= (prose ? 3 : 5) && !NO_TITLE.matcher(run).find();
  }

  private static Optional<PaperId> statedIn(String link) {
    try {
      return PaperId.inLink(WebUrl.parse(link)).filter(PaperId::stated);
    } catch (Failure noLink) {
      return Optional.empty();
    }
  }
}
