package dev.citegate.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.bench.verdicts.Result;
import dev.citegate.cli.Workspace;
import dev.citegate.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DraftFinderTest extends Workspace {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .                    | a.md docs/[b].md docs/c.TXT docs/deep/d.md docs/keep.out.md
          docs/deep/           | docs/deep/d.md
          *.md                 | a.md
          **/*.md              | a.md docs/[b].md docs/deep/d.md docs/keep.out.md
          docs/*               | docs/[b].md docs/c.TXT docs/keep.out.md
          docs/*.{rst,TXT}     | docs/c.TXT docs/e.rst
          docs/[b].md          | docs/[b].md
          a.md ./a.md *.md     | a.md
          build/x.md           | build/x.md
          old/y.md a.md        | a.md
          """)
  void foldersAndGlobsObeyGitignoreAndAllObeyTheConfig(String arguments, String expected)
      throws IOException {
    Stream.of(
            "a.md docs/[b].md docs/c.TXT docs/deep/d.md docs/e.rst docs/keep.out.md docs/deep/f.out.md"
                .split(" "))
        .forEach(name -> save(name, "Hello."));
    Stream.of(
            "build/x.md",
            "old/y.md",
            ".hidden/z.md",
            "docs/mine.md",
            "docs/~$c.docx",
            "../far/w.md")
        .forEach(name -> save(name, "Hello."));
    save(".gitignore", "# Built\r\n/build/\r\n*.out.md\r\n");
    save("docs/.gitignore", "!keep.out.md");
    save(".git/info/exclude", "mine.md");
    save("citegate.toml", "ignore_files = ['old/']");
    Files.createSymbolicLink(folder.resolve("far"), outside.resolve("far"));
    Files.createSymbolicLink(folder.resolve("w.md"), outside.resolve("far/w.md"));
    Files.createSymbolicLink(folder.resolve("docs/loop"), folder);

    Result result = check(("--json " + arguments).split(" "));

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out().lines().map(line -> Json.MAPPER.readTree(line).get("file").asString()))
        .containsExactly(expected.split(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "*.md", "absent/*.md", "[a", ""})
  void aSearchThatFindsNothingDoesNotPass(String argument) {
    assertThat(check(argument).status()).isEqualTo(2);
  }

  @Test
  void theLastRunsReportIsNoDraft() {
    save("draft.md", TRUE);
    assertThat(check("--html", "report.html", ".").status()).isZero();
    assertThat(check("--html", "report.html", ".").out()).contains("Passed", "in 1 file");
  }
}
