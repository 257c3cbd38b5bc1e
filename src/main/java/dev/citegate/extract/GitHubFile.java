package dev.citegate.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.citegate.document.Document;
import dev.citegate.document.Metadata;
import dev.citegate.error.Warning;
import dev.citegate.extract.structure.Limit;
import dev.citegate.extract.structure.Outline;
import dev.citegate.extract.text.TextRun;
import dev.citegate.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * A file's page on GitHub, which carries the file as JSON for a script to show: rendered, as {@code
 * richText}, or as {@code rawLines}. The objects that hold those are renamed from time to time.
 */
final class GitHubFile {
  /** The tree of a longer one could fill the memory. GitHub embeds files of up to a megabyte. */
  private static final Limit DATA = new Limit(8_000_000, "characters of embedded data");

  private static final Warning CUT_SHORT =
      new Warning("CONTENT_LEFT_OUT", "The page holds only the start of the file.");

  private static final int LONGEST_TITLE = 300;

  private final List<JsonNode> parts;

  private GitHubFile(List<JsonNode> parts) {
    this.parts = parts;
  }

  static boolean isOnGitHub(String url) {
    return url.startsWith("https://github.com/");
  }

  /** Empty if the page embeds no file. */
  static Optional<Extraction> read(Element page, ReadingContext context) {
    Element script = page.selectFirst("script[data-target=react-app.embeddedData]");
    if (script == null) {
      return Optional.empty();
    }
    String data = script.data();
    DATA.check(data.length());
    JsonNode payload;
    try {
      payload = Json.MAPPER.readTree(data).path("payload");
    } catch (JacksonException notJson) {
      return Optional.empty();
    }
    List<JsonNode> parts = new ArrayList<>(List.of(payload));
    payload.forEach(part -> parts.addAll(List.of(part, part.path("blob"))));
    Element title = page.selectFirst("title");
    return new GitHubFile(parts).read(title == null ? "" : title.text(), context);
  }

  private Optional<Extraction> read(String title, ReadingContext context) {
    Outline outline = new Outline();
    String rendered = field("richText").asString("");
    JsonNode lines = field("rawLines");
    if (!rendered.isBlank()) {
      HtmlReader.include(rendered.getBytes(UTF_8), as("text/html", context), outline);
    } else if (!lines.isEmpty()) {
      byte[] text =
          lines.valueStream().map(line -> line.asString("")).collect(joining("\n")).getBytes(UTF_8);
      if (formatOf(field("path").asString("")).reader().read(text, as("text/plain", context))
          instanceof Extraction.Read(Document file)) {
        file.passages().forEach(outline::add);
      }
    } else {
      // A PDF, or a file too large to embed.
      return field("rawBlobUrl")
          .stringValueOpt()
          .map(address -> new Extraction.Framed("", address));
    }
    if (field("truncated").asBoolean(false) || field("richTextTruncated").asBoolean(false)) {
      outline.warn(CUT_SHORT);
    }
    return Optional.of(
        new Extraction.Read(
            outline.toDocument(
                Metadata.titled(title.isEmpty() ? null : TextRun.clip(title, LONGEST_TITLE)))));
  }

  /** The page shows the source of any other kind, HTML included. */
  private static Format formatOf(String path) {
    return switch (path.substring(path.lastIndexOf('.') + 1)) {
      case "md", "markdown" -> Format.MARKDOWN;
      case "csv", "tsv" -> Format.DELIMITED;
      case "json", "jsonl" -> Format.JSON;
      default -> Format.TEXT;
    };
  }

  private static ReadingContext as(String type, ReadingContext context) {
    return ReadingContext.of(type + "; charset=utf-8", context.url(), context.deadline());
  }

  private JsonNode field(String name) {
    return parts.stream()
        .filter(part -> part.hasNonNull(name))
        .map(part -> part.path(name))
        .findFirst()
        .orElse(MissingNode.getInstance());
  }
}
