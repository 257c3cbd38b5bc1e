package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.cli.shell.Shell;
import dev.citegate.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ExtractCommandTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  @TempDir Path folder;

  @Test
  void eachFileGetsOneLineInOrderEvenIfItCannotBeRead() throws IOException {
    String shell = save("shell.html", "<div id=app></div><script></script>");
    String page = save("page.html", "<h1>Pumps</h1><p class=date>1 March 2024<p>We make them.");
    assertThat(run(shell, page)).isZero();
    assertThat(lines())
        .extracting(line -> line.path("file").asString())
        .containsExactly(shell, page);
    assertThat(lines().get(0).at("/error/code").asString()).isEqualTo("CONTENT_UNAVAILABLE");
    assertThat(lines().get(1).path("title").asString()).isEqualTo("Pumps");
    assertThat(lines().get(1).path("published_at").asString()).isEqualTo("2024-03-01");
    assertThat(lines().get(1).path("text").asString()).isEqualTo("We make them.");
  }

  @Test
  void theContentTypeGivesTheCharsetAndPackedFilesAreUnpacked() throws IOException {
    Path file = folder.resolve("page.html.gz");
    try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(file))) {
      packed.write("<p>Café".getBytes(ISO_8859_1));
    }
    assertThat(run("--content-type", "text/html; charset=latin1", file.toString())).isZero();
    assertThat(lines().getFirst().path("text").asString()).isEqualTo("Café");
  }

  @Test
  void aStyleSheetThatWasSavedBesideThePageApplies() throws IOException {
    save("site.css", ".aside{display:none}");
    String link = "<link rel=stylesheet href='site.css?v=2'>";
    assertThat(run(save("a.html", link + "<p>We make pumps.<p class=aside>Planted."))).isZero();
    assertThat(lines().getFirst().path("text").asString()).isEqualTo("We make pumps.");
  }

  @Test
  void aMissingFileIsNamedAndTheOthersAreStillRead() throws IOException {
    assertThat(run(folder.resolve("gone.html").toString(), save("a.txt", "Here."))).isEqualTo(1);
    assertThat(err.toString(UTF_8)).contains("gone.html");
    assertThat(lines().get(1).path("text").asString()).isEqualTo("Here.");
  }

  @Test
  void badUsageIsExplained() {
    assertThat(run()).isEqualTo(2);
    assertThat(run("--type", "a.html")).isEqualTo(2);
    assertThat(err.toString(UTF_8)).contains("see --help", "--type");
  }

  private String save(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content).toString();
  }

  private int run(String... arguments) {
    var shell = new Shell(folder, InputStream.nullInputStream(), out, err, name -> null, "");
    return Main.run(Stream.concat(Stream.of("extract"), Stream.of(arguments)).toList(), shell);
  }

  private List<JsonNode> lines() {
    return out.toString(UTF_8).lines().map(Json.MAPPER::readTree).toList();
  }
}
