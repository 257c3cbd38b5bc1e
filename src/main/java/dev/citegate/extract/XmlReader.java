package dev.citegate.extract;

import dev.citegate.document.Metadata;
import dev.citegate.document.Passage;
import dev.citegate.document.Passage.Cell;
import dev.citegate.document.Passage.Kind;
import dev.citegate.extract.html.Layout;
import dev.citegate.extract.html.TextBlock;
import dev.citegate.extract.meta.DateText;
import dev.citegate.extract.meta.LanguageTag;
import dev.citegate.extract.structure.Outline;
import dev.citegate.extract.text.TextRun;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * XML. Neighbouring short values make a row under their elements' names, running text makes
 * paragraphs, and the elements above are the headings.
 */
final class XmlReader {
  private static final int LONGEST_METADATA = 1000;
  private static final int LONGEST_VALUE = 150;
  private static final int MOST_CELLS = 12;
  private static final Set<String> NOT_TEXT = Set.of("script", "style");
  private static final Pattern NOT_DATA = Pattern.compile("xml.*|xsi:.*|version");
  private static final Pattern ESCAPED_HTML = Pattern.compile("</[a-zA-Z]|<(?:br|img|p)\\b|<!--");

  private final Outline outline = new Outline();
  private final List<String> path = new ArrayList<>();
  private final List<Cell> cells = new ArrayList<>();
  private final Deadline deadline;

  private XmlReader(Deadline deadline) {
    this.deadline = deadline;
  }

  static Extraction read(byte[] body, ReadingContext context) {
    Element tree = MarkupParser.parse(body, context, Parser.xmlParser());
    Element root = tree.firstElementChild();
    if (root != null && root.nameIs("html")) {
      return HtmlReader.readXhtml(body, context);
    }
    XmlReader reader = new XmlReader(context.deadline());
    reader.readChildren(tree);
    return new Extraction.Read(reader.outline.toDocument(metadata(tree)));
  }

  /** By the names that RSS and Atom use. */
  private static Metadata metadata(Element tree) {
    Element root = tree.firstElementChild();
    String language = root == null ? "" : root.attr("xml:lang");
    DateText dates = new DateText(null);
    return new Metadata(
        first(tree, "title"),
        first(tree, "channel > description, feed > subtitle"),
        null,
        null,
        LanguageTag.of(language.isEmpty() ? first(tree, "channel > language") : language),
        dates.parse(first(tree, "channel > pubDate")),
        dates.parse(first(tree, "channel > lastBuildDate, feed > updated")),
        List.of(),
        Map.of());
  }

  /** The parser bounds the depth of this recursion. */
  private void readChildren(Element parent) {
    for (Element child : parent.children()) {
      deadline.check();
      if (NOT_TEXT.contains(child.normalName())) {
        continue;
      }
      if (child.attr("type").equals("xhtml")) {
        readHtml(child, child.html());
      } else if (!child.ownText().isBlank()) {
        readText(child);
      } else {
        readAttributes(child);
        if (child.firstElementChild() != null) {
          endRow();
          path.add(child.tagName());
          readChildren(child);
          path.removeLast();
        }
      }
    }
    endRow();
  }

  private void readText(Element element) {
    String text = TextRun.normalise(element.wholeText());
    if (element.firstElementChild() != null) {
      readHtml(element, element.html());
    } else if (ESCAPED_HTML.matcher(text).find()) {
      readHtml(element, text);
    } else if (text.length() > LONGEST_VALUE || element.nameIs("p") || element.nameIs("para")) {
      endRow();
      nestUnder(element);
      outline.addMain(text, Kind.PARAGRAPH, List.of());
    } else {
      addCell(element.tagName(), text);
    }
  }

  /** Feeds carry HTML, in which text can hide as on any page. */
  private void readHtml(Element element, String html) {
    endRow();
    nestUnder(element);
    for (TextBlock block :
        Layout.of(MarkupParser.parseSnippet(html, deadline), deadline).blocks()) {
      outline.add(
          new Passage(
              block.text(),
              Kind.PARAGRAPH,
              List.of(),
              true,
              List.of(),
              null,
              block.seams(),
              List.of(),
              block.doubtful()));
    }
  }

  /** Data files often keep a record's values in the attributes of one element. */
  private void readAttributes(Element element) {
    List<Attribute> values =
        element.attributes().asList().stream()
            .filter(attribute -> !NOT_DATA.matcher(attribute.getKey()).matches())
            .toList();
    if (!values.isEmpty()) {
      endRow();
      path.add(element.tagName());
      values.forEach(value -> addCell(value.getKey(), TextRun.normalise(value.getValue())));
      endRow();
      path.removeLast();
    }
  }

  private void addCell(String name, String text) {
    if (cells.size() == MOST_CELLS) {
      endRow();
    }
    cells.add(new Cell(name, text));
  }

  private void endRow() {
    if (!cells.isEmpty()) {
      outline.nest(path);
      outline.row(cells);
      cells.clear();
    }
  }

  private void nestUnder(Element element) {
    path.add(element.tagName());
    outline.nest(path);
    path.removeLast();
  }

  private static @Nullable String first(Element tree, String query) {
    Element found = tree.selectFirst(query);
    String text = found == null ? "" : TextRun.normalise(found.text());
    return text.isEmpty() ? null : TextRun.clip(text, LONGEST_METADATA);
  }
}
