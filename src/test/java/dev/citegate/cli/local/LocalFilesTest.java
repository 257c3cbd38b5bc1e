package dev.citegate.cli.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.bench.verdicts.Result;
import dev.citegate.cli.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalFilesTest extends Workspace {
  private static final String SECRET = "The Tern was built in 1998.";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../notes/the%20tern.md#history",
        "<../notes/the tern.md>",
        "../notes/the tern.md",
        "/notes/the%20tern.md",
        "../notes/the%20tern.html",
        "../notes/same.md"
      })
  void aFileInTheWorkingFolderIsASource(String link) throws IOException {
    Path notes = save("notes/the tern.md", SECRET);
    Files.createSymbolicLink(folder.resolve("notes/same.md"), notes);
    save("docs/a.md", "The Tern was built in 1989 ([notes](" + link + ")).");

    assertThat(check("docs").out()).contains("docs/a.md:1: contradicted", "by ./notes/", SECRET);
    save("notes/the tern.md", "The Tern was built in 1989.");
    assertThat(check("docs").status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../secret.md",
        "../absent.md",
        "%2e%2e/secret.md",
        "/../secret.md",
        "OUTSIDE/secret.md",
        "file://OUTSIDE/secret.md",
        "../work2/secret.md",
        "out.md",
        "out",
        "up/secret.md",
        "up/absent.md",
        "dangling.md",
        ".env",
        ".git/config",
        "env.md"
      })
  void nothingOutsideItOrHiddenIsReadOrShownToExist(String link) throws IOException {
    Stream.of("../secret.md", "../work2/secret.md", ".env", ".git/config")
        .forEach(name -> save(name, SECRET));
    Files.createSymbolicLink(folder.resolve("out.md"), outside.resolve("secret.md"));
    Files.createSymbolicLink(folder.resolve("dangling.md"), outside.resolve("absent.md"));
    Files.createSymbolicLink(folder.resolve("env.md"), folder.resolve(".env"));
    Files.createSymbolicLink(folder.resolve("up"), outside);

    Result result =
        checkDraft(
            "The Tern was built in 1989 ([notes](%s))."
                .formatted(link.replace("OUTSIDE", "" + outside)),
            "--json");

    assertThat(result.out()).doesNotContain("1998");
    assertThat(result.json().at("/coverage/judged").asInt()).isZero();
    assertThat(result.json().at("/sources/0/link_status").asString(""))
        .isIn(link.equals("out") ? List.of("dead") : List.of("refused", ""));
  }

  @Test
  void aPagesStyleSheetIsNotReadFromOutsideEither() {
    String page = "<link rel=stylesheet href=%s><p>Hello there.</p><p class=a>" + SECRET + "</p>";
    String draft = "The Tern was built in 1989 ([notes](notes.html)).";
    save("../far.css", ".a { display: none }");
    save("near.css", ".a { display: none }");

    save("notes.html", page.formatted("../far.css"));
    assertThat(checkDraft(draft).out()).contains(SECRET);
    save("notes.html", page.formatted("near.css"));
    assertThat(checkDraft(draft).out()).doesNotContain(SECRET);
    save("near.css", "");
    assertThat(checkDraft(draft).out()).contains(SECRET);
  }

  @Test
  void aMissingFileIsADeadLinkAndLinksThatCiteNoFileAreLeftAlone() {
    assertThat(checkDraft("See [the notes](notes.md).").out())
        .contains("draft.md:1: dead link", "./notes.md: There is no such file.");
    save("docs/a.md", "");
    Result result =
        checkDraft(
            "It has [a](#top), [b](docs), [c](draft.md#top), [d](/pricing), [e](mailto:a@b.example),"
                + " [f](hull.png), [g](guide/) and [h]({{site}}/h.md).",
            "--json");
    assertThat(result.status()).isZero();
    assertThat(result.json().path("sources")).isEmpty();
  }
}
