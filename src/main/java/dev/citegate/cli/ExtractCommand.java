package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.extract.ReadingContext;
import dev.citegate.json.Json;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** {@code ./run extract}: reads saved pages as the service would, and prints a JSON line each. */
public final class ExtractCommand {
  private static final String USAGE =
      """
      Usage: ./run extract [--content-type TYPE] [--passages] FILE...
        --content-type TYPE  the Content-Type header that the files were served with
        --passages           also print every passage, with its headings and table cells
      A FILE whose name ends in .gz is unpacked first.\
      """;
  private static final int MAX_BYTES = 20 << 20;
  private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private ExtractCommand() {}

  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments), new PrintStream(System.out, true, UTF_8), System.err));
  }

  /** Returns 2 for bad usage, 1 if a file could not be opened, and otherwise 0. */
  static int run(List<String> arguments, PrintStream out, PrintStream err) {
    String contentType = null;
    boolean passages = false;
    List<String> files = new ArrayList<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (argument.equals("--help") || argument.equals("-h")) {
        out.println(USAGE);
        return 0;
      } else if (argument.equals("--content-type") && rest.hasNext()) {
        contentType = rest.next();
      } else if (argument.startsWith("--content-type=")) {
        contentType = argument.substring(argument.indexOf('=') + 1);
      } else if (argument.equals("--passages")) {
        passages = true;
      } else if (argument.startsWith("--")) {
        err.println("Unknown or incomplete option " + argument + "\n" + USAGE);
        return 2;
      } else {
        files.add(argument);
      }
    }
    if (files.isEmpty()) {
      err.println(USAGE);
      return 2;
    }
    return print(files, contentType, passages, out, err);
  }

  private static int print(
      List<String> files,
      @Nullable String contentType,
      boolean passages,
      PrintStream out,
      PrintStream err) {
    int status = 0;
    for (String file : files) {
      ObjectNode line = Json.object().put("file", file);
      try {
        describe(read(Path.of(file), contentType), passages, line);
      } catch (Failure failure) {
        unreadable(line, Warning.of(failure));
      } catch (IOException | InvalidPathException e) {
        String message = "Cannot open " + file + " (" + e.getClass().getSimpleName() + ").";
        err.println(message);
        unreadable(line, new Warning(ErrorCode.NOT_FOUND.name(), message));
        status = 1;
      }
      out.println(line);
    }
    return status;
  }

  private static Document read(Path file, @Nullable String contentType) throws IOException {
    String name = String.valueOf(file.getFileName());
    boolean packed = name.endsWith(".gz");
    byte[] body;
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = packed ? new GZIPInputStream(raw) : raw) {
      body = in.readNBytes(MAX_BYTES + 1);
    }
    if (body.length > MAX_BYTES) {
      throw new Failure(ErrorCode.RESPONSE_TOO_LARGE, "The file is larger than 20 MiB.");
    }
    String type =
        contentType != null
            ? contentType
            : typeOf(packed ? name.substring(0, name.length() - 3) : name);
    Deadline deadline = Deadline.after(TIME_LIMIT);
    ReadingContext context = ReadingContext.of(type, "", deadline);
    Extraction extraction = Extractor.extract(body, context.askingForSheets());
    if (extraction instanceof Extraction.NeedsSheets needs) {
      extraction =
          Extractor.extract(
              body, context.withSheets(new SavedSheets(deadline).beside(file, needs.links())));
    }
    return switch (extraction) {
      case Extraction.Read read -> read.document();
      case Extraction.Refresh refresh ->
          throw new Failure(
              ErrorCode.CONTENT_UNAVAILABLE, "The page only redirects to " + refresh.target());
      case Extraction.Framed framed ->
          throw new Failure(
              ErrorCode.CONTENT_UNAVAILABLE, "The page is only a frame around " + framed.target());
      case Extraction.NeedsSheets unused -> throw Failure.internal();
    };
  }

  /** The label that a web server would give the file, where its first bytes would not tell. */
  private static @Nullable String typeOf(String name) {
    return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "html", "htm" -> "text/html";
      case "md", "markdown" -> "text/markdown";
      case "csv" -> "text/csv";
      case "tsv" -> "text/tab-separated-values";
      case "json" -> "application/json";
      case "xml" -> "application/xml";
      default -> null;
    };
  }

  private static void describe(Document document, boolean passages, ObjectNode line) {
    line.setAll((ObjectNode) Json.MAPPER.valueToTree(document.metadata()));
    line.put("word_count", document.wordCount());
    line.put("content_hash_sha256", document.contentHashSha256());
    line.set("warnings", Json.MAPPER.valueToTree(document.warnings()));
    line.put("text", document.bodyText());
    if (passages) {
      line.set("passages", Json.MAPPER.valueToTree(document.passages()));
    }
  }

  private static void unreadable(ObjectNode line, Warning cause) {
    line.putNull("title").putNull("published_at").put("text", "").put("unreadable", true);
    line.set("error", Json.MAPPER.valueToTree(cause));
  }
}
