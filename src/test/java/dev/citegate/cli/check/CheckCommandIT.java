package dev.citegate.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Script;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/**
 * The built command with the real models, and its report in Chromium. Pictures are left in
 * target/screenshots.
 */
@Tag("slow")
class CheckCommandIT {
  private static final int NO_BROWSER = 77;

  @Test
  void itChecksADraftAndWritesAReportThatFitsAnyScreen() throws IOException {
    RealModels.require();
    String site = Sandbox.shared().siteUrl();
    Path folder = Files.createDirectories(Path.of("target", "screenshots")).toAbsolutePath();
    Path report = folder.resolve("report.html");
    Path draft =
        Files.writeString(
            folder.resolve("draft.md"),
            "%s\n\n[1]: %s/k40\n[2]: %2$s/open-day\n[3]: %2$s/awards\n"
                .formatted(Files.readAllLines(Path.of("docs/sample/draft.md")).getFirst(), site));
    var environment =
        Map.of(
            "APP_ENV", "sandbox",
            "FETCH_SANDBOX_ORIGINS", URI.create(site).getAuthority(),
            "CACHE_ENABLED", "false");

    Script check =
        Script.run(
            environment, "../../run", "check", "--html", report.toString(), draft.toString());

    assertThat(check.status()).as(check.errors()).isOne();
    assertThat(check.output())
        .containsSubsequence(
            "draft.md:1: contradicted",
            "The page gives 18 kg, not 26 kg.",
            "draft.md:1: partly supported",
            "draft.md:1: dead link",
            "Dead link " + site + "/awards",
            "1 supported, 1 contradicted, 1 partly supported, 1 unreadable; 1 dead link");

    Script visit = Script.run(Map.of(), "node", "test/report.js", report.toString());
    Script.needs(visit.status() != NO_BROWSER, "chromium on the PATH or in CHROMIUM");
    JsonNode seen = Json.MAPPER.readTree(visit.succeeded());
    assertThat(seen.get("problems")).isEmpty();
    assertThat(seen.get("backgrounds")).hasSize(2);
    assertThat(seen.get("signs").values())
        .map(JsonNode::asString)
        .containsExactly("✓", "✗", "?", "✗");
  }
}
