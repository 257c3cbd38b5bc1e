package dev.citegate.bench;

import dev.citegate.bench.verdicts.Source;
import dev.citegate.cli.local.SavedFile;
import dev.citegate.fetch.Site;
import dev.citegate.json.Json;
import dev.citegate.testing.Programs;
import dev.citegate.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Times {@code ./run check} cold, warm and after an edit. docs/measurements.md has the method. */
public final class CommandBench {
  private static final String RUN = Path.of("target/home/run").toAbsolutePath().toString();

  private CommandBench() {}

  /** Each argument is a number of sentences. REASONER and MODEL_DIR are passed on. */
  public static void main(String[] arguments) throws IOException {
    Path set = SharedData.require("corpora/sentences/edits.jsonl");
    List<JsonNode> rows = Files.readAllLines(set).stream().map(Json.MAPPER::readTree).toList();
    System.out.println("| Sentences | Sources | Cold | Warm | One sentence edited |");
    for (String size : arguments.length == 0 ? new String[] {"1", "100", "1000"} : arguments) {
      try (var scratch = Scratch.create();
          var site = new Site()) {
        String origin = "127.0.0.1:" + site.address().getPort();
        var routes = new HashMap<String, String>();
        var sentences = new ArrayList<String>();
        for (int at = 0; at < Integer.parseInt(size); at++) {
          JsonNode row = rows.get(at % rows.size());
          String file = row.get("file").asString();
          if (routes.putIfAbsent(file, "/" + routes.size()) == null) {
            site.on(routes.get(file), served(SharedData.require(file)));
          }
          sentences.add(
              "%s ([source](http://%s%s))"
                  .formatted(
                      at < rows.size() ? row.get("true").asString() : edited(row),
                      origin,
                      routes.get(file)));
        }
        String cold = time(sentences, scratch.folder(), origin);
        String warm = time(sentences, scratch.folder(), origin);
        sentences.set(0, edited(rows.getFirst()) + " (http://" + origin + "/0)");
        String edit = time(sentences, scratch.folder(), origin);
        System.out.printf("| %s | %d | %s | %s | %s |%n", size, routes.size(), cold, warm, edit);
      }
    }
  }

  private static String edited(JsonNode row) {
    return row.get("true")
        .asString()
        .replace(row.at("/error/0").asString(), row.at("/error/1").asString());
  }

  private static Site.Handler served(Path file) throws IOException {
    byte[] body = SavedFile.bytesOf(file);
    if (!file.toString().contains(".html")) {
      return Site.bytes(body, "Content-Type: " + Files.probeContentType(file));
    }
    return Site.bytes(Source.fitToServe(body), "Content-Type: text/html; charset=utf-8");
  }

  private static String time(List<String> sentences, Path folder, String origin)
      throws IOException {
    Files.writeString(folder.resolve("draft.md"), String.join("\n\n", sentences));
    var environment =
        new HashMap<>(
            Map.of(
                "APP_ENV",
                "sandbox",
                "FETCH_SANDBOX_ORIGINS",
                origin,
                "ALLOWED_PORTS",
                origin.replaceFirst(".*:", ""),
                "TIMEFORMAT",
                "%1R s (%1U s of CPU)"));
    for (String name : List.of("REASONER", "MODEL_DIR", "JAVA_OPTS")) {
      environment.put(name, System.getenv().getOrDefault(name, ""));
    }
    String timed = "time bash \"$0\" check --fail-on none --cache-dir cache draft.md";
    Programs.Result result =
        Programs.finish(
            Programs.builder(environment, "bash", "-c", timed, RUN).directory(folder.toFile()));
    result.requireSuccess();
    return result.errors().lines().toList().getLast();
  }
}
