package dev.citegate.source.lookup.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.extract.ReadingContext;
import dev.citegate.source.lookup.paper.Work;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The registries' JATS and HTML. JATS is renamed to HTML, and then read as any page is. */
public final class Markup {
  private static final Map<String, String> HTML_NAMES =
      Map.ofEntries(
          entry("abstract", "section"),
          entry("body", "section"),
          entry("floats-group", "section"),
          entry("sec", "section"),
          entry("title", "h2"),
          entry("list", "ul"),
          entry("list-item", "li"),
          entry("italic", "i"),
          entry("bold", "b"),
          entry("strike", "s"),
          entry("break", "br"),
          entry("disp-quote", "blockquote"),
          entry("disp-formula", "div"),
          entry("fig", "div"),
          entry("label", "div"),
          entry("caption", "div"),
          entry("table-wrap", "div"),
          entry("table-wrap-foot", "div"));

  private Markup() {}

  /** Only what the abstract says. Its title is no part of the text. */
  public static Document abstractOf(Work work, Deadline deadline) {
    // The HTML parser would take a heading named "title" for the page's, and its content for text.
    String markup = work.texts().abstractMarkup().replaceAll("<(/?)(?:jats:)?title>", "<$1h2>");
    return read(work.title(), List.of(Jsoup.parseBodyFragment(markup).body()), deadline);
  }

  /**
   * The abstract and body of an article in JATS, without its references. Nothing if it has no body.
   */
  static Optional<Document> article(byte[] jats, Deadline deadline) {
    Element article = xml(jats).selectFirst("article");
    ServiceCalls.expect(article != null);
    if (article == null || article.select("> body").isEmpty()) {
      return Optional.empty();
    }
    article.select("tex-math:not(:only-child), object-id").remove();
    return Optional.of(
        read(
            article.select("> front title-group > article-title").text(),
            article.select("> front abstract, > body, > floats-group"),
            deadline));
  }

  static Element xml(byte[] body) {
    return Jsoup.parse(new String(body, UTF_8), Parser.xmlParser());
  }

  /** Titles and names come with tags and entities, and some with their tags escaped as well. */
  static String plain(JsonNode markup) {
    return Jsoup.parse(markup.asString("").replaceAll("&lt;(/?(?:i|b|su[bp]|em))&gt;", "<$1>"))
        .text();
  }

  static Document read(byte[] body, @Nullable String contentType, String url, Deadline deadline) {
    if (Extractor.extract(body, ReadingContext.of(contentType, url, deadline))
        instanceof Extraction.Read(Document document)) {
      return document;
    }
    throw new Failure(ErrorCode.CONTENT_UNAVAILABLE, "It only leads to another page.");
  }

  private static Document read(String title, List<Element> parts, Deadline deadline) {
    var page = org.jsoup.nodes.Document.createShell("");
    page.outputSettings().prettyPrint(false);
    page.title(title);
    Element article = page.body().appendElement("article");
    for (Element part : parts) {
      for (Element element : part.getAllElements()) {
        String name = element.normalName().substring(element.normalName().indexOf(':') + 1);
        element.tagName(
            HTML_NAMES.getOrDefault(name, name.isEmpty() ? "span" : name), Parser.NamespaceHtml);
      }
      article.appendChild(part);
    }
    // All of it is the paper, and no box within it is to be taken for the main text.
    article.select("section").unwrap();
    return read(
        ("<!doctype html>" + page.outerHtml()).getBytes(UTF_8),
        "text/html; charset=utf-8",
        "",
        deadline);
  }
}
