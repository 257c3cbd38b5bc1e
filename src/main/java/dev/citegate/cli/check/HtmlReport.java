package dev.citegate.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.CheckedSource;
import dev.citegate.report.AnswerReport.SourceQuotation;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * One page with no outside assets: each file as it was written, with the evidence beside each cited
 * sentence. Every value goes in as a text node, so none can become markup.
 */
final class HtmlReport {
  private HtmlReport() {}

  static String of(List<CheckedFile> files) throws IOException {
    Document page;
    try (InputStream template = HtmlReport.class.getResourceAsStream("/cli/report.html")) {
      page = Jsoup.parse(Objects.requireNonNull(template), UTF_8.name(), "");
    }
    page.outputSettings().prettyPrint(false);
    page.title("Citations in " + String.join(", ", files.stream().map(CheckedFile::name).toList()));
    files.forEach(file -> show(file, page.expectFirst("main").appendElement("article")));
    return page.outerHtml();
  }

  private static void show(CheckedFile file, Element article) {
    article.appendElement("h1").text(file.name());
    add(article, "p", "summary").text(file.summary());
    String text = file.text();
    int shown = 0;
    int shownCodePoints = 0;
    for (CheckedSentence sentence : file.report().sentences()) {
      if (sentence.verdict().status() != Status.UNCITED) {
        int start = text.offsetByCodePoints(shown, sentence.start() - shownCodePoints);
        // What opens the sentence's own line, such as a bullet, stays with it.
        String before = text.substring(shown, start);
        int lineStart = before.lastIndexOf('\n') + 1;
        boolean onlySigns = before.substring(lineStart).codePoints().noneMatch(Character::isLetter);
        showPlain(onlySigns ? before.substring(0, lineStart) : before, article);
        show(
            file,
            sentence,
            onlySigns ? before.substring(lineStart).stripLeading() : "",
            add(article, "div", "row"));
        shown = start + sentence.text().length();
        shownCodePoints = sentence.end();
      }
    }
    showPlain(text.substring(shown), article);
    showSources(file, article);
  }

  private static void showPlain(String text, Element article) {
    if (!text.isBlank()) {
      add(add(article, "div", "row"), "p", "written plain").text(text.strip());
    }
  }

  private static void show(
      CheckedFile file, CheckedSentence sentence, String opening, Element row) {
    Verdict verdict = sentence.verdict();
    row.addClass(CheckedFile.word(verdict.status()));
    Element written = add(row, "p", "written");
    add(written, "span", "sign").attr("aria-hidden", "true").text(sign(verdict.status()));
    written.appendText(opening);
    showParts(sentence, written.appendElement("mark"));
    Element evidence = row.appendElement("aside");
    add(evidence, "p", "label").text(CheckedFile.label(verdict));
    file.remarks(sentence).forEach(remark -> evidence.appendElement("p").text(remark));
    for (SourceQuotation each : sentence.evidence()) {
      show(each.quotation(), file.report().sources().get(each.sourceIndex()), evidence);
    }
  }

  /** Underlines the parts at fault, where others are supported. */
  private static void showParts(CheckedSentence sentence, Element mark) {
    List<Verdict.Part> parts = sentence.verdict().parts();
    String text = sentence.text();
    int shown = 0;
    if (parts.stream().anyMatch(part -> part.status() == Status.SUPPORTED)) {
      for (Verdict.Part part : parts) {
        int start = text.offsetByCodePoints(0, part.start() - sentence.start());
        if (part.status() != Status.SUPPORTED) {
          mark.appendText(text.substring(shown, start)).appendElement("u").text(part.text());
          shown = start + part.text().length();
        }
      }
    }
    mark.appendText(text.substring(shown));
  }

  private static void show(Quotation quotation, CheckedSource source, Element evidence) {
    evidence.appendElement("blockquote").text(quotation.excerpt());
    Element origin = add(evidence, "p", "origin");
    String name = Objects.requireNonNullElse(source.title(), String.valueOf(source.url()));
    String link = quotation.link();
    (link == null ? origin : origin.appendElement("a").attr("href", link)).text(name);
    Quotation.Context context = quotation.context();
    if (context != null && !context.full().equals(name)) {
      origin.appendText(" · " + context.full().replace(name + " > ", ""));
    }
  }

  private static void showSources(CheckedFile file, Element article) {
    if (file.report().sources().isEmpty()) {
      return;
    }
    article.appendElement("h2").text("Sources");
    Element list = article.appendElement("ul");
    for (CheckedSource source : file.report().sources()) {
      Element item = add(list, "li", CheckedFile.linkWord(source));
      add(item, "span", "label").text(CheckedFile.linkWord(source));
      item.appendElement("span")
          .text(
              (source.id() == null ? "" : "[" + source.id() + "] ")
                  + CheckedFile.address(source)
                  + (source.linkStatus() == LinkStatus.OK
                      ? ""
                      : " · " + CheckedFile.cause(source)));
    }
  }

  private static String sign(Status status) {
    return switch (status) {
      case SUPPORTED -> "✓";
      case CONTRADICTED -> "✗";
      case MIXED -> "±";
      case INCONCLUSIVE -> "?";
      case UNREADABLE, UNCITED -> "∅";
    };
  }

  private static Element add(Element parent, String tag, String classes) {
    return parent.appendElement(tag).attr("class", classes);
  }
}
