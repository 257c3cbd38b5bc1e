package dev.citegate.draft;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the definitions and "Sources" lists out of an answer. Left in, a definition would make
 * Markdown read "[1][2]" as one link.
 */
final class SourceLists {
  private static final Pattern LINE = Pattern.compile("[^\\r\\n]*+(?:\\r\\n?|\\n|\\z)");
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i) {0,3}(?:#{1,6} )?[^\\p{L}\\p{N}\\[]{0,5}(?:key |main )?"
              + "(?:sources?|references?|citations|footnotes|bibliography|works cited)"
              + "(?: used| cited| (?:and|&) [a-z ]{1,20})?[*_]{0,2}(?::[*_]{0,2}|\\s*+$)");
  private static final Pattern DEFINITION =
      Pattern.compile(" {0,3}\\[(?<note>\\^)?(?<label>[^\\[\\]]{1,100})]:(?= |\\s*+$|<|http)");
  private static final String NUMBER =
      "\\\\?[\\[【(](?:\\^|(?i:source) )?(\\d{1,3})\\\\?[\\]】)](?!\\()|(\\d{1,3})[.)](?=[ *])|([⁰¹²³⁴-⁹]{1,3})";
  private static final Pattern NUMBERED =
      Pattern.compile(" {0,3}(?:[-*+] )?[*_]{0,2}(?:" + NUMBER + ")");
  private static final Pattern NUMBERED_INLINE =
      Pattern.compile("(?<![^\\s,;*:])(?:" + NUMBER + ")");
  private static final Pattern BULLET = Pattern.compile(" ?[-*+] ");
  private static final Pattern NUMBERED_MARK = Pattern.compile("[\\[【]\\^?\\d|[⁰¹²³⁴-⁹]");

  private static final Pattern CITING_MARK = Pattern.compile("\\[\\d{1,3}](?!\\()");
  private static final Pattern OPENS_WITH_A_LINK =
      Pattern.compile("\\s*+(?:[\\[<]|https?://|www\\.)");
  private static final int MOST_URLS_OF_AN_ENTRY = 5;

  /** {@code urls} is empty for a book, a note or a local link. */
  record ListEntry(String label, int start, List<String> urls, boolean isLocalLink) {}

  /** An entry that further lines may add to. */
  private static final class OpenEntry {
    final String label;
    final int start;
    final boolean isLink;
    final List<String> urls = new ArrayList<>();

    OpenEntry(String label, int start, boolean isLink) {
      this.start = start;
      this.label = label;
      this.isLink = isLink;
    }
  }

  private final char[] rest;
  private final int firstNumberedMark;
  private final List<OpenEntry> entries = new ArrayList<>();
  private @Nullable OpenEntry open;

  /** The header of the list in hand. It is taken out only once an entry follows. */
  private @Nullable MatchResult header;

  private int listed;
  private int lineStart;
  private boolean afterBlank;
  private boolean afterProse;

  private SourceLists(String text) {
    this.rest = text.toCharArray();
    Matcher mark = NUMBERED_MARK.matcher(text);
    this.firstNumberedMark = mark.find() ? mark.start() : text.length();
  }

  static SourceLists in(String text) {
    var lists = new SourceLists(text);
    BitSet code = Markdown.codeBlocks(text);
    LINE.matcher(text).results().filter(line -> !code.get(line.start())).forEach(lists::read);
    return lists;
  }

  List<ListEntry> entries() {
    return entries.stream()
        .map(
            entry ->
                new ListEntry(
                    entry.label,
                    entry.start,
                    entry.urls.stream().limit(MOST_URLS_OF_AN_ENTRY).toList(),
                    entry.isLink && entry.urls.isEmpty()))
        .toList();
  }

  /** The answer, with spaces where the lists stood. */
  String rest() {
    return new String(rest);
  }

  private void read(MatchResult found) {
    String line = found.group().stripTrailing();
    if (line.isEmpty()) {
      afterBlank = true;
      afterProse = false;
      return;
    }
    lineStart = found.start();
    open = afterBlank && !line.startsWith("  ") ? null : open;
    boolean taken = opensList(found, line) || addsEntry(line) || continuesEntry(line);
    if (!taken) {
      open = null;
      header = null;
    } else if (open != null) {
      blank(found);
      if (header != null && listed == 1) {
        blank(header);
      }
    }
    afterBlank = false;
    afterProse = !taken;
  }

  private boolean opensList(MatchResult found, String line) {
    Matcher words = HEADER.matcher(line);
    if (!words.lookingAt()) {
      return false;
    }
    String inline = line.substring(words.end());
    List<MatchResult> numbers = NUMBERED_INLINE.matcher(inline).results().toList();
    List<String> urls = urls(inline);
    // Otherwise "Source: https://…" is itself the citation of what stands above it.
    boolean isList =
        !urls.isEmpty()
            && (!numbers.isEmpty() || (urls.size() > 1 && firstNumberedMark < found.start()));
    if (!inline.isBlank() && !isList) {
      return false;
    }
    header = found;
    listed = 0;
    open = null;
    for (int at = 0; at < numbers.size(); at++) {
      int end = at + 1 < numbers.size() ? numbers.get(at + 1).start() : inline.length();
      add(number(numbers.get(at)), false, urls(inline.substring(numbers.get(at).end(), end)));
    }
    if (numbers.isEmpty()) {
      urls.forEach(url -> add(null, false, List.of(url)));
    }
    return true;
  }

  private boolean addsEntry(String line) {
    Matcher definition = DEFINITION.matcher(line);
    Matcher numbered = NUMBERED.matcher(line);
    List<String> urls = urls(line);
    if (definition.lookingAt()
        && (!urls.isEmpty() || !afterProse || definition.group("note") != null)) {
      String label = definition.group("label");
      boolean isLink = definition.group("note") == null && !Character.isDigit(label.charAt(0));
      add(label, isLink, urls);
    } else if (numbered.lookingAt() && isNumberedEntry(numbered, line, urls)) {
      // Markdown numbers a list by itself, so each item may be written "1.".
      boolean repeats =
          header != null && listed > 0 && numbered.group(2) != null && number(numbered).equals("1");
      add(repeats ? null : number(numbered), false, urls);
    } else if (header != null
        && !CITING_MARK.matcher(line).find()
        && opensUnnumberedEntry(line, urls)) {
      add(null, false, urls);
    } else {
      return false;
    }
    return true;
  }

  /** A line that cites is a claim, wherever it stands. */
  private boolean isNumberedEntry(MatchResult numbered, String line, List<String> urls) {
    if (urls.isEmpty() && CITING_MARK.matcher(line).find(numbered.end())) {
      return false;
    }
    boolean definesAMark =
        numbered.group(2) == null && (!afterProse || firstNumberedMark < lineStart);
    return header != null || (definesAMark && !urls.isEmpty());
  }

  private boolean opensUnnumberedEntry(String line, List<String> urls) {
    if (BULLET.matcher(line).lookingAt()) {
      return listed > 0 || !urls.isEmpty();
    }
    boolean mayOpen =
        open == null
            ? listed == 0 || OPENS_WITH_A_LINK.matcher(line).lookingAt()
            : !open.urls.isEmpty() && !line.startsWith("  ");
    return mayOpen && !urls.isEmpty();
  }

  /** A hard-wrapped entry, or one with its address on a line of its own. */
  private boolean continuesEntry(String line) {
    if (open == null || line.startsWith("#")) {
      return false;
    }
    List<String> urls = urls(line);
    boolean awaitsUrl = open.urls.isEmpty() && (!open.isLink || !urls.isEmpty());
    if (header == null && !awaitsUrl && !line.startsWith("  ")) {
      return false;
    }
    open.urls.addAll(urls);
    return true;
  }

  private void add(@Nullable String label, boolean isLink, List<String> urls) {
    listed++;
    open = new OpenEntry(label == null ? String.valueOf(listed) : label, lineStart, isLink);
    open.urls.addAll(urls);
    entries.add(open);
  }

  private void blank(MatchResult line) {
    Arrays.fill(rest, line.start(), line.start() + line.group().stripTrailing().length(), ' ');
  }

  private static String number(MatchResult found) {
    String digits =
        Stream.of(found.group(1), found.group(2), found.group(3))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    return Normalizer.normalize(digits, Normalizer.Form.NFKC);
  }

  /** Where a link's words look like an address too, only its destination counts. */
  private static List<String> urls(String line) {
    return BareUrls.in(line, 0, line.length()).stream()
        .filter(mark -> !line.startsWith("](", mark.end()))
        .map(mark -> Objects.requireNonNull(mark.url()))
        .toList();
  }
}
