package dev.citegate.bench.verdicts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/**
 * The page that a case cites: some HTML, or a saved file.
 *
 * @param without words whose passages are taken out, so that a true claim lacks its evidence
 */
public record Source(String html, @Nullable Path file, List<String> without) {
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "pdf",
          "application/pdf",
          "md",
          "text/markdown",
          "csv",
          "text/csv",
          "docx",
          "application/octet-stream",
          "pptx",
          "application/octet-stream");

  static Source saved(Path file) {
    return new Source("", file, List.of());
  }

  static Source article(String language, String title, String body) {
    return new Source(
        "<!doctype html><html lang=\"%s\"><head><title>%s</title></head><body><article><h1>%2$s</h1>%s</article></body></html>"
            .formatted(language, Entities.escape(title), body),
        null,
        List.of());
  }

  static Source article(String language, String title, List<String> paragraphs) {
    return article(
        language,
        title,
        paragraphs.stream()
            .map(text -> "<p>" + Entities.escape(text) + "</p>\n")
            .collect(Collectors.joining()));
  }

  Source without(List<String> words) {
    return new Source(html, file, words);
  }

  public String contentType() {
    String name = file == null ? ".html" : file.toString().replaceFirst("\\.gz$", "");
    return TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "text/plain");
  }

  public byte[] body() {
    if (file == null) {
      return html.getBytes(UTF_8);
    }
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A saved page names its old site's style sheets and frames, which must not be asked for. */
  public static byte[] fitToServe(byte[] html) {
    Element page = Jsoup.parse(new String(html, UTF_8));
    page.select("link, iframe, frame, noscript, meta[http-equiv], style:containsData(@import)")
        .remove();
    return page.outerHtml().getBytes(UTF_8);
  }

  public Document document() {
    Deadline ample = Deadline.after(Duration.ofMinutes(5));
    Document whole =
        ((Extraction.Read) Extractor.extract(body(), contentType(), "http://127.0.0.1/page", ample))
            .document();
    List<Passage> kept =
        whole.passages().stream()
            .filter(
                passage -> without.stream().noneMatch(words -> Result.holds(passage.text(), words)))
            .toList();
    return new Document(
        whole.metadata(), kept, whole.wordCount(), whole.contentHashSha256(), whole.warnings());
  }
}
