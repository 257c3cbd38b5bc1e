package dev.citegate.evidence.quote;

import dev.citegate.extract.Passage;
import dev.citegate.extract.text.Shift;
import dev.citegate.judge.Excerpt;
import dev.citegate.judge.evidence.Sentences;
import dev.citegate.work.Deadline;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
  record Found(QuoteMatch match, @Nullable Excerpt nearest) {}

  /** Offsets in the page's passages, joined by spaces. */
  record Place(int start, int end) {}

  private record Token(String text, String lower, String marks, int passage, int start, int end) {}

  private final List<Token> quote;
  private final List<Passage> passages;
  private final int maxLength;
  private final Set<String> quoted;

  /** Whether the quote's marks were bare digits, which are marks only if the page has them. */
  private final boolean marksGuessed;

  private QuoteFinder(
      List<Token> quote, boolean marksGuessed, List<Passage> passages, int maxLength) {
    this.quote = quote;
    this.marksGuessed = marksGuessed;
    this.passages = passages;
    this.maxLength = maxLength;
    this.quoted = quote.stream().map(Token::lower).collect(Collectors.toSet());
  }

  static Found find(String quote, List<Passage> passages, int maxLength, Deadline deadline) {
    String plain = withoutMarkup(quote);
    String raised = withoutMarkup(withPowersRaised(quote));
    String marked = withMarksBracketed(raised);
    Found nearest = new QuoteFinder(tokens(plain), false, passages, maxLength).search(deadline);
    // What looks like markup may be the very text of a page about code.
    for (String other : Stream.of(plain, quote, raised, marked).distinct().skip(1).toList()) {
      if (nearest.match() != QuoteMatch.EXACT) {
        boolean guessed = other.equals(marked) && !marked.equals(raised);
        Found found = new QuoteFinder(tokens(other), guessed, passages, maxLength).search(deadline);
        nearest = found.match() == QuoteMatch.EXACT ? found : nearest;
      }
    }
    return nearest;
  }

  /** Everywhere that the page has these very words, in order. */
  static List<Place> places(String words, List<Passage> passages, Deadline deadline) {
    List<Token> plain = tokens(withoutMarkup(words));
    return plain.isEmpty() ? List.of() : new QuoteFinder(plain, false, passages, 0).places(deadline);
  }

  private List<Place> places(Deadline deadline) {
    var places = new ArrayList<Place>();
    var exact = new ExactMatcher();
    var latest = new ArrayDeque<Token>();
    int[] starts = new int[passages.size() + 1];
    for (int index = 0; index < passages.size(); index++) {
      deadline.check();
      starts[index + 1] = starts[index] + passages.get(index).text().length() + 1;
      var tokens = new QuoteTokens(passages.get(index).text());
      while (tokens.advance()) {
        Token token = withHyphenAsQuoted(token(tokens, index));
        latest.addLast(token);
        if (latest.size() > quote.size()) {
          latest.removeFirst();
        }
        if (exact.endsWith(token) && sameCase(List.copyOf(latest))) {
          Token first = latest.getFirst();
          places.add(new Place(starts[first.passage()] + first.start(), starts[index] + token.end()));
        }
      }
    }
    return places;
  }

  private Found search(Deadline deadline) {
    if (quote.isEmpty()) {
      return new Found(QuoteMatch.ABSENT, null);
    }
    var exact = new ExactMatcher();
    var window = new Window();
    for (int index = 0; index < passages.size(); index++) {
      deadline.check();
      var tokens = new QuoteTokens(passages.get(index).text());
      while (tokens.advance()) {
        Token token = withHyphenAsQuoted(token(tokens, index));
        window.add(token);
        if (exact.endsWith(token)) {
          List<Token> seen = List.copyOf(window.tokens);
          List<Token> match = seen.subList(seen.size() - quote.size(), seen.size());
          if (sameCase(match) && sameMarks(match)) {
            return new Found(QuoteMatch.EXACT, excerpt(match));
          }
        }
      }
    }
    List<Token> kept = inCommon(window.best());
    long words = quote.stream().filter(QuoteFinder::isWord).count();
    long keptWords = kept.stream().filter(QuoteFinder::isWord).count();
    boolean oneWordOff = words >= 2 && keptWords == words - 1 && keptWords >= 2;
    return keptWords > 0 && (keptWords >= LEAST_KEPT * words || oneWordOff)
        ? new Found(QuoteMatch.CHANGED, excerpt(kept))
        : new Found(QuoteMatch.ABSENT, null);
  }

  /** A quote's first letter is recased to fit the sentence around it. */
  private boolean sameCase(List<Token> match) {
    for (int i = 0; i < quote.size(); i++) {
      int from = i == 0 ? 1 : 0;
      if (!quote.get(i).text().substring(from).equals(match.get(i).text().substring(from))) {
        return false;
      }
    }
    return true;
  }

  /** A quote may omit a mark or add its own, but x[1] is not x[2]. */
  private boolean sameMarks(List<Token> match) {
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
  private Token withHyphenAsQuoted(Token token) {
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
        ? new Token(other, lower, token.marks(), token.passage(), token.start(), token.end())
        : token;
  }

  /** The longest run of the page's tokens that the quote has in the same order. */
  private List<Token> inCommon(List<Token> page) {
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
    var common = new ArrayList<Token>();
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
  private Excerpt excerpt(List<Token> tokens) {
    List<Token> held =
        tokens.stream().collect(Collectors.groupingBy(Token::passage)).values().stream()
            .max(
                Comparator.<List<Token>>comparingInt(List::size)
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

  private static List<Token> tokens(String quote) {
    var all = new ArrayList<Token>();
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

  private static Token token(QuoteTokens at, int passage) {
    return new Token(
        at.token(), at.token().toLowerCase(Locale.ROOT), at.marks(), passage, at.start(), at.end());
  }

  private static boolean isWord(Token token) {
    return token.text().codePoints().anyMatch(Character::isLetterOrDigit);
  }

  /** Knuth-Morris-Pratt, so that a page of one repeated word takes no longer than any other. */
  private final class ExactMatcher {
    private final int[] fallback = new int[quote.size() + 1];
    private int matched;

    ExactMatcher() {
      for (int i = 1; i < quote.size(); i++) {
        fallback[i + 1] = extend(fallback[i], quote.get(i));
      }
    }

    boolean endsWith(Token token) {
      matched = extend(matched, token);
      boolean whole = matched == quote.size();
      if (whole) {
        // Starting afresh keeps the work linear when the letter case turns out to differ.
        matched = 0;
      }
      return whole;
    }

    private int extend(int length, Token token) {
      while (length > 0 && !quote.get(length).lower().equals(token.lower())) {
        length = fallback[length];
      }
      return quote.get(length).lower().equals(token.lower()) ? length + 1 : 0;
    }
  }

  /** The latest stretch of the page, and the one so far that shares most with the quote. */
  private final class Window {
    private final ArrayDeque<Token> tokens = new ArrayDeque<>();
    private final int capacity = quote.size() * 3 / 2 + 4;

    /** For each word of the quote, and each pair of neighbours, how many the window lacks. */
    private final Map<String, int[]> lacking = new HashMap<>();

    private List<Token> best = List.of();
    private int shared;
    private int mostShared;

    Window() {
      for (int i = 0; i < quote.size(); i++) {
        lacking.computeIfAbsent(quote.get(i).lower(), word -> new int[1])[0]++;
        if (i > 0) {
          lacking.computeIfAbsent(pair(quote.get(i - 1), quote.get(i)), pair -> new int[1])[0]++;
        }
      }
    }

    void add(Token token) {
      count(token, tokens.peekLast(), true);
      tokens.addLast(token);
      if (tokens.size() > capacity) {
        count(tokens.removeFirst(), tokens.getFirst(), false);
      }
      if (shared > mostShared) {
        mostShared = shared;
        best = List.copyOf(tokens);
      }
    }

    List<Token> best() {
      return best;
    }

    private void count(Token token, @Nullable Token neighbour, boolean entering) {
      if (count(token.lower(), entering)
          && neighbour != null
          && lacking.containsKey(neighbour.lower())) {
        count(entering ? pair(neighbour, token) : pair(token, neighbour), entering);
      }
    }

    /** False if the quote does not have it. */
    private boolean count(String key, boolean entering) {
      int[] missing = lacking.get(key);
      if (missing == null) {
        return false;
      }
      if (entering) {
        shared += missing[0] > 0 ? 1 : 0;
        missing[0]--;
      } else {
        missing[0]++;
        shared -= missing[0] > 0 ? 1 : 0;
      }
      return true;
    }

    private static String pair(Token first, Token second) {
      return first.lower() + ' ' + second.lower();
    }
  }
}
