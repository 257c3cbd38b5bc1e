package dev.citegate.extract.meta;

import dev.citegate.extract.text.TextRun;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** The elements in which a page describes itself, gathered in one walk. */
final class MetaElements {
  private static final int MAX_VALUE_LENGTH = 1000;
  private static final Pattern DATE_CLASS = Pattern.compile("published|date|time");

  /** By lower-case name, in the page's order; the first of a name counts. */
  final Map<String, String> metas = new LinkedHashMap<>();

  final List<String> jsonLdScripts = new ArrayList<>();
  final List<String> otherScripts = new ArrayList<>();

  /** Time elements, and those that microdata or RDFa marks as a date. */
  final List<Element> dated = new ArrayList<>();

  String title = "";
  String canonical = "";
  String language = "";
  private boolean canonicalSeen;

  MetaElements(Document page) {
    for (Element element : page) {
      switch (element.normalName()) {
        case "html" -> language = element.attr(element.hasAttr("lang") ? "lang" : "xml:lang");
        case "title" -> readTitle(element);
        case "meta" -> readMeta(element);
        case "link" -> readLink(element);
        case "script" -> readScript(element);
        case "time", "relative-time" -> dated.add(element);
        default -> {
          if (isMarkedAsDate(element)) {
            dated.add(element);
          }
        }
      }
    }
  }

  /** The value of the first of these names that the page has. */
  @Nullable String meta(String... names) {
    for (String name : names) {
      String value = metas.get(name);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  /** Templates often escape a value twice. */
  static String clean(String value) {
    String clipped = TextRun.clip(value.strip(), 2 * MAX_VALUE_LENGTH);
    String plain = clipped.contains("&") ? Parser.unescapeEntities(clipped, true) : clipped;
    return TextRun.clip(TextRun.normalise(plain), MAX_VALUE_LENGTH);
  }

  private void readTitle(Element element) {
    if (title.isEmpty() && element.tag().namespace().equals(Parser.NamespaceHtml)) {
      title = clean(element.text());
    }
  }

  private void readMeta(Element element) {
    Element parent = element.parent();
    // In the body, microdata may describe a teaser or a comment, so its place matters.
    if (element.hasAttr("itemprop") && parent != null && !parent.nameIs("head")) {
      if (isMarkedAsDate(element)) {
        dated.add(element);
      }
      if (!element.hasAttr("property") && !element.hasAttr("name")) {
        return;
      }
    }
    String content = clean(element.attr("content"));
    for (String attribute : List.of("property", "name", "itemprop", "http-equiv")) {
      String name = element.attr(attribute).strip().toLowerCase(Locale.ROOT);
      if (!name.isEmpty() && !content.isEmpty()) {
        metas.putIfAbsent(name, content);
      }
    }
  }

  private void readLink(Element element) {
    boolean declares = element.attr("rel").strip().equalsIgnoreCase("canonical");
    // Only the first, since resolving each would go over the base address again.
    if (declares && !canonicalSeen && !element.attr("href").isBlank()) {
      canonicalSeen = true;
      canonical = element.absUrl("href");
    }
  }

  private void readScript(Element element) {
    boolean linkedData = element.attr("type").toLowerCase(Locale.ROOT).contains("ld+json");
    (linkedData ? jsonLdScripts : otherScripts).add(element.data());
  }

  private static boolean isMarkedAsDate(Element element) {
    return element.attributesSize() > 0
        && (element.attr("itemprop").contains("date")
            || element.attr("property").contains("date")
            || (element.hasAttr("title") && DATE_CLASS.matcher(element.className()).find()));
  }
}
