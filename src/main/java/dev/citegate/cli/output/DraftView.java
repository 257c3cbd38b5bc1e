package dev.citegate.cli.output;

import static dev.citegate.cli.output.HtmlReport.add;
import static dev.citegate.draft.markdown.Markdown.children;

import dev.citegate.draft.Draft;
import dev.citegate.draft.markdown.BareUrls;
import dev.citegate.draft.markdown.Markdown;
import dev.citegate.draft.markdown.Traced;
import dev.citegate.report.AnswerReport.CheckedSentence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Lays a draft out as formatted text, one block to a row, each with a margin for its evidence. It
 * makes every element itself: the draft's own HTML and pictures are never passed on.
 */
final class DraftView {
  /** Tags that only format are left out. Any other is shown as it was typed. */
  private static final Pattern FORMATTING_TAG =
      Pattern.compile(
          "(?is)</?(?:a|b|i|u|p|br|em|strong|su[bp]|span|small|div|details|summary)(?:[\\s/].*)?>");

  private static final Pattern ESCAPE = Pattern.compile("\\\\\\p{Punct}|&#?\\w{1,30};");
  private static final Pattern NOTE_NUMBER = Pattern.compile("\\^?\\d{1,4}");
  private static final int DEEPEST_INDENT = 4;

  /** In characters: about five lines. */
  private static final int FAR_DOWN = 300;

  private static final int NONE = -1;

  /** A sentence's stretches of text on the page, and the margin beside them. */
  record Shown(CheckedSentence sentence, List<Element> pieces, Element margin) {}

  private final Traced markdown;
  private final List<CheckedSentence> sentences;
  private final Links links;

  /** For each character of the draft as written, the place of its sentence in the list. */
  private final int[] owners;

  private final BitSet doubted = new BitSet();
  private final List<List<Element>> pieces = new ArrayList<>();
  private String marker = "";
  private int lastOwner = NONE;

  DraftView(Draft draft, List<CheckedSentence> sentences, Links links) {
    this.markdown = draft.markdown();
    this.sentences = sentences;
    this.links = links;
    this.owners = new int[draft.text().length()];
    Arrays.fill(owners, NONE);
    int start = 0;
    int codePoints = 0;
    for (CheckedSentence sentence : sentences) {
      int from = draft.text().offsetByCodePoints(start, sentence.start() - codePoints);
      Arrays.fill(owners, from, from + sentence.text().length(), pieces.size());
      Doubts.in(sentence).stream().forEach(at -> doubted.set(from + at));
      pieces.add(new ArrayList<>());
      start = from;
      codePoints = sentence.start();
    }
  }

  /** Returns every sentence, in order. Those that {@code standOut} have their margin close by. */
  List<Shown> show(Element article, Predicate<CheckedSentence> standOut) {
    children(Markdown.parse(markdown.text())).forEach(block -> block(block, article, 0));
    for (int at = sentences.size() - 1; at >= 0; at--) {
      if (standOut.test(sentences.get(at)) && !pieces.get(at).isEmpty()) {
        startRowIfFarDown(pieces.get(at).getFirst());
      }
    }
    var shown = new ArrayList<Shown>();
    for (int at = 0; at < sentences.size(); at++) {
      List<Element> own = pieces.get(at);
      if (own.isEmpty()) {
        // It stands where Markdown shows nothing, as in a link's definition.
        own.add(row(article, "p", 0).appendElement("span").text(sentences.get(at).text()));
      }
      Element row = Objects.requireNonNull(own.getFirst().closest(".row"));
      shown.add(new Shown(sentences.get(at), own, row.child(1)));
    }
    return shown;
  }

  /** A long paragraph goes on in a new row from here, or its evidence would be far above. */
  private static void startRowIfFarDown(Element piece) {
    Element start = piece.closest(".written > p > *");
    if (start == null) {
      return;
    }
    Element paragraph = Objects.requireNonNull(start.parent());
    int above = 0;
    for (Element before = start.previousElementSibling();
        before != null && above < FAR_DOWN;
        before = before.previousElementSibling()) {
      above += before.wholeText().length();
    }
    if (above >= FAR_DOWN) {
      Element written = Objects.requireNonNull(paragraph.parent());
      Element row = new Element("div").attr("class", "row continued");
      Objects.requireNonNull(written.parent()).after(row);
      Element rest = add(row, "div", written.className()).appendElement("p");
      row.appendElement("aside");
      rest.appendChildren(
          List.copyOf(
              paragraph.childNodes().subList(start.siblingIndex(), paragraph.childNodeSize())));
    }
  }

  private void block(Node node, Element article, int depth) {
    switch (node) {
      case Heading heading ->
          inlines(heading, row(article, "h" + Math.min(6, heading.getLevel() + 2), depth));
      case Paragraph paragraph -> inlines(paragraph, row(article, "p", depth));
      case FencedCodeBlock code -> row(article, "pre", depth).text(code.getLiteral());
      case IndentedCodeBlock code -> row(article, "pre", depth).text(code.getLiteral());
      case ThematicBreak unused -> row(article, "hr", depth);
      case TableBlock table -> inlines(table, row(article, "table", depth));
      case ListBlock list -> {
        Integer first = list instanceof OrderedList ordered ? ordered.getMarkerStartNumber() : null;
        List<Node> items = children(list);
        for (int at = 0; at < items.size(); at++) {
          marker = first == null ? "•" : (first + at) + ".";
          block(items.get(at), article, depth + 1);
        }
      }
      case BlockQuote quote ->
          children(quote).forEach(child -> block(child, add(article, "div", "quoted"), depth));
      default -> children(node).forEach(child -> block(child, article, depth));
    }
  }

  private Element row(Element article, String tag, int depth) {
    Element row = add(article, "div", tag.equals("table") ? "row wide" : "row");
    Element written = add(row, "div", "written indent-" + Math.min(depth, DEEPEST_INDENT));
    row.appendElement("aside");
    if (!marker.isEmpty()) {
      add(written, "span", "marker").text(marker);
      marker = "";
    }
    return written.appendElement(tag);
  }

  private void inlines(Node parent, Element into) {
    for (Node node : children(parent)) {
      switch (node) {
        case Text text -> write(text.getLiteral(), text, into);
        case Code code -> write(code.getLiteral(), code, into.appendElement("code"));
        case HtmlInline tag -> {
          if (!FORMATTING_TAG.matcher(tag.getLiteral()).matches()) {
            write(tag.getLiteral(), tag, into);
          } else if (tag.getLiteral().matches("(?is)<(br|p|div)\\b.*")) {
            into.appendText(" ");
          }
        }
        case SoftLineBreak unused -> breakLine(node, into);
        case HardLineBreak unused -> into.appendElement("br");
        case Emphasis unused -> inlines(node, into.appendElement("em"));
        case StrongEmphasis unused -> inlines(node, into.appendElement("strong"));
        case Image unused -> inlines(node, add(into, "span", "picture"));
        case Link link -> link(link, into);
        case TableRow unused -> inlines(node, into.appendElement("tr"));
        case TableCell cell -> inlines(node, into.appendElement(cell.isHeader() ? "th" : "td"));
        default -> inlines(node, into);
      }
    }
  }

  private void link(Link link, Element into) {
    String address = link.getDestination();
    Element words = links.add(into, BareUrls.isOnTheWeb(address) ? address : null);
    inlines(link, words);
    if (!words.hasText()) {
      words.text("link");
    }
    if (NOTE_NUMBER.matcher(words.text()).matches()) {
      words.addClass("ref");
    }
  }

  /** Notes and list entries are often typed on lines of their own with no blank one between. */
  private void breakLine(Node lineBreak, Element into) {
    Node next = lineBreak.getNext();
    if (next instanceof Text text && text.getLiteral().matches("(?s)\\[\\^?\\w{1,20}][: ].*")) {
      into.appendElement("br");
    }
    if (lastOwner != NONE && ownerAt(startOf(next)) == lastOwner) {
      pieces.get(lastOwner).add(into.appendElement("span").appendText(" "));
    } else {
      into.appendText(" ");
    }
  }

  /** Cuts the text wherever a sentence or a doubt starts or ends. */
  private void write(String text, Node node, Element into) {
    int[] places = places(text, node);
    int from = 0;
    for (int at = 1; at <= text.length(); at++) {
      if (at == text.length()
          || ownerAt(places[at]) != ownerAt(places[from])
          || isDoubted(places[at]) != isDoubted(places[from])) {
        lastOwner = ownerAt(places[from]);
        Element piece =
            lastOwner == NONE
                ? into
                : into.appendElement(isDoubted(places[from]) ? "mark" : "span");
        piece.appendText(text.substring(from, at));
        if (lastOwner != NONE) {
          pieces.get(lastOwner).add(piece);
        }
        from = at;
      }
    }
  }

  /** Where each character stands in the Markdown, in which an escape or an entity takes more. */
  private int[] places(String text, Node node) {
    String source = markdown.text();
    int[] places = new int[text.length()];
    int at = startOf(node);
    Matcher escape = ESCAPE.matcher(source);
    for (int index = 0; index < places.length; index++) {
      at = Math.min(at, source.length() - 1);
      places[index] = at;
      boolean isEscaped =
          node instanceof Text
              && escape.region(at, source.length()).lookingAt()
              && !text.startsWith(escape.group(), index);
      at = isEscaped ? escape.end() : at + 1;
    }
    return places;
  }

  private int ownerAt(int place) {
    return owners[markdown.origin(place)];
  }

  private boolean isDoubted(int place) {
    return doubted.get(markdown.origin(place));
  }

  private static int startOf(@Nullable Node node) {
    return node == null || node.getSourceSpans().isEmpty()
        ? 0
        : node.getSourceSpans().getFirst().getInputIndex();
  }
}
