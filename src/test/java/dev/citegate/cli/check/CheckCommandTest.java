package dev.citegate.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.bench.verdicts.Result;
import dev.citegate.cli.Workspace;
import dev.citegate.testing.TestSettings;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CheckCommandTest extends Workspace {
  @Test
  void noTextOrNameCommandsARunnerOrATerminalFromJsonOrAnAnnotation() {
    String sentence = "The Tern sank ###[error] URL/tern.";
    save("a\u001B.md", sentence);
    assertThat(check("--json", "--github", ".").out()).doesNotContain("##[", "\u001B");
    assertThat(check("--json", ".").json().at("/sentences/0/text").asString()).isEqualTo(sentence);
  }

  @Test
  void aMisquoteIsMarkedThoughItIsWrappedOrHasEmphasis() throws IOException {
    Result result =
        checkDraft(
            "He said “the hull is rotten\r\nand needs *much* work” URL/tern.", "--html", "r.html");
    assertThat(result.out()).contains("In doubt: “the hull is rotten and needs *much* work”");
    assertThat(Jsoup.parse(folder.resolve("r.html")).select("article mark").text())
        .isEqualTo("the hull is rotten and needs much work");
  }

  @Test
  void itShowsEachProblemWithItsLineAndTheSourcesWords() {
    Result result =
        run(
            """
            # Tern

            The Tern was built in 1998 [1][2][7].
            It was built
            in 1989 [1].

            [1]: URL/tern
            [2]: URL/gone
            [3]: URL/closed
            """
                .replace("\n", "\r\n"),
            new ByteArrayOutputStream(),
            "check",
            "-");

    assertThat(result.status()).isOne();
    assertThat(result.out())
        .isEqualTo(
            """
            standard input:3: dead link, undefined mark
              The Tern was built in 1998 [1][2][7].
              Dead link URL/gone: The site answered with HTTP status 404.
              No source is given for [7].
              > The Tern was built in 1998.
                URL/tern

            standard input:4: contradicted
              It was built in 1989 [1].
              The claim is contradicted by 127.0.0.1. The page gives 1998, not 1989.
              Its pronoun was taken to mean “The Tern”.
              > The Tern was built in 1998.
                URL/tern

            standard input:9: blocked link (warning)
              Blocked link URL/closed: The site answered with HTTP status 403.

            standard input: 1 supported, 1 contradicted; 1 dead link
            Failed: 2 failing, 1 warning. Judged 2 of 2 cited sentences in 1 file, by rules alone.
            """);
  }

  @Test
  void aDocumentMayBeFarPastTheLimitsOfOneRequest() {
    IntStream.range(0, 60).forEach(n -> page("/tern" + n, TERN));
    String draft =
        IntStream.range(0, 150)
            .mapToObj(n -> "The Tern was built in 1998 URL/tern" + n % 60 + ".")
            .collect(Collectors.joining("\n\n"));

    JsonNode report = checkDraft(draft, "--json").json();

    assertThat(report.at("/summary/supported").asInt()).isEqualTo(150);
    assertThat(report.get("sources")).hasSize(60);
    assertThat(report.get("problems")).isEmpty();
  }

  @Test
  void theGuardHoldsAsItDoesInTheServiceEvenForAPageThatIsKept() {
    checkDraft(TRUE);
    environment.remove("FETCH_SANDBOX_ORIGINS");
    assertThat(checkDraft(TRUE, "--json").json().at("/sources/0/link_status").asString())
        .isEqualTo("refused");
  }

  @Test
  void aBusySiteIsWaitedForSoThatItsDeadLinksAreFound() {
    var asked = new AtomicInteger();
    site.onAny(
        "/busy\\d",
        call ->
            call.head(
                asked.incrementAndGet() == 2 ? 429 : 404, "Retry-After: 1", "Content-Length: 0"));
    assertThat(checkDraft("See URL/busy1, URL/busy2 and URL/busy3.").out())
        .contains("3 dead links");
  }

  @Test
  void oneFileThatCannotBeReadDoesNotStopTheRestAndNoReportHidesIt() throws IOException {
    save("a.md", "\1\0\0\2");
    save("b.md", FALSE);

    Result result = check("--html", "r.html", "--sarif", "r.sarif", "absent.md", "a.md", "b.md");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("absent.md: there is no such file", "Cannot read a.md");
    assertThat(result.out())
        .contains("b.md:1: contradicted", "Not all checked: 2 errors, 1 failing");
    assertThat(Jsoup.parse(folder.resolve("r.html")).select("header").text())
        .contains("Not all checked", "absent.md", "Cannot read a.md");
    assertThat(folder.resolve("r.sarif")).content().contains("\"executionSuccessful\" : false");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --json                             | Name a file
          --fast draft.md                    | Unknown option: '--fast'
          --html --json draft.md             | --html
          --fail-on wrong draft.md           | takes contradicted
          --fail-on unchecked draft.md       | takes contradicted
          --min-support 50 draft.md          | from 0 to 1
          --config absent.toml draft.md      | Cannot read absent.toml
          --html draft.md d.html             | must end in .html
          --sarif draft.md d.html            | is a draft's
          --html no/report.html draft.md     | Cannot write
          --html ./d.html d.html             | Will not write a report over
          --html d.html .                    | Will not write a report over
          --html link.html d.html            | Will not write a report over
          --html d.html e.html               | which may be a draft
          --html d.html draft.md             | Will not write a report over
          --sarif citegate-accepted.json d.html | Will not write a report over
          """)
  void aMistakeIsOneClearLineAndStatusTwoAndHarmsNothing(String line, String cause)
      throws IOException {
    Path draft = save("draft.md", "The Tern was [built in 1998](d.html).");
    Path page = save("d.html", TERN);
    save("e.html", TERN);
    Files.createSymbolicLink(folder.resolve("link.html"), page);

    Result result = check(line.split(" "));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).hasLineCount(1).contains(cause);
    assertThat(draft).content().startsWith("The Tern");
    assertThat(page).hasContent(TERN);
  }

  @Test
  void aRunWithoutItsModelsSaysSoOnceAndLeavesTheLastReportAlone() {
    environment.putAll(
        Map.of(
            "REASONER",
            "auto",
            "MODEL_DIR",
            outside.resolve("models").toString(),
            "HF_ENDPOINT",
            TestSettings.CLOSED_PORT));
    Path report = save("r.html", "Yesterday's");

    Result result = checkDraft(TRUE + " " + FALSE, "--html", "r.html", "--sarif", "r.sarif");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err())
        .containsOnlyOnce("Loading the models")
        .containsOnlyOnce("The models did not load")
        .contains("is missing and could not be downloaded", TestSettings.CLOSED_PORT);
    assertThat(report).hasContent("Yesterday's");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("draft.md", "r.html");
  }

  @ParameterizedTest
  @ValueSource(strings = {"check draft.md", "check --json draft.md", "extract draft.md", "mcp -h"})
  void anOutputThatIsLostIsStatusTwo(String line) throws IOException {
    save("draft.md", TRUE);
    List<String> words = List.of(line.split(" "));
    var closed = new FileOutputStream(outside.resolve("closed").toFile());
    closed.close();

    Result result =
        run("", closed, words.getFirst(), words.stream().skip(1).toArray(String[]::new));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("Cannot write to standard output");
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "extract", "mcp"})
  void eachCommandHasItsHelp(String command) {
    Result result = run("", new ByteArrayOutputStream(), command, "--help");
    assertThat(result.status()).isZero();
    assertThat(result.out()).startsWith("Usage: ./run " + command);
  }

  @Test
  void theManualHasEveryOption() throws IOException {
    List<String> options =
        Stream.of(check("--help").out().split("[\\s=,]+"))
            .filter(word -> word.startsWith("--") && !word.matches("--help|--version"))
            .toList();
    assertThat(Files.readString(Path.of("docs/command.md"))).contains(options);
  }
}
