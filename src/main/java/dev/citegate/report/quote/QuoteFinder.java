package dev.citegate.report.quote;

import dev.citegate.document.Passage;
import dev.citegate.extract.text.Shift;
import dev.citegate.judge.quote.Excerpt;
import dev.citegate.text.Sentences;
import dev.citegate.work.Deadline;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Looks for a quote in a page, in one pass that holds only a quote's length of it at a time. */
final class QuoteFinder {
  /** The share of a quote's words that must stand in order on the page for it to be "changed". */
  private static final double LEAST_KEPT = 0.6;

  private static final Pattern INLINE_TAG =
      Pattern.compile(
          "(?i)</?(?:a|b|i|u|s|em|strong|span|mark|code|sub|small|cite|q|abbr)(?: [^<>]*)?>|~~");
  private static final Pattern BLOCK_TAG =
      Pattern.compile("(?i)</?(?:br|p|li|blockquote|sup) ?/?>|(?m:^ ?> )");
  private static final Pattern MARKDOWN_LINK = Pattern.compile("\\[([^\\[\\]]*)]\\([^() ]*\\)");
  private static final Pattern MARKDOWN_EMPHASIS = Pattern.compile("\\*+");
  private static final Set<String> EDGE_PUNCTUATION = Set.of(".", ",", ";", ":", "…", "—", "。");

  private static final Pattern TYPED_POWER =
      Pattern.compile(
          "<sup>[-−]?\\d++</sup>|\\^(?:\\{[-−]?\\d++}|\\([-−]?\\d++\\)|[-−]?\\d++(?!\\.\\d))");
  private static final Pattern NOT_OF_POWER = Pattern.compile("[^-−\\d]");

  /** A footnote mark as copying leaves it: raised, or run into the word before it. */
  private static final Pattern COPIED_MARK =
      Pattern.compile(
          "(?<=\\p{L}{3}[.,;:)”\"’]{0,2})\\d{1,3}+(?:[,–-]\\d{1,3}+){0,12}+(?![\\p{L}\\d])|(?<=\\p{L}{3}|\\d{4})[⁰¹²³⁴-⁹]{1,3}+");

  /** {@code nearest} is null if the quote is absent. */
  record BestMatch(QuoteMatch match, @Nullable Excerpt nearest) {}

  /** Offsets in the page's passages, joined by spaces. */
  record Place(int start, int end) {}

  private final List<QuoteToken> quote;
  private final List<Passage> passages;
  private final int maxLength;
  private final Set<String> quoted;

  /** Whether the quote's marks were bare digits, which are marks only if the page has them. */
  private final boolean marksGuessed;

  private QuoteFinder(
      List<QuoteToken> quote, boolean marksGuessed, List<Passage> passages, int maxLength) {
    this.quote = quote;
    this.marksGuessed = marksGuessed;
    this.passages = passages;
    this.maxLength = maxLength;
    this.quoted = quote.stream().map(QuoteToken::lower).collect(Collectors.toSet());
  }

  static BestMatch find(String quote, List<Passage> passages, int maxLength, Deadline deadline) {
    String plain = withoutMarkup(quote);
    String raised = withoutMarkup(withPowersRaised(quote));
    String marked = withMarksBracketed(raised);
    BestMatch nearest = new QuoteFinder(tokens(plain), false, passages, maxLength).search(deadline);
    // What looks like markup may be the very text of a page about code.
    for (String other : Stream.of(plain, quote, raised, marked).distinct().skip(1).toList()) {
      if (nearest.match() != QuoteMatch.EXACT) {
        boolean guessed = other.equals(marked) && !marked.equals(raised);
        BestMatch found =
            new QuoteFinder(tokens(other), guessed, passages, maxLength).search(deadline);
        nearest = found.match() == QuoteMatch.EXACT ? found : nearest;
      }
    }
    return nearest;
  }

  /** Everywhere that the page has these very words, in order. */
  static List<Place> places(String words, List<Passage> passages, Deadline deadline) {
    List<QuoteToken> plain = tokens(withoutMarkup(words));
    return plain.isEmpty()
        ? List.of()
        : new QuoteFinder(plain, false, passages, 0).places(deadline);
  }

  private List<Place> places(Deadline deadline) {
    var places = new ArrayList<Place>();
    var exact = new ExactMatcher(quote);
    var latest = new ArrayDeque<QuoteToken>();
    int[] starts = new int[passages.size() + 1];
    for (int index = 0; index < passages.size(); index++) {
      deadline.check();
      starts[index + 1] = starts[index] + passages.get(index).text().length() + 1;
      var tokens = new QuoteTokens(passages.get(index).text());
      while (tokens.advance()) {
        QuoteToken token = withHyphenAsQuoted(token(tokens, index));
        latest.addLast(token);
        if (latest.size() > quote.size()) {
          latest.removeFirst();
        }
        if (exact.endsWith(token) && sameCase(List.copyOf(latest))) {
          QuoteToken first = latest.getFirst();
          places.add(
              new Place(starts[first.passage()] + first.start(), starts[index] + token.end()));
        }
      }
    }
    return places;
  }

  private BestMatch search(Deadline deadline) {
    if (quote.isEmpty()) {
      return new BestMatch(QuoteMatch.ABSENT, null);
    }
    var exact = new ExactMatcher(quote);
    var window = new PageWindow(quote);
    for (int index = 0; index < passages.size(); index++) {
      deadline.check();
      var tokens = new QuoteTokens(passages.get(index).text());
      while (tokens.advance()) {
        QuoteToken token = withHyphenAsQuoted(token(tokens, index));
        window.add(token);
        if (exact.endsWith(token)) {
          List<QuoteToken> seen = window.latest();
          List<QuoteToken> match = seen.subList(seen.size() - quote.size(), seen.size());
          if (sameCase(match) && sameMarks(match)) {
            return new BestMatch(QuoteMatch.EXACT, excerpt(match));
          }
        }
      }
    }
    List<QuoteToken> kept = inCommon(window.best());
    long words = quote.stream().filter(QuoteFinder::isWord).count();
    long keptWords = kept.stream().filter(QuoteFinder::isWord).count();
    boolean oneWordOff = words >= 2 && keptWords == words - 1 && keptWords >= 2;
    return keptWords > 0 && (keptWords >= LEAST_KEPT * words || oneWordOff)
        ? new BestMatch(QuoteMatch.CHANGED, excerpt(kept))
        : new BestMatch(QuoteMatch.ABSENT, null);
  }

  /** A quote's first letter is recased to fit the sentence around it. */
  private boolean sameCase(List<QuoteToken> match) {
    for (int i = 0; i < quote.size(); i++) {
      int from = i == 0 ? 1 : 0;
      if (!quote.get(i).text().substring(from).equals(match.get(i).text().substring(from))) {
        return false;
      }
    }
    return true;
  }

  /** A quote may omit a mark or add its own, but x[1] is not x[2]. */
  private boolean sameMarks(List<QuoteToken> match) {
    for (int i = 0; i < quote.size(); i++) {
      String own = quote.get(i).marks();
      String page = match.get(i).marks();
      if (!page.contains(own) && (marksGuessed || !own.contains(page))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Where a PDF breaks a word with a hyphen at the end of a line, the page does not say whether the
   * hyphen belongs to the word. A quote is true to it either way.
   */
  private QuoteToken withHyphenAsQuoted(QuoteToken token) {
    Passage passage = passages.get(token.passage());
    if (passage.page() == null || passage.seams().isEmpty() || quoted.contains(token.lower())) {
      return token;
    }
    int found = Collections.binarySearch(passage.seams(), token.start() + 1);
    int index = found < 0 ? -found - 1 : found;
    int at = index < passage.seams().size() ? passage.seams().get(index) - token.start() : 0;
    String word = token.text();
    if (at == 0 || at >= word.length() || word.length() != token.end() - token.start()) {
      return token;
    }
    String head = word.substring(0, at);
    String other =
        (head.endsWith("-") ? head.substring(0, at - 1) : head + "-") + word.substring(at);
    String lower = other.toLowerCase(Locale.ROOT);
    return quoted.contains(lower)
        ? new QuoteToken(other, lower, token.marks(), token.passage(), token.start(), token.end())
        : token;
  }

  /** The longest run of the page's tokens that the quote has in the same order. */
  private List<QuoteToken> inCommon(List<QuoteToken> page) {
    short[][] lengths = new short[page.size() + 1][quote.size() + 1];
    for (int p = 1; p <= page.size(); p++) {
      for (int q = 1; q <= quote.size(); q++) {
        lengths[p][q] =
            (short)
                (page.get(p - 1).lower().equals(quote.get(q - 1).lower())
                    ? lengths[p - 1][q - 1] + 1
                    : Math.max(lengths[p - 1][q], lengths[p][q - 1]));
      }
    }
    var common = new ArrayList<QuoteToken>();
    int p = page.size();
    int q = quote.size();
    while (p > 0 && q > 0) {
      if (page.get(p - 1).lower().equals(quote.get(q - 1).lower())) {
        common.add(page.get(--p));
        q--;
      } else if (lengths[p - 1][q] >= lengths[p][q - 1]) {
        p--;
      } else {
        q--;
      }
    }
    return common.reversed();
  }

  /** The sentences around the tokens, in the passage that holds most of them. */
  private Excerpt excerpt(List<QuoteToken> tokens) {
    List<QuoteToken> held =
        tokens.stream().collect(Collectors.groupingBy(QuoteToken::passage)).values().stream()
            .max(
                Comparator.<List<QuoteToken>>comparingInt(List::size)
                    .thenComparingInt(list -> -list.getFirst().passage()))
            .orElseThrow();
    Passage passage = passages.get(held.getFirst().passage());
    int start = held.getFirst().start();
    int end = held.getLast().end();
    String text = passage.text();
    for (int from = 0; from < end; ) {
      int to = Sentences.end(text, from, text.length());
      if (to > start && Math.max(end, to) - Math.min(start, from) <= maxLength) {
        start = Math.min(start, from);
        end = Math.max(end, to);
      }
      from = text.startsWith(" ", to) ? to + 1 : to;
    }
    if (end - start > maxLength) {
      end = Sentences.wordEnd(passage.text(), start, start + maxLength);
    }
    return new Excerpt(passage, start, end, Excerpt.Relevance.CONTEXT);
  }

  private static String withPowersRaised(String quote) {
    return TYPED_POWER
        .matcher(quote)
        .replaceAll(
            power -> Shift.RAISED.apply(NOT_OF_POWER.matcher(power.group()).replaceAll("")));
  }

  private static String withMarksBracketed(String quote) {
    return COPIED_MARK
        .matcher(quote)
        .replaceAll(mark -> "[" + Normalizer.normalize(mark.group(), Normalizer.Form.NFKC) + "]");
  }

  private static String withoutMarkup(String quote) {
    String text = BLOCK_TAG.matcher(INLINE_TAG.matcher(quote).replaceAll("")).replaceAll(" ");
    text = MARKDOWN_EMPHASIS.matcher(MARKDOWN_LINK.matcher(text).replaceAll("$1")).replaceAll("");
    return Parser.unescapeEntities(text, true);
  }

  private static List<QuoteToken> tokens(String quote) {
    var all = new ArrayList<QuoteToken>();
    var tokens = new QuoteTokens(quote);
    while (tokens.advance()) {
      if (!all.isEmpty() || !EDGE_PUNCTUATION.contains(tokens.token())) {
        all.add(token(tokens, 0));
      }
    }
    while (!all.isEmpty() && EDGE_PUNCTUATION.contains(all.getLast().text())) {
      all.removeLast();
    }
    return all;
  }

  private static QuoteToken token(QuoteTokens at, int passage) {
    return new QuoteToken(
        at.token(), at.token().toLowerCase(Locale.ROOT), at.marks(), passage, at.start(), at.end());
  }

  private static boolean isWord(QuoteToken token) {
    return token.text().codePoints().anyMatch(Character::isLetterOrDigit);
  }
}
