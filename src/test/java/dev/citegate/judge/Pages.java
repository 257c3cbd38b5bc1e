package dev.citegate.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.config.Settings;
import dev.citegate.document.Document;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.Excerpt;
import dev.citegate.judge.quote.PageExcerpt;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.judge.retrieve.Analyzers;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;

/** Small pages, read by the real extractor. */
public final class Pages {
  private static final Analyzers ANALYZERS = new Analyzers();

  private Pages() {}

  /** {@code body} is HTML, or the text of one paragraph. */
  public static Document article(String title, String body) {
    return html(
        "<html><head><title>%s</title></head><body><article><h1>%s</h1>%s</article></body></html>"
            .formatted(title, title, body.startsWith("<") ? body : "<p>" + body + "</p>"));
  }

  public static Document html(String html) {
    Extraction extraction =
        Extractor.extract(
            html.getBytes(UTF_8), "text/html; charset=utf-8", "https://page.example/", ampleTime());
    return ((Extraction.Read) extraction).document();
  }

  /** The sentences that can carry a verdict. */
  public static List<Sentence> ownWords(Document document) {
    return new Page(document, "", ANALYZERS, ampleTime())
        .sentences().stream().filter(Sentence::isOwnWord).toList();
  }

  static Finding assess(Judge judge, String claim, Document document, Settings.Evidence limits) {
    List<Page> pages = List.of(judge.index(document, "page.example", ampleTime()));
    return judge.assess(Claim.of(claim), pages, Quoting.full(limits), ampleTime());
  }

  static List<Excerpt> excerpts(Finding finding) {
    return finding.excerpts().stream().map(PageExcerpt::excerpt).toList();
  }

  public static Deadline ampleTime() {
    return Deadline.after(Duration.ofMinutes(5));
  }
}
