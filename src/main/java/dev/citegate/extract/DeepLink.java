package dev.citegate.extract;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;

/**
 * Links that open a page at an excerpt: {@code #page=N} for a PDF, otherwise a text fragment.
 *
 * <p>A browser takes the first match in the page, and each term of a fragment must be whole words
 * that no seam runs through.
 */
public final class DeepLink {
  private static final int LONGEST_WHOLE_TERM = 100;
  private static final int TERM_LENGTH = 40;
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
    Terms terms = new Terms(passage);
    int from = terms.wordStart(start);
    int to = terms.wordEnd(end);
    return from >= to ? page : page + "#:~:text=" + directive(document, terms, from, to);
  }

  private static String directive(Document document, Terms terms, int from, int to) {
    Passage passage = terms.passage();
    List<Passage> passages = document.passages();
    int index = indexOf(passages, passage);
    List<Passage> earlier = passages.subList(0, Math.max(index, 0));

    int firstEnd = terms.endOfTerm(from, to, to - from <= LONGEST_WHOLE_TERM ? to : TERM_LENGTH);
    boolean repeated = occursBefore(earlier, passage, from, firstEnd);
    if (repeated) {
      firstEnd = terms.endOfTerm(from, to, LONGEST_TERM);
      repeated = occursBefore(earlier, passage, from, firstEnd);
    }
    String range = encode(terms.text(from, firstEnd));
    String last = terms.before(to, firstEnd, TERM_LENGTH);
    if (!last.isEmpty()) {
      range += "," + encode(last);
    }
    if (!repeated) {
      return range;
    }
    String prefix = terms.before(from, 0, TERM_LENGTH);
    if (prefix.isEmpty() && index > 0) {
      Passage previous = passages.get(index - 1);
      prefix = new Terms(previous).before(previous.text().length(), 0, TERM_LENGTH);
    }
    String suffix = terms.after(to, TERM_LENGTH);
    String placed =
        (prefix.isEmpty() ? "" : encode(prefix) + "-,")
            + range
            + (suffix.isEmpty() ? "" : ",-" + encode(suffix));
    return placed;
  }

  private static int indexOf(List<Passage> passages, Passage passage) {
    return passages.indexOf(passage);
  }

  private static boolean occursBefore(List<Passage> earlier, Passage passage, int from, int to) {
    String term = passage.text().substring(from, to);
    return passage.text().indexOf(term) < from
        || earlier.stream().anyMatch(other -> other.text().contains(term));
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
