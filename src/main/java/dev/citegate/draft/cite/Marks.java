package dev.citegate.draft.cite;

import dev.citegate.draft.markdown.BareUrls;
import dev.citegate.draft.markdown.Block;
import dev.citegate.draft.markdown.Mark;
import dev.citegate.draft.markdown.Markdown;
import dev.citegate.language.english.Lexicon;
import dev.citegate.text.MarkSyntax;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the citations of each block, in the forms that people and models write them. */
public final class Marks {
  /** A wider range is a span of numbers, not of sources. */
  private static final int WIDEST_RANGE = 40;

  private static final Pattern BRACKETS =
      Pattern.compile("\\\\?\\[(\\d{1,3}] ?[–-] ?\\[\\d{1,3}|[^\\[\\]]{0,200}?)\\\\?]");
  private static final Pattern LENTICULAR = Pattern.compile("【([^【】†]{1,100})(?:†[^【】]{0,200})?】");
  private static final Pattern IN_PARENTHESES =
      Pattern.compile(
          "\\((?i:sources?|refs?\\.?):? (\\d{1,3}(?:(?:, ?| and |[–-])\\d{1,3}){0,20})\\)");
  private static final Pattern RAISED =
      Pattern.compile(
          "([⁰¹²³⁴-⁹]{1,3}+(?:[,˒⁻–-][⁰¹²³⁴-⁹]{1,3}+){0,20})|(?i:<sup\\b[^<>]{0,100}>)([\\d, –-]{1,60})(?i:</sup>)|\\^(\\d{1,3})\\^");

  /** What makes a raised number a power: a short number, a unit, a lone letter or a minus sign. */
  private static final Pattern BASE =
      Pattern.compile(
          "(?:(?<![\\d,.])\\d{1,2}|\\d ?in|(?<![\\p{L}'’])(?:[kcmdµn]m|ft|mi|yd|mc|\\p{L})|[⁻⁺⁰¹²³⁴-⁹])$");

  private static final int LONGEST_BASE = 4;
  private static final Pattern NAMED_NUMBER =
      Pattern.compile("(?:\\^|" + MarkSyntax.NUMBER_NAME + ")?(\\d{1,3})(?: ?[–-] ?(\\d{1,3}))?");
  private static final Pattern SEPARATOR = Pattern.compile("[,;˒]|\\band\\b");
  private static final Pattern LOCATOR = Pattern.compile("(?<=\\w)(?=[, ])" + MarkSyntax.LOCATOR);
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern CHATGPT = Pattern.compile(MarkSyntax.CHATGPT);
  private static final Pattern CHATGPT_ID =
      Pattern.compile("(" + MarkSyntax.TURN + "|oaicite:\\d+)");
  private static final Pattern PANDOC = Pattern.compile(MarkSyntax.PANDOC);
  private static final Pattern PANDOC_KEY =
      Pattern.compile("(?<![\\w/])(@\\w++(?:[:.-]\\w++){0,9})");
  private static final Pattern SUBJECT =
      Pattern.compile("(?<=[.!?]\\s)@[\\w:.-]++(?<!\\.) \\p{Ll}");
  private static final Pattern LATEX = Pattern.compile(MarkSyntax.LATEX_CITE);
  private static final Pattern LATEX_KEY = Pattern.compile("[{,]\\s*+([^\\s{},\\]]++)(?=[^{]*+$)");
  private static final Pattern EDITORIAL_TAG = Pattern.compile(MarkSyntax.EDITORIAL_TAG);

  private static final Pattern NUMBER_IN_PARENTHESES =
      Pattern.compile("\\((\\d{1,3}(?: ?[,;–-] ?\\d{1,3}){0,20})\\)");

  /** Raised numbers that were pasted as plain text, as in "a local yard.1,3-5 The". */
  private static final Pattern BARE_RUN =
      Pattern.compile("(?<=\\p{Ll}{3}\\.)\\d{1,3}(?:[,–-]\\d{1,3}){1,20}+(?=\\s*+$|\\s++\\p{Lu})");

  /** With no space, as in "[2:14]", it is a slice or a time. */
  private static final Pattern NUMBER_AND_PAGE = Pattern.compile("(\\d{1,3}): \\d[\\d–-]{0,10}");

  private static final Pattern CLOSES_A_CLAUSE = Pattern.compile("[.,;:]|\\s*+(?:\\||$)");
  private static final Pattern WORD_BEFORE =
      Pattern.compile("(?:(\\p{L}++)|[\\d%”\"*]|(\\.))\\s?$");
  private static final Set<String> NUMBER_WORDS =
      Lexicon.words("one two three four five six seven eight nine ten equation eq formula step");
  private static final int LOOKED_BACK = 20;

  private final String text;
  private final Bibliography bibliography;
  private final Block block;
  private final List<Mark> found = new ArrayList<>();

  private Marks(String text, Block block, Bibliography bibliography) {
    this.text = text;
    this.block = block;
    this.bibliography = bibliography;
  }

  /**
   * For each block, its marks in order, and none inside another. Forms that may be something else
   * count only in an answer that does not cite by surer ones.
   */
  public static List<List<Mark>> in(Markdown markdown, Bibliography bibliography) {
    String text = markdown.searched();
    List<Marks> all =
        markdown.blocks().stream().map(block -> new Marks(text, block, bibliography)).toList();
    all.forEach(Marks::findSure);
    List<Mark> sure =
        all.stream().flatMap(marks -> marks.found.stream()).filter(Mark::cites).toList();
    long labelled = sure.stream().filter(mark -> mark.url() == null).count();
    var bare = new BareNumbers(markdown, bibliography);
    boolean citesByBareNumbers = bare.sureCount() > labelled;
    AuthorIndex index = bibliography.authors();
    boolean citesOtherwise = !sure.isEmpty() || citesByBareNumbers;
    var authors =
        new AuthorMarks(
            text, index, !citesOtherwise && (index.hasAuthors() || bibliography.isEmpty()));
    for (Marks marks : all) {
      marks.found.addAll(authors.in(marks.block));
      if (citesByBareNumbers) {
        marks.findBare(bare);
      } else if (labelled == 0) {
        marks.findNumbersInParentheses();
      }
    }
    return all.stream().map(Marks::outermost).toList();
  }

  private List<Mark> outermost() {
    found.sort(Comparator.comparingInt(Mark::start));
    var outermost = new ArrayList<Mark>();
    for (Mark mark : found) {
      if (outermost.isEmpty() || mark.start() >= outermost.getLast().end()) {
        outermost.add(mark);
      }
    }
    return outermost;
  }

  private void findSure() {
    found.addAll(block.links());
    found.addAll(BareUrls.in(text, block.start(), block.end()));
    all(EDITORIAL_TAG).forEach(tag -> found.add(Mark.labelled(tag.start(), tag.end(), List.of())));
    findKeyed(CHATGPT, CHATGPT_ID);
    findKeyed(PANDOC, PANDOC_KEY);
    findKeyed(LATEX, LATEX_KEY);
    for (MatchResult key : all(PANDOC_KEY)) {
      if (bibliography.isId(key.group())) {
        Mark mark = Mark.labelled(key.start(), key.end(), List.of(key.group()));
        // One that opens a sentence is its subject, and no mark of the sentence before.
        boolean isSubject =
            SUBJECT
                .matcher(text)
                .useTransparentBounds(true)
                .region(key.start(), block.end())
                .lookingAt();
        found.add(isSubject ? mark.withWordsTo(key.end()) : mark);
      }
    }
    findBracketed();
    findOthers();
  }

  private void findBare(BareNumbers bare) {
    List<Mark> parted = found.stream().flatMap(mark -> bare.apart(mark, block)).toList();
    found.clear();
    found.addAll(parted);
    found.addAll(bare.in(block));
    for (MatchResult run : all(BARE_RUN)) {
      List<String> labels = labels(run.group());
      add(run, labels.stream().allMatch(bibliography::lists) ? labels : List.of());
    }
  }

  private void findKeyed(Pattern marks, Pattern keys) {
    for (MatchResult mark : all(marks)) {
      add(mark, keys.matcher(mark.group()).results().map(key -> key.group(1)).toList());
    }
  }

  /** Not the "(1)" that numbers an item, nor that of "two (2) boats". */
  private void findNumbersInParentheses() {
    for (MatchResult mark : all(NUMBER_IN_PARENTHESES)) {
      List<String> labels = labels(mark.group(1));
      Matcher before =
          WORD_BEFORE
              .matcher(text)
              .region(Math.max(block.start(), mark.start() - LOOKED_BACK), mark.start());
      if (before.find() && labels.stream().allMatch(bibliography::knows)) {
        String word = before.group(1) == null ? "" : before.group(1).toLowerCase(Locale.ROOT);
        boolean closes = CLOSES_A_CLAUSE.matcher(text).region(mark.end(), block.end()).lookingAt();
        boolean opensItem =
            text.charAt(mark.start() - 1) == '\n'
                || (before.group(2) != null && text.startsWith("(", block.start()));
        boolean inCode = Character.isLetter(text.charAt(mark.start() - 1)) && !closes;
        if (!NUMBER_WORDS.contains(word)
            && !inCode
            && (closes || !(opensItem || Lexicon.isGrammar(word)))) {
          add(mark, labels);
        }
      }
    }
  }

  private void findBracketed() {
    List<MatchResult> brackets = all(BRACKETS);
    for (int at = 0; at < brackets.size(); at++) {
      MatchResult one = brackets.get(at);
      String inside = one.group(1);
      List<String> labels = isInterval(one) ? List.of() : labels(inside);
      MatchResult next = at + 1 < brackets.size() ? brackets.get(at + 1) : null;
      if (!labels.isEmpty()) {
        found.add(Mark.labelled(one.start(), one.end(), labels));
      } else if (next != null && next.start() == one.end() && !followsWord(one) && !isTag(one)) {
        addReferenceLink(one, next, next.group(1).isEmpty() ? inside : next.group(1));
        at++;
      } else if (bibliography.knows(inside) && !text.startsWith("(", one.end())) {
        addReferenceLink(one, one, inside);
      }
    }
  }

  /** As in "[the fleet list][fleet]". */
  private void addReferenceLink(MatchResult words, MatchResult last, String label) {
    if (!bibliography.isLocalLink(label) && !label.isBlank()) {
      List<String> labels = labels(label).isEmpty() ? List.of(label) : labels(label);
      found.add(Mark.labelled(words.start(), last.end(), labels).withWordsTo(words.end(1)));
    }
  }

  private boolean isTag(MatchResult brackets) {
    return EDITORIAL_TAG.matcher(brackets.group()).matches();
  }

  /** As in "The range is [1, 500]". */
  private boolean isInterval(MatchResult brackets) {
    return brackets.group(1).contains(",")
        && (text.startsWith(" is ", brackets.start() - 4)
            || text.startsWith(" in ", brackets.start() - 4))
        && !labels(brackets.group(1)).stream().allMatch(bibliography::knows);
  }

  /** As the "[i][j]" of "matrix[i][j]" does. */
  private boolean followsWord(MatchResult brackets) {
    return brackets.start() > 0 && Character.isLetterOrDigit(text.charAt(brackets.start() - 1));
  }

  private void findOthers() {
    for (MatchResult mark : all(LENTICULAR)) {
      String label = mark.group(1).strip();
      String number = label.replaceFirst("^(\\d+):\\d+$", "$1");
      add(
          mark,
          bibliography.knows(label)
              ? List.of(label)
              : labels(number).isEmpty() ? List.of(label) : labels(number));
    }
    all(IN_PARENTHESES).forEach(mark -> add(mark, labels(mark.group(1))));
    for (MatchResult mark : all(RAISED)) {
      Matcher base = BASE.matcher(text).useTransparentBounds(true);
      // One that opens a word is an isotope's, as in "¹⁴C".
      boolean opensWord = mark.end() < text.length() && Character.isLetter(text.charAt(mark.end()));
      if (!opensWord
          && !base.region(Math.max(0, mark.start() - LONGEST_BASE), mark.start()).find()) {
        String raised = mark.group(mark.group(1) != null ? 1 : mark.group(2) != null ? 2 : 3);
        add(mark, labels(Normalizer.normalize(raised.replace('⁻', '-'), Normalizer.Form.NFKC)));
      }
    }
  }

  private void add(MatchResult mark, List<String> labels) {
    if (!labels.isEmpty()) {
      found.add(Mark.labelled(mark.start(), mark.end(), labels));
    }
  }

  /** Empty unless all that is inside cites, as in "1, 3-5", "^a" or "Source 2". */
  private List<String> labels(String inside) {
    String tidy =
        SPACES
            .matcher(inside.replace("]", "").replace("[", "").replace("\\", ""))
            .replaceAll(" ")
            .strip();
    if (bibliography.isId(tidy)
        || (tidy.startsWith("^") && tidy.length() > 1 && !tidy.contains(" "))) {
      return List.of(tidy);
    }
    var labels = new ArrayList<String>();
    for (String item :
        SEPARATOR
            .splitAsStream(LOCATOR.matcher(tidy).replaceAll(""))
            .map(String::strip)
            .filter(each -> !each.isEmpty())
            .toList()) {
      List<String> own = bibliography.isId(item) ? List.of(item) : numbers(item);
      if (own.isEmpty()) {
        return List.of();
      }
      labels.addAll(own);
    }
    return labels;
  }

  private List<String> numbers(String item) {
    Matcher paged = NUMBER_AND_PAGE.matcher(item);
    if (paged.matches() && bibliography.knows(paged.group(1))) {
      return List.of(paged.group(1));
    }
    Matcher number = NAMED_NUMBER.matcher(item);
    if (!number.matches()) {
      return List.of();
    }
    int first = Integer.parseInt(number.group(1));
    int last = number.group(2) == null ? first : Integer.parseInt(number.group(2));
    // "[0, 1]" is an interval, unless the sources are numbered from 0.
    boolean cites = (first > 0 || bibliography.knows("0")) && last - first < WIDEST_RANGE;
    return cites
        ? IntStream.rangeClosed(first, last).mapToObj(String::valueOf).toList()
        : List.of();
  }

  private List<MatchResult> all(Pattern pattern) {
    return pattern.matcher(text).region(block.start(), block.end()).results().toList();
  }
}
