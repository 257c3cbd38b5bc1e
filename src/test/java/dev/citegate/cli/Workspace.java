package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.cli.shell.Shell;
import dev.citegate.fetch.Site;
import dev.citegate.json.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A working folder, a cache and a site, for tests of the commands. "URL" stands for the site. */
public abstract class Workspace {
  protected static final String TERN =
      "<title>Tern</title><p>The Tern was built in 1998.</p>"
          + "<p>The master said that the hull is sound and needs no work.</p>";
  protected static final String TRUE = "The Tern was built in 1998 URL/tern.";
  protected static final String FALSE = "The Tern was built in 1989 URL/tern.";

  public record Result(int status, String out, String err) {
    public JsonNode json() {
      return Json.MAPPER.readTree(out);
    }
  }

  protected final Map<String, String> environment = new HashMap<>();
  protected final Site site = new Site();
  protected final String url = "http://127.0.0.1:" + site.address().getPort();
  protected String terminals = "";

  /** Holds the working folder, and whatever a test puts outside that. */
  @TempDir protected Path outside;

  protected Path folder;

  @BeforeEach
  void open() throws IOException {
    folder = Files.createDirectory(outside.toRealPath().resolve("work"));
    page("/tern", TERN);
    site.on("/gone", call -> call.head(404, "Content-Length: 0"));
    site.on("/closed", call -> call.head(403, "Content-Length: 0"));
    environment.putAll(
        Map.of(
            "REASONER", "rules",
            "APP_ENV", "sandbox",
            "LOOKUPS", "off",
            "FETCH_CONTACT_EMAIL", "tests@citegate.example",
            "FETCH_SANDBOX_ORIGINS", url.replace("http://", ""),
            "XDG_CACHE_HOME", outside.resolve("cache").toString()));
  }

  @AfterEach
  void close() throws IOException {
    site.close();
  }

  protected void page(String route, String html) {
    site.on(route, Site.text(html, "Content-Type: text/html; charset=utf-8"));
  }

  protected Path save(String name, String content) {
    try {
      Path file = folder.resolve(name);
      Files.createDirectories(file.getParent());
      return Files.writeString(file, content.replace("URL", url));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Checks draft.md, with this in it. */
  protected Result checkDraft(String draft, String... options) {
    save("draft.md", draft);
    return check(Stream.concat(Stream.of(options), Stream.of("draft.md")).toArray(String[]::new));
  }

  protected Result check(String... arguments) {
    return run("", new ByteArrayOutputStream(), "check", arguments);
  }

  protected Result run(String input, OutputStream out, String command, String... arguments) {
    var err = new ByteArrayOutputStream();
    var in = new ByteArrayInputStream(input.replace("URL", url).getBytes(UTF_8));
    List<String> line = Stream.concat(Stream.of(command), Stream.of(arguments)).toList();
    int status = Main.run(line, new Shell(folder, in, out, err, environment::get, terminals));
    String printed = out instanceof ByteArrayOutputStream bytes ? bytes.toString(UTF_8) : "";
    return new Result(status, printed.replace(url, "URL"), err.toString(UTF_8));
  }
}
