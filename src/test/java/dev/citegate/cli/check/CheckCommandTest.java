package dev.citegate.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.citegate.json.Json;
import dev.citegate.testing.TestSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CheckCommandTest {
  private static final String PAGE =
      "<title>&lt;b&gt;Tern</title><p>The Tern was built in 1998.</p><p>The Tern is &lt;img src=x&gt; \u202Ered.</p>";

  private record Run(int status, String out, String err) {}

  private final Map<String, String> environment = new HashMap<>();
  @TempDir private Path folder;
  private HttpServer site;
  private String url;

  @BeforeEach
  void startSite() throws IOException {
    site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext(
        "/",
        exchange -> {
          byte[] body = PAGE.getBytes(UTF_8);
          exchange.getResponseHeaders().add("Content-Type", "text/html; charset=utf-8");
          exchange.sendResponseHeaders(
              exchange.getRequestURI().getPath().startsWith("/tern") ? 200 : 404, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    site.start();
    String origin = "127.0.0.1:" + site.getAddress().getPort();
    url = "http://" + origin;
    environment.putAll(
        Map.of("REASONER", "rules", "APP_ENV", "sandbox", "FETCH_SANDBOX_ORIGINS", origin));
  }

  @AfterEach
  void stopSite() {
    site.stop(0);
  }

  @Test
  void itShowsWhatNeedsAttentionWithItsLineAndTheSourcesWords() {
    Run run =
        check(
            "# Tern\r\n\r\nThe Tern was built in 1998 [1].\r\nIt was built\r\nin 1989 [1].\r\n\r\n[1]: URL/tern\r\n[2]: URL/gone\r\n",
            "-");

    assertThat(run.status()).isOne();
    assertThat(run.out().replace(url, "URL"))
        .isEqualTo(
            """
            standard input:4: contradicted
              It was built in 1989 [1].
              The claim is contradicted by 127.0.0.1. The page gives 1998, not 1989.
              Its pronoun was taken to mean “The Tern”.
              > The Tern was built in 1998.
                URL/tern

            standard input: dead link URL/gone
              The site answered with HTTP status 404.

            standard input: 1 supported, 1 contradicted; 1 dead link
            """);
  }

  @Test
  void onlyAContradictionOrADeadLinkFailsUnlessItIsStrict() {
    assertThat(check("The Tern was built in 1998 URL/tern. Hello.", "-", "--strict").status())
        .isZero();
    assertThat(check("Nothing is cited.", "-", "--strict").status()).isZero();
    assertThat(check("The Tern sank URL/tern.", "-").status()).isZero();
    assertThat(check("The Tern sank URL/tern.", "-", "--strict").status()).isOne();
    assertThat(check("The Tern sank URL/gone.", "-").status()).isOne();
  }

  @Test
  void aDraftThatCitesNeverPassesUnjudged() {
    Run run = check("The Tern sank. \uE200cite\uE202turn0search0\uE201", "-", "--strict");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("no sentence could be judged");
    assertThat(check("The Tern sank [1].", "-").status()).isEqualTo(2);
    assertThat(check("See [the list](URL/tern).", "-").status()).isZero();
  }

  @Test
  void aSentenceThatOnlyItsParagraphCitesForFailsOnlyIfItIsContradicted() {
    String cited = " The Tern was built in 1998 URL/tern.";
    assertThat(check("The Tern sank." + cited, "-", "--strict").status()).isZero();
    assertThat(check("The Tern was built in 1989." + cited, "-").status()).isOne();
  }

  @Test
  void aDocumentMayBeFarPastTheLimitsOfOneRequest() {
    String draft =
        IntStream.range(0, 150)
            .mapToObj(n -> "The Tern was built in 1998 URL/tern" + n % 60 + ".")
            .collect(Collectors.joining("\n\n"));

    Run run = check(draft, "--json", "-");

    JsonNode report = Json.MAPPER.readTree(run.out());
    assertThat(report.at("/summary/supported").asInt()).isEqualTo(150);
    assertThat(report.get("sources")).hasSize(60);
    assertThat(run.err()).contains("75 of 150");
  }

  @Test
  void theGuardHoldsAsItDoesInTheService() {
    environment.remove("FETCH_SANDBOX_ORIGINS");
    JsonNode report =
        Json.MAPPER.readTree(check("The Tern was built in 1998 URL/tern.", "--json", "-").out());
    assertThat(report.at("/sources/0/link_status").asString()).isEqualTo("refused");
  }

  @Test
  void theAnswersAndThePagesTextStaysText() throws IOException {
    Path report = folder.resolve("report.html");
    String draft =
        "<script>alert(1)</script>\n\nThe Tern is \u001B]0;x\u0007 `</mark><img src=y>` red URL/tern.";

    Run run = check(draft, "--html", report.toString(), "-");

    assertThat(run.out()).contains("<img src=x>").doesNotContain("\u001B", "\u0007", "\u202E");
    Document page = Jsoup.parse(report);
    assertThat(page.select("script, img, b, link, [src]")).isEmpty();
    assertThat(page.text())
        .contains("<script>alert(1)</script>", "</mark><img src=y>", "<img src=x>", "<b>Tern");
  }

  @Test
  void whatCannotBeCheckedIsOneClearLineAndStatusTwo() throws IOException {
    String binary = Files.write(folder.resolve("a.png"), new byte[] {1, 0, 0, 2, 3}).toString();
    String draft = Files.writeString(folder.resolve("draft.md"), "Hello").toString();
    Map<List<String>, String> causes =
        Map.of(
            List.of(), "Name a file",
            List.of("--fast", draft), "Unknown or incomplete option --fast",
            List.of(draft, folder.resolve("absent.md").toString()),
                "absent.md: there is no such file",
            List.of(folder.toString()), "Cannot read " + folder,
            List.of(binary), "not Markdown, plain text, HTML, DOCX or PDF",
            List.of("--html", draft, "-"), "must end in .html",
            List.of("--html", folder.resolve("no/report.html").toString(), draft), "Cannot write");
    causes.forEach(
        (arguments, cause) -> assertRefused(check("", arguments.toArray(String[]::new)), cause));
    assertThat(Path.of(draft)).hasContent("Hello");

    environment.putAll(
        Map.of(
            "REASONER",
            "auto",
            "MODEL_DIR",
            folder.toString(),
            "MODEL_HUB_URL",
            TestSettings.CLOSED_PORT));
    Run withoutModels = check("", draft);
    assertThat(withoutModels.status()).isEqualTo(2);
    assertThat(withoutModels.err())
        .contains("The models did not load", "is missing and could not be downloaded")
        .doesNotContain("REASONER");
  }

  private static void assertRefused(Run run, String cause) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains(cause);
  }

  private Run check(String input, String... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status =
        new CheckCommand(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8))
            .run(
                List.of(arguments),
                new ByteArrayInputStream(input.replace("URL", url).getBytes(UTF_8)),
                environment::get);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
