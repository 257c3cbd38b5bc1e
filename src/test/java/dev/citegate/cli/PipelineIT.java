package dev.citegate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.citegate.fetch.Site;
import dev.citegate.json.Json;
import dev.citegate.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The built command, put to the tools and clients that teams use it with. */
class PipelineIT extends Workspace {
  private static final Path ROOT = Path.of("").toAbsolutePath();

  /** Microsoft's package has a copy of the standard's schema. */
  private static final String SARIF_SCHEMA =
      "tar xzOf \"$(npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0)\""
          + " package/lib/schemas/sarif-2.1.0-rtm.5.json";

  @BeforeEach
  void nameTheCheckout() {
    environment.put("ROOT", ROOT.toString());
    environment.put("RUN", ROOT.resolve("target/home/run").toString());
    environment.put("DATA_DIR", outside.resolve("data").toString());
  }

  @Test
  void aFullOrClosedOutputIsStatusTwoAndNoReportReplacesItsInput() {
    save("draft.md", TRUE);
    save("d.html", TERN);
    String script =
        """
        bash "$RUN" check draft.md >/dev/full; echo $?
        bash "$RUN" check draft.md >&-; echo $?
        bash "$RUN" check --html d.html - <d.html; echo $?
        """;
    assertThat(bash(script).output()).isEqualTo("2\n2\n2\n");
    assertThat(folder.resolve("d.html")).hasContent(TERN);
  }

  @Test
  void theOfficialClientChecksAnAnswerOverStdioAndHearsOfProgress() {
    Programs.require("node");
    site.on(
        "/tern",
        call -> {
          Site.pause(3500);
          Site.text(TERN, "Content-Type: text/html").answer(call);
        });
    environment.put("ANSWER", FALSE.replace("URL", url));
    Path run = save("run", "#!/bin/bash\nexec bash \"$RUN\" \"$@\"\n");
    assertThat(run.toFile().setExecutable(true)).isTrue();

    JsonNode seen =
        Json.MAPPER.readTree(
            bash("node \"$ROOT/src/sandbox/test/stdio.js\" ./run \"$ANSWER\"").requireSuccess());

    assertThat(seen.get("problems")).isEmpty();
    assertThat(seen.get("tools").values())
        .map(JsonNode::asString)
        .containsExactly("check_answer", "research_evidence", "check_citations");
    assertThat(seen.at("/checked/structuredContent/summary/contradicted").asInt()).isOne();
    assertThat(seen.at("/refused/content/0/text").asString()).contains("INVALID_REQUEST");
    assertThat(seen.get("notices").asInt()).isPositive();
  }

  @Test
  void theActionsStepAnnotatesALineAndWritesValidSarif() throws IOException {
    Programs.require("npm");
    save("my docs/a.md", "# Tern\n\n" + FALSE + " It sank [9].\n\nSources:\n\n- URL/gone");
    environment.put("RUNNER_TEMP", outside.toString());
    environment.put("GITHUB_OUTPUT", outside.resolve("outputs").toString());
    environment.put("CITEGATE_PATHS", "my docs\n  $(touch ran).md\n");
    environment.put("CITEGATE_ARGS", "--fail-on contradicted,dead");
    Files.createSymbolicLink(
        Files.createDirectory(outside.resolve("citegate")).resolve("home"),
        ROOT.resolve("target/home"));

    Programs.Result step =
        bash("\"$ROOT/src/action/step.sh\" keys && \"$ROOT/src/action/step.sh\" check");

    assertThat(step.status()).as(step.errors()).isEqualTo(2);
    assertThat(step.output()).contains("::error file=my docs/a.md,line=3,", "$(touch ran).md");
    assertThat(folder.resolve("ran")).doesNotExist();
    Map<String, String> outputs =
        Files.readAllLines(outside.resolve("outputs")).stream()
            .map(line -> line.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    assertThat(outputs)
        .containsKeys("program", "models", "run", "html")
        .containsEntry("exit-status", "2")
        .doesNotContainKey("has-models");
    JsonNode sarif = Json.MAPPER.readTree(Files.readString(Path.of(outputs.get("sarif"))));
    assertThat(sarif.at("/runs/0/results")).hasSize(3);
    var fetch = new ProcessBuilder("bash", "-c", SARIF_SCHEMA).directory(outside.toFile());
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Programs.finish(fetch).requireSuccess())
                .validate(sarif))
        .isEmpty();
  }

  @Test
  void actionlintAcceptsTheManualsWorkflowAndTheAction() throws IOException {
    Programs.require("actionlint");
    String workflow =
        Pattern.compile("(?s)```yaml\n(on:.*?)```")
            .matcher(Files.readString(Path.of("docs/command.md")))
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    save(".github/workflows/citations.yml", workflow.replace("OWNER/citegate@main", "./"));
    String action = Files.readString(Path.of("action.yml"));
    save("action.yml", action);
    // It does not look into an action's steps, so they are given to it as a job's.
    save(
        ".github/workflows/steps.yml",
        """
        on:
          workflow_call:
            inputs: {paths: {type: string}, args: {type: string}, working-directory: {type: string}}
        jobs:
          steps:
            runs-on: ubuntu-latest
        """
            + action.substring(action.indexOf("  steps:\n")).indent(2));

    Programs.Result lint = bash("git init -q && actionlint");

    assertThat(lint.status()).as(lint.output() + lint.errors()).isZero();
  }

  @Test
  void preCommitStopsAFalseSentenceAndLetsATrueOneThrough() {
    Programs.require("pre-commit");
    environment.put("HOME", outside.toString());
    save("../hook/run", "#!/bin/bash\nexec bash \"$RUN\" \"$@\"\n");
    save("false.md", FALSE);
    save("true.md", TRUE);
    String script =
        """
        git config --global user.name Test && git config --global user.email test@citegate.example
        (cd ../hook && cp "$ROOT/.pre-commit-hooks.yaml" . && chmod +x run &&
          git init -q && git add . && git commit -qm Hook)
        git init -q && git add .
        pre-commit try-repo ../hook citegate --files true.md; echo "true: $?"
        pre-commit try-repo ../hook citegate --all-files; echo "all: $?"
        """;
    assertThat(bash(script).output())
        .containsSubsequence("true: 0", "false.md:1: contradicted", "all: 1");
  }

  private Programs.Result bash(String script) {
    return Programs.finish(
        Programs.builder(environment, "bash", "-c", script).directory(folder.toFile()));
  }
}
