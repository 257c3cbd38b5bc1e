package dev.citegate.report.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Links that open a page at an excerpt: {@code #page=N} for a PDF, otherwise a text fragment.
 *
 * <p>A browser takes the first match in the page, and each term of a fragment must be whole words
 * that no {@linkplain Passage#seams seam} runs through.
 */
public final class DeepLink {
  private static final int LONGEST_WHOLE_TERM = 100;
  private static final int TERM_LENGTH = 40;
  private static final int TERM_GROWTH = 20;
  private static final int SHORT_LAST_TERM = 16;
  private static final int LONGEST_TERM = 300;
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private DeepLink() {}

  /** The link to {@code passage.text().substring(start, end)}. */
  public static String to(String url, Document document, Passage passage, int start, int end) {
    int hash = url.indexOf('#');
    String page = hash < 0 ? url : url.substring(0, hash);
    if (passage.page() != null) {
      return page + "#page=" + passage.page();
    }
    SearchTerms terms = new SearchTerms(passage);
    int from = terms.firstSearchable(start);
    int to = terms.lastSearchable(end);
    // One letter before a seam, such as a drop capital, is too little to search for.
    if (from == 0 && passage.seams().contains(1) && passage.cells().isEmpty() && to > TERM_LENGTH) {
      from = terms.firstSearchable(terms.wordEnd(2));
    }
    return from >= to ? page : page + "#:~:text=" + directive(document, terms, from, to);
  }

  private static String directive(Document document, SearchTerms terms, int from, int to) {
    Passage passage = terms.passage();
    List<Passage> passages = document.passages();
    int index = indexOf(passages, passage);
    List<Passage> earlier = passages.subList(0, Math.max(index, 0));

    int firstEnd = terms.endOfTerm(from, to, to - from <= LONGEST_WHOLE_TERM ? to : TERM_LENGTH);
    boolean repeated = occursBefore(earlier, passage, from, firstEnd);
    if (repeated) {
      firstEnd = terms.endOfTerm(from, to, LONGEST_TERM);
      repeated = occursBefore(earlier, passage, from, firstEnd);
      // A brief reply keeps every link, so a term has no more words than tell it apart.
      for (int length = TERM_LENGTH + TERM_GROWTH;
          !repeated && from + length < firstEnd;
          length += TERM_GROWTH) {
        int shorter = terms.endOfTerm(from, to, length);
        firstEnd = occursBefore(earlier, passage, from, shorter) ? firstEnd : shorter;
      }
    }
    String range = encode(terms.text(from, firstEnd));
    String last = lastTerm(terms, firstEnd, to);
    if (!last.isEmpty()) {
      range += "," + encode(last);
    }
    return repeated
        ? withNeighbours(
            range,
            passages,
            index,
            terms.before(from, 0, TERM_LENGTH),
            terms.after(to, TERM_LENGTH))
        : range;
  }

  /** It is only looked for from the first term on, so a few words mostly do. */
  private static String lastTerm(SearchTerms terms, int firstEnd, int to) {
    String few = terms.before(to, firstEnd, SHORT_LAST_TERM);
    String rest = terms.passage().text().substring(firstEnd, to).stripTrailing();
    return few.isEmpty() || startsBy(rest, few, rest.length() - few.length() - 1)
        ? terms.before(to, firstEnd, TERM_LENGTH)
        : few;
  }

  /** Tells a range from its repeats by the words around it, in the next passages if need be. */
  private static String withNeighbours(
      String range, List<Passage> passages, int index, String prefix, String suffix) {
    String above = prefix;
    String below = suffix;
    if (prefix.isEmpty() && index > 0) {
      Passage previous = passages.get(index - 1);
      above = new SearchTerms(previous).before(previous.text().length(), 0, TERM_LENGTH);
    }
    if (suffix.isEmpty() && index >= 0 && index + 1 < passages.size()) {
      below = new SearchTerms(passages.get(index + 1)).after(0, TERM_LENGTH);
    }
    // A browser may draw more between two passages than was read; it then tries the next directive.
    String plain = inContext(prefix, range, suffix);
    return Stream.concat(
            Stream.of(inContext(above, range, suffix), inContext(prefix, range, below))
                .filter(wider -> !wider.equals(plain)),
            Stream.of(plain))
        .collect(Collectors.joining("&text="));
  }

  private static String inContext(String prefix, String range, String suffix) {
    return (prefix.isEmpty() ? "" : encode(prefix) + "-,")
        + range
        + (suffix.isEmpty() ? "" : ",-" + encode(suffix));
  }

  @SuppressWarnings("ReferenceEquality") // A page may repeat a passage, and this one is meant.
  private static int indexOf(List<Passage> passages, Passage passage) {
    for (int i = 0; i < passages.size(); i++) {
      if (passages.get(i) == passage) {
        return i;
      }
    }
    return passages.indexOf(passage);
  }

  private static boolean occursBefore(List<Passage> earlier, Passage passage, int from, int to) {
    String term = passage.text().substring(from, to);
    return startsBy(passage.text(), term, from - 1)
        || earlier.stream().anyMatch(other -> startsBy(other.text(), term, Integer.MAX_VALUE));
  }

  /** Browsers ignore case. The bit that tells it in ASCII rules out most places at once. */
  private static boolean startsBy(String text, String term, int latest) {
    int first = term.charAt(0) | ' ';
    for (int at = Math.min(latest, text.length() - term.length()); at >= 0; at--) {
      if ((first > 0x7F || (text.charAt(at) | ' ') == first)
          && text.regionMatches(true, at, term, 0, term.length())) {
        return true;
      }
    }
    return false;
  }

  /** Dashes and commas are the fragment's own syntax, and brackets would end a Markdown link. */
  private static String encode(String term) {
    StringBuilder encoded = new StringBuilder();
    for (byte b : term.getBytes(UTF_8)) {
      if (b > 0 && Character.isLetterOrDigit(b)) {
        encoded.append((char) b);
      } else {
        encoded.append('%').append(HEX.toHexDigits(b));
      }
    }
    return encoded.toString();
  }
}
