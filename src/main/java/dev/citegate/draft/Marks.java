package dev.citegate.draft;

import dev.citegate.draft.Markdown.Block;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the citations of one block, in the forms that models write them. */
final class Marks {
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
          "([⁰¹²³⁴-⁹]{1,3}+(?:[,˒⁻–-][⁰¹²³⁴-⁹]{1,3}+){0,20})|(?i:<sup>)([\\d, –-]{1,60})(?i:</sup>)|\\^(\\d{1,3})\\^");

  /** What makes a raised number a power: a short number, a unit, a lone letter or a minus sign. */
  private static final Pattern BASE =
      Pattern.compile(
          "(?:(?<![\\d,.])\\d{1,2}|\\d ?in|(?<![\\p{L}'’])(?:[kcmdµn]m|ft|mi|yd|mc|\\p{L})|[⁻⁺⁰¹²³⁴-⁹])$");

  private static final int LONGEST_BASE = 4;
  private static final Pattern NAMED_NUMBER =
      Pattern.compile(
          "(?i)(?:\\^|(?:sources?|ref|doc|cite|citation|web)(?:: ?| ?))?(\\d{1,3})(?: ?[–-] ?(\\d{1,3}))?");
  private static final Pattern SEPARATOR = Pattern.compile("[,;˒]|\\band\\b");
  private static final Pattern PAGE_NUMBER = Pattern.compile(",\\s*pp?\\.\\s*[\\d–-]{1,9}$");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private final String text;
  private final Block block;
  private final Bibliography bibliography;
  private final List<Mark> found = new ArrayList<>();

  private Marks(String text, Block block, Bibliography bibliography) {
    this.text = text;
    this.block = block;
    this.bibliography = bibliography;
  }

  /** In order, and none inside another. */
  static List<Mark> in(Markdown markdown, Block block, Bibliography bibliography) {
    var marks = new Marks(markdown.searched(), block, bibliography);
    marks.found.addAll(block.links());
    marks.found.addAll(BareUrls.in(marks.text, block.start(), block.end()));
    marks.findBracketed();
    marks.findOthers();
    marks.found.sort(Comparator.comparingInt(Mark::start));
    var outermost = new ArrayList<Mark>();
    for (Mark mark : marks.found) {
      if (outermost.isEmpty() || mark.start() >= outermost.getLast().end()) {
        outermost.add(mark);
      }
    }
    return outermost;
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
      } else if (next != null && next.start() == one.end() && !followsWord(one)) {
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
    String tidy = SPACES.matcher(inside.replace("]", "").replace("[", "")).replaceAll(" ").strip();
    if (bibliography.isSentId(tidy)
        || (tidy.startsWith("^") && tidy.length() > 1 && !tidy.contains(" "))) {
      return List.of(tidy);
    }
    var labels = new ArrayList<String>();
    for (String item :
        SEPARATOR
            .splitAsStream(PAGE_NUMBER.matcher(tidy).replaceFirst(""))
            .map(String::strip)
            .filter(each -> !each.isEmpty())
            .toList()) {
      List<String> own = bibliography.isSentId(item) ? List.of(item) : numbers(item);
      if (own.isEmpty()) {
        return List.of();
      }
      labels.addAll(own);
    }
    return labels;
  }

  private List<String> numbers(String item) {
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
