package dev.citegate.extract;

import dev.citegate.document.Metadata;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.html.Layout;
import dev.citegate.extract.html.content.MainContent;
import dev.citegate.extract.markdown.FrontMatter;
import dev.citegate.extract.markdown.MarkdownSyntax;
import dev.citegate.extract.markdown.Strikethrough;
import dev.citegate.extract.meta.DateText;
import dev.citegate.extract.meta.LanguageTag;
import dev.citegate.extract.structure.Limit;
import dev.citegate.extract.structure.Outline;
import dev.citegate.extract.structure.TickBoxes;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Markdown, read as it renders, so that the rules for hidden HTML hold in it too. */
final class MarkdownReader {
  /** The parser makes a node of each line and mark, and cannot be stopped once it has begun. */
  private static final Limit MARKS = new Limit(250_000, "lines and Markdown marks");

  private static final Pattern MARK =
      Pattern.compile("[\\n\\r*_~`\\[\\]<>|&\\\\]|[-+]\\s|\\d[.)]\\s");
  private static final Pattern TASK = Pattern.compile("^\\[[ xX]](?= )");
  private static final Limit RENDERED = new Limit(12_000_000, "characters once rendered");
  private static final Parser PARSER =
      MarkdownSyntax.parser().customDelimiterProcessor(new Strikethrough()).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(MarkdownSyntax.EXTENSIONS).softbreak("<br>").build();

  private MarkdownReader() {}

  static Extraction read(byte[] body, ReadingContext context) {
    String text = context.textOf(body);
    MARKS.check(MARK.matcher(text).results().limit(MARKS.most() + 1L).count());
    FrontMatter front = FrontMatter.of(text);
    var page = MarkupParser.parseSnippet(render(text.substring(front.end())), context.deadline());
    // A browser shows the source, whose marks interrupt its search. A picture makes the same seam.
    for (Element marked : page.select("a, em, strong, code")) {
      marked.prependElement("img");
      marked.appendElement("img");
    }
    for (Element item : page.select("li, li > p")) {
      if (item.firstChild() instanceof TextNode start) {
        start.text(
            TASK.matcher(start.getWholeText())
                .replaceFirst(
                    box -> box.group().equals("[ ]") ? TickBoxes.EMPTY : TickBoxes.TICKED));
      }
    }
    Layout layout = Layout.of(page, context.deadline());
    MainContent.markAll(layout);
    Outline outline = HtmlReader.outline(layout.blocks());
    return new Extraction.Read(outline.toDocument(metadata(front.fields(), outline)));
  }

  private static Metadata metadata(Map<String, String> fields, Outline outline) {
    DateText dates = new DateText(null);
    return new Metadata(
        fields.containsKey("title") ? fields.get("title") : outline.firstHeading(),
        fields.get("description"),
        null,
        null,
        LanguageTag.of(fields.get("lang")),
        dates.parse(fields.get("date")),
        dates.parse(fields.get(fields.containsKey("updated") ? "updated" : "lastmod")),
        List.of(),
        Map.of());
  }

  /** A long address that is referred to many times makes far more HTML than Markdown. */
  private static String render(String markdown) {
    StringWriter html =
        new StringWriter() {
          @Override
          public void write(String part) {
            RENDERED.check((long) getBuffer().length() + part.length());
            super.write(part);
          }
        };
    try {
      RENDERER.render(PARSER.parse(markdown), html);
    } catch (IllegalArgumentException tooManyCells) {
      throw new Failure(
          ErrorCode.EXTRACTION_FAILURE,
          "The Markdown's tables have more than " + MarkdownSyntax.MAX_CELLS + " cells.");
    }
    return html.toString();
  }
}
