package dev.citegate.bench.verdicts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.document.Document;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One claim, its page and its label. The page is a title with paragraphs, or a saved file.
 *
 * @param label null for an open question
 * @param gold the text that an excerpt should hold
 */
public record Case(
    String set,
    String id,
    String question,
    @Nullable String label,
    List<String> gold,
    String language,
    String title,
    List<String> paragraphs,
    @Nullable Path file) {
  static final String SUPPORTED = "supported";
  static final String CONTRADICTED = "contradicted";
  static final String INCONCLUSIVE = "inconclusive";

  /** Does not say whether the page is silent or disagrees. */
  static final String UNSUPPORTED = "unsupported";

  private static final String HELD_OUT = "-held-out";
  private static final Map<String, String> TYPES =
      Map.of("pdf", "application/pdf", "md", "text/markdown", "txt", "text/plain");

  /** Every case of {@code DIR/claims/SET.jsonl}. A saved page is under {@code DIR/files}. */
  public static List<Case> under(Path folder) throws IOException {
    var cases = new ArrayList<Case>();
    try (Stream<Path> files = Files.list(folder.resolve("claims"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".jsonl")).sorted().toList()) {
        String set = file.getFileName().toString().replace(".jsonl", "");
        for (String line : Files.readAllLines(file)) {
          cases.add(of(set, Json.MAPPER.readTree(line), folder));
        }
      }
    }
    return cases;
  }

  /** The set, whether or not its held-out part has a file of its own. */
  public String family() {
    return set.replace(HELD_OUT, "");
  }

  /** A third of each set, by page. It has no part in the fit. */
  public boolean isHeldOut() {
    return file == null ? pageHash() % 3 == 0 : set.endsWith(HELD_OUT);
  }

  /** The same for all cases that share a page. */
  int pageHash() {
    String page = file == null ? title + paragraphs.getFirst() : file.getFileName().toString();
    return Byte.toUnsignedInt(Sha256.newDigest().digest(page.getBytes(UTF_8))[0]);
  }

  public String contentType() {
    String name = String.valueOf(file);
    return TYPES.getOrDefault(
        name.substring(name.lastIndexOf('.') + 1), "text/html; charset=utf-8");
  }

  public Document document() {
    try {
      byte[] body = file == null ? html().getBytes(UTF_8) : Files.readAllBytes(file);
      Deadline ample = Deadline.after(Duration.ofMinutes(5));
      return ((Extraction.Read)
              Extractor.extract(body, contentType(), "http://127.0.0.1/page", ample))
          .document();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String html() {
    var html = new StringBuilder();
    html.append(
        "<!doctype html><html lang=\"%s\"><head><title>%s</title></head><body><article><h1>%2$s</h1>"
            .formatted(language, Entities.escape(title)));
    paragraphs.forEach(text -> html.append("<p>").append(Entities.escape(text)).append("</p>\n"));
    return html.append("</article></body></html>").toString();
  }

  private static Case of(String set, JsonNode json, Path folder) {
    return new Case(
        set,
        json.required("id").asString(),
        json.required("question").asString(),
        json.path("label").stringValue(null),
        json.path("gold").valueStream().map(JsonNode::asString).toList(),
        json.path("language").asString("en"),
        json.path("title").asString(""),
        json.path("paragraphs").valueStream().map(JsonNode::asString).toList(),
        json.has("file") ? folder.resolve("files").resolve(json.get("file").asString()) : null);
  }
}
