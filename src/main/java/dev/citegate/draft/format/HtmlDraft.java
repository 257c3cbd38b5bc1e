package dev.citegate.draft.format;

import dev.citegate.draft.markdown.BareUrls;
import dev.citegate.draft.markdown.Tidy;
import dev.citegate.draft.markdown.Traced;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/**
 * Writes HTML as Markdown that is traced back to it. The reader for sources cannot serve here: a
 * reply's offsets point into the HTML itself, and no part of a draft may be left out as furniture.
 */
final class HtmlDraft implements NodeFilter {
  private static final Set<String> UNREAD =
      Set.of(
          "head",
          "script",
          "style",
          "template",
          "nav",
          "svg",
          "pre",
          "del",
          "s",
          "button",
          "select");
  private static final Pattern HIDING = Pattern.compile("(?i)display: ?none|visibility: ?hidden");
  private static final Pattern HEADING = Pattern.compile("h[1-6]");
  private static final int DEEPEST_LIST = 8;
  private static final int WIDEST_CELL = 20;

  /** What a list item's own lines are indented by, and the number of the list's next item. */
  private record OpenList(String indent, int next) {}

  private final String html;
  private final Traced.Writer out;
  private final HtmlNotes notes;
  private final Deque<OpenList> lists = new ArrayDeque<>();

  /** What to write before the next word: a break, and the signs that open a block. */
  private String pending = "";

  /** The heading, row or note that is being written, which must stay on one line. */
  private @Nullable Element line;

  private @Nullable Element link;
  private @Nullable Element code;
  private @Nullable Element table;
  private boolean headed;
  private boolean inNote;

  private HtmlDraft(String html, Document page) {
    this.html = html;
    this.out = Traced.of(html).writer();
    this.notes = new HtmlNotes(page);
  }

  static Traced markdown(String html) {
    Document page = Parser.htmlParser().setTrackPosition(true).parseInput(html, "");
    var draft = new HtmlDraft(html, page);
    page.filter(draft);
    return draft.out.finish();
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode text) {
      write(text);
    }
    if (!(node instanceof Element element)) {
      return FilterResult.CONTINUE;
    }
    String mark = notes.referredToBy(element);
    if (mark != null) {
      put("[^" + mark + "]", element.sourceRange().startPos(), endOf(element));
    }
    if (mark != null || isUnread(element)) {
      return FilterResult.SKIP_ENTIRELY;
    }
    if (line == null) {
      openBlock(element);
    }
    openInline(element);
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      closeInline(element);
      if (line == null || element.equals(line)) {
        closeBlock(element);
      }
    }
    return FilterResult.CONTINUE;
  }

  private boolean isUnread(Element element) {
    return UNREAD.contains(element.normalName())
        || element.hasAttr("hidden")
        || HIDING.matcher(element.attr("style")).find()
        || (inNote && HtmlNotes.isWayBack(element));
  }

  private void openBlock(Element element) {
    String name = element.normalName();
    String note = notes.labelOf(element);
    if (note != null) {
      openLine(element, "\n\n[^" + note + "]: ");
      inNote = true;
    } else if (HEADING.matcher(name).matches()) {
      openLine(element, "\n\n" + "#".repeat(name.charAt(1) - '0') + " ");
    } else if (name.equals("table") && holdsValues(element)) {
      table = element;
      headed = false;
    } else if (name.equals("tr") && table != null) {
      openLine(element, headed ? "\n" : "\n\n");
      put("| ", element.sourceRange().startPos(), 0);
    } else if (name.equals("ul") || name.equals("ol")) {
      String start = element.attr("start");
      int first = start.matches("\\d{1,3}") ? Integer.parseInt(start) : 1;
      lists.push(new OpenList(indent(), name.equals("ol") ? first : -1));
    } else if (name.equals("li") && !lists.isEmpty()) {
      openItem();
    } else if (name.equals("br")) {
      pending = pending.contains("\n") ? "\n\n" + indent() : "\n" + indent();
    } else if (isBlock(element) && pending.isBlank()) {
      pending = "\n\n" + indent();
    }
  }

  private void openItem() {
    int number = lists.pop().next();
    String outer = lists.size() < DEEPEST_LIST ? indent() : "";
    String sign = number < 0 ? "- " : number + ". ";
    pending = "\n\n" + outer + sign;
    lists.push(new OpenList(outer + " ".repeat(sign.length()), number < 0 ? -1 : number + 1));
  }

  private void openLine(Element element, String opening) {
    line = element;
    pending = opening;
  }

  private void closeBlock(Element element) {
    if (element.equals(line) && element.nameIs("tr") && !inNote) {
      int columns = element.children().stream().mapToInt(HtmlDraft::width).sum();
      put(headed ? "" : "\n" + "|-".repeat(columns) + "|", endOf(element) - 1, 0);
      headed = true;
    } else if (element.nameIs("ul") || element.nameIs("ol")) {
      lists.poll();
    }
    table = element.equals(table) ? null : table;
    line = null;
    inNote = false;
    if (isBlock(element)) {
      pending = "\n\n" + indent();
    }
  }

  private void openInline(Element element) {
    int start = element.sourceRange().startPos();
    if (link == null && code == null && leadsElsewhere(element)) {
      link = element;
      put("[", start, 0);
    } else if (code == null && link == null && element.nameIs("code") && element.hasText()) {
      code = element;
      put("`", start, 0);
    } else if (isRaisedNumber(element)) {
      put("<sup>", start, 0);
    } else if (line != null && pending.isEmpty() && (isBlock(element) || element.nameIs("br"))) {
      pending = " ";
    }
  }

  /** To the web, or to a file that the command may take for a source. */
  private static boolean leadsElsewhere(Element element) {
    String href = element.attr("href").strip();
    return BareUrls.isOnTheWeb(href) || (element.nameIs("a") && href.matches("[^#:][^:]*"));
  }

  private void closeInline(Element element) {
    int end = endOf(element);
    if (element.equals(link)) {
      out.put("]" + Tidy.destination(element.attr("href")), end - 1, end);
      link = null;
    } else if (element.equals(code)) {
      out.put("`", end - 1, end);
      code = null;
    } else if (isRaisedNumber(element)) {
      out.put("</sup>", end - 1, end);
    } else if (code == null && (element.nameIs("b") || element.nameIs("strong"))) {
      // Where bold type ends tells a mark from a name's own number, as in "<b>Tern</b> 2".
      out.put(pending.isEmpty() ? "</b>" : "", end - 1, end);
    } else if (line != null && !inNote && line.nameIs("tr") && line.equals(element.parent())) {
      put(" |".repeat(width(element)), end - 1, end);
    }
  }

  /** It is copied as it was written, since Markdown reads HTML's entities too. */
  private void write(TextNode text) {
    Range range = text.sourceRange();
    for (int at = Math.max(0, range.startPos());
        at < Math.min(html.length(), range.endPos());
        at++) {
      char c = html.charAt(at);
      if (Character.isWhitespace(c)) {
        pending = pending.isEmpty() ? " " : pending;
      } else if (code != null) {
        put(c == '`' || c == '|' ? "'" : String.valueOf(c), at, 0);
      } else {
        put(Escapes.of(c, link != null), at, 0);
      }
    }
  }

  private void put(String words, int from, int to) {
    out.put(pending, from, 0).put(words, from, to);
    pending = "";
  }

  private String indent() {
    return lists.isEmpty() ? "" : lists.getFirst().indent();
  }

  private static boolean isRaisedNumber(Element element) {
    return element.nameIs("sup") && element.childrenSize() == 0;
  }

  private static boolean isBlock(Element element) {
    return element.isBlock() && !element.nameIs("ins");
  }

  /** Any other table only lays out the page. */
  private static boolean holdsValues(Element table) {
    return table.children().stream()
        .allMatch(part -> part.selectFirst("table, h1, h2, h3") == null);
  }

  private static int width(Element cell) {
    String columns = cell.attr("colspan");
    return columns.matches("[1-9]\\d?") ? Math.min(WIDEST_CELL, Integer.parseInt(columns)) : 1;
  }

  private static int endOf(Element element) {
    return Math.max(element.sourceRange().endPos(), element.endSourceRange().endPos());
  }
}
