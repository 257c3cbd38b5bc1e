package dev.citegate.draft.format;

import dev.citegate.document.Passage;
import dev.citegate.draft.markdown.BareUrls;
import dev.citegate.draft.markdown.Tidy;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Writes the passages of a DOCX or PDF file as Markdown. Passages have no links, so each link is
 * put back where its words are found, compared by their letters and digits alone.
 */
final class PassageDraft {
  private static final Pattern BULLET = Pattern.compile("^[•◦▪●‣·–*\\uF0B7\\uF0A7-] ?|^o ");
  private static final Pattern NUMBERED = Pattern.compile("\\d{1,3}[.)] ");

  /** A note that starts in the middle of a passage, since notes are set with no space between. */
  private static final Pattern NEXT_ENTRY =
      Pattern.compile("(?<=\\S) (?=(?:\\[\\w{1,4}]|\\d{1,3}\\.) [^\\s\\[])");

  private static final Pattern OPENS_AN_ENTRY = Pattern.compile("(?:\\[\\w{1,4}]|\\d{1,3}\\.) ");
  private static final Pattern ENDS_ON_A_CITATION =
      Pattern.compile("(?:]\\.?|\\.\\d{1,3}|://\\S++)$");
  private static final int DEEPEST_HEADING = 6;
  private static final int MOST_LINKS = 5000;

  private record Link(int end, String url) {}

  /** The texts of all paragraphs and cells, each followed by a line break. */
  private final StringBuilder text = new StringBuilder();

  private final NavigableMap<Integer, Link> links = new TreeMap<>();
  private final Set<String> unplaced = new LinkedHashSet<>();
  private int written;

  private PassageDraft() {}

  static String markdown(List<Passage> all, List<Anchor> anchors) {
    List<Passage> passages =
        joinedAcrossPages(
            all.stream()
                .filter(each -> each.main() || OPENS_AN_ENTRY.matcher(each.text()).lookingAt())
                .toList());
    var draft = new PassageDraft();
    passages.forEach(
        passage -> texts(passage).forEach(each -> draft.text.append(each).append('\n')));
    draft.place(anchors.stream().filter(anchor -> BareUrls.isOnTheWeb(anchor.url())).toList());
    return draft.write(passages);
  }

  /** A PDF's paragraph is cut where a page ends, and the page's notes come between its halves. */
  private static List<Passage> joinedAcrossPages(List<Passage> passages) {
    var joined = new ArrayList<Passage>();
    int open = -1;
    Integer page = null;
    for (Passage passage : passages) {
      String words = passage.text();
      boolean isProse =
          passage.kind() == Passage.Kind.PARAGRAPH || passage.kind() == Passage.Kind.LIST_ITEM;
      boolean opens =
          OPENS_AN_ENTRY.matcher(words).lookingAt() || BULLET.matcher(words).lookingAt();
      boolean turned = !Objects.equals(page, passage.page());
      if (open >= 0 && isProse && turned && !opens && goesOn(joined.get(open), passage)) {
        Passage first = joined.get(open);
        joined.set(
            open,
            new Passage(
                first.text() + " " + words,
                first.kind(),
                first.headings(),
                true,
                List.of(),
                first.page(),
                List.of()));
      } else {
        boolean isNote =
            words.startsWith("[") && opens && open >= 0 && !joined.get(open).text().startsWith("[");
        joined.add(passage);
        open = !isProse ? -1 : isNote ? open : joined.size() - 1;
      }
      page = passage.page();
    }
    return joined;
  }

  /** A page that ends on a citation may well end its paragraph too. */
  private static boolean goesOn(Passage first, Passage next) {
    return Character.isLowerCase(next.text().charAt(0))
        || (!ENDS_ON_A_CITATION
                .matcher(first.text())
                .region(Math.max(0, first.text().length() - 200), first.text().length())
                .find()
            && (first.kind() == next.kind() || OPENS_AN_ENTRY.matcher(first.text()).lookingAt()));
  }

  private static List<String> texts(Passage passage) {
    return passage.cells().isEmpty()
        ? List.of(passage.text())
        : passage.cells().stream().map(Passage.Cell::text).toList();
  }

  private void place(List<Anchor> anchors) {
    var key = new StringBuilder();
    IntStream.Builder origins = IntStream.builder();
    for (int at = 0; at < text.length(); at++) {
      String letters = letters(String.valueOf(text.charAt(at)));
      key.append(letters);
      for (int n = 0; n < letters.length(); n++) {
        origins.add(at);
      }
    }
    String searched = key.toString();
    int[] places = origins.build().toArray();
    int cursor = 0;
    for (Anchor anchor : anchors) {
      int length = letters(anchor.words()).length();
      boolean lost =
          letters(anchor.before() + anchor.words()).isEmpty()
              || links.size() + unplaced.size() > MOST_LINKS;
      int found = lost ? -1 : find(searched, anchor, cursor);
      boolean placed =
          length > 0
              ? found >= 0 && add(places[found], places[found + length - 1] + 1, anchor)
              : found > 0 && addWordless(places[found - 1] + 1, anchor);
      if (placed) {
        cursor = found + length;
      } else {
        unplaced.add(anchor.url());
      }
    }
  }

  /** By the words on both sides, then on one, then alone; from the last link on, if it can. */
  private static int find(String searched, Anchor anchor, int cursor) {
    String before = letters(anchor.before());
    String words = letters(anchor.words());
    String after = letters(anchor.after());
    for (String[] sides : new String[][] {{before, after}, {before, ""}, {"", after}, {"", ""}}) {
      String wanted = sides[0] + words + sides[1];
      int found =
          wanted.isEmpty() ? -1 : searched.indexOf(wanted, Math.max(0, cursor - sides[0].length()));
      found = found < 0 && !wanted.equals(words) ? searched.indexOf(wanted) : found;
      if (found >= 0) {
        return found + sides[0].length();
      }
    }
    return -1;
  }

  private boolean add(int from, int to, Anchor anchor) {
    int start = from;
    int end = to;
    // The signs at either end of its words, such as the brackets of "[1]" or an address's last "/".
    String words = anchor.words().strip();
    for (int at = firstLetter(words) - 1;
        at >= 0 && start > 0 && text.charAt(start - 1) == words.charAt(at);
        at--) {
      start--;
    }
    int signs = lastSigns(words);
    for (int at = words.length() - signs;
        at < words.length() && text.charAt(end) == words.charAt(at);
        at++) {
      end++;
    }
    return put(start, Math.min(end, text.indexOf("\n", start)), anchor);
  }

  /** After the word that ends at {@code from}, and after the signs that stood between. */
  private boolean addWordless(int from, Anchor anchor) {
    String before = anchor.before();
    int at = from;
    for (char sign :
        before.substring(before.length() - lastSigns(before)).replaceAll("\\s", "").toCharArray()) {
      int next = text.charAt(at) == ' ' ? at + 1 : at;
      at = text.charAt(next) == sign ? next + 1 : at;
    }
    return put(at, at, anchor);
  }

  private boolean put(int start, int end, Anchor anchor) {
    Map.Entry<Integer, Link> earlier = links.lowerEntry(end);
    return (earlier == null || earlier.getValue().end() <= start)
        && links.putIfAbsent(start, new Link(end, anchor.url())) == null;
  }

  private static int lastSigns(String words) {
    return firstLetter(new StringBuilder(words).reverse().toString());
  }

  private static int firstLetter(String words) {
    return (int) words.chars().takeWhile(c -> !Character.isLetterOrDigit(c)).count();
  }

  private static String letters(String words) {
    var letters = new StringBuilder();
    Normalizer.normalize(words, Normalizer.Form.NFKD)
        .toLowerCase(Locale.ROOT)
        .chars()
        .filter(Character::isLetterOrDigit)
        .forEach(letters::appendCodePoint);
    return letters.toString();
  }

  private String write(List<Passage> passages) {
    var out = new StringBuilder();
    int at = 0;
    while (at < passages.size()) {
      int end = at + 1;
      while (!passages.get(at).cells().isEmpty()
          && end < passages.size()
          && !passages.get(end).cells().isEmpty()) {
        end++;
      }
      out.append(
          passages.get(at).cells().isEmpty()
              ? block(passages.get(at))
              : table(passages.subList(at, end)));
      out.append("\n\n");
      at = end;
    }
    links.values().forEach(link -> unplaced.remove(link.url()));
    if (!unplaced.isEmpty()) {
      out.append("# Links whose place in the text was not found\n\n");
      unplaced.forEach(url -> out.append("- [link]").append(Tidy.destination(url)).append('\n'));
    }
    return out.toString();
  }

  private String block(Passage passage) {
    String words = next();
    if (OPENS_AN_ENTRY.matcher(words).lookingAt() && words.contains("http")) {
      words = NEXT_ENTRY.matcher(words).replaceAll("\n");
    }
    return switch (passage.kind()) {
      case HEADING ->
          "#".repeat(Math.min(DEEPEST_HEADING, passage.headings().size() + 1)) + " " + words;
      case LIST_ITEM ->
          NUMBERED.matcher(words).lookingAt()
              ? words
              : "- " + BULLET.matcher(words).replaceFirst("");
      case CODE -> "```\n" + words + "\n```";
      case PARAGRAPH, TABLE_ROW -> words;
    };
  }

  /** A row has only its filled cells, so each is put under its own header. */
  private String table(List<Passage> rows) {
    var headers = new ArrayList<String>();
    var body = new StringBuilder();
    for (Passage row : rows) {
      var cells = new TreeMap<Integer, String>();
      for (Passage.Cell cell : row.cells()) {
        int from = cells.isEmpty() ? 0 : cells.lastKey() + 1;
        int column = headers.subList(from, headers.size()).indexOf(cell.header());
        if (column < 0) {
          headers.add(cell.header());
        }
        cells.put(column < 0 ? headers.size() - 1 : from + column, next());
      }
      boolean isHeader = body.isEmpty() && rows.size() > 1 && isHeaderOf(row, rows.get(1));
      if (isHeader && cells.values().stream().noneMatch(cell -> cell.contains("]("))) {
        headers.clear();
      } else {
        body.append("\n|");
        IntStream.rangeClosed(0, cells.lastKey())
            .forEach(at -> body.append(' ').append(cells.getOrDefault(at, "")).append(" |"));
      }
    }
    List<String> head = headers.stream().map(header -> Escapes.of(header, false)).toList();
    return "| " + String.join(" | ", head) + " |\n" + "|-".repeat(head.size()) + "|" + body;
  }

  private static boolean isHeaderOf(Passage row, Passage next) {
    return next.cells().stream()
        .anyMatch(cell -> cell.header().equals(row.cells().getLast().text()));
  }

  /** The next paragraph or cell, with its links. */
  private String next() {
    int end = text.indexOf("\n", written);
    var out = new StringBuilder();
    for (Map.Entry<Integer, Link> link : links.subMap(written, end + 1).entrySet()) {
      out.append(Escapes.of(text.substring(written, link.getKey()), false))
          .append('[')
          .append(Escapes.of(text.substring(link.getKey(), link.getValue().end()), true))
          .append(']')
          .append(Tidy.destination(link.getValue().url()));
      written = link.getValue().end();
    }
    out.append(Escapes.of(text.substring(written, end), false));
    written = end + 1;
    return out.toString();
  }
}
