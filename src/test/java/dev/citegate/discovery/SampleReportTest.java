package dev.citegate.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Settings;
import dev.citegate.evidence.Evidence;
import dev.citegate.evidence.EvidenceRequest;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.ops.RequestId;
import dev.citegate.source.Source;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SampleReportTest {
  private static final Path SHOWN = Path.of("src/main/webapp/assets/sample-report.json");
  private static final Path FRESH = Path.of("target/sample-report.json");
  private static final List<String> URLS =
      List.of(
          "https://acme.example" + Sandbox.SUPPORTING_PAGE,
          "https://pondsupply.example" + Sandbox.CONTRADICTING_PAGE,
          "https://acme.example" + Sandbox.UNRELATED_PAGE);

  @Test
  void theLandingPageShowsWhatTheEngineSaysOfTheSamplePages() throws IOException {
    Settings settings = TestSettings.of();
    JsonNode body = Json.MAPPER.valueToTree(Map.of("question", Sandbox.CLAIM, "urls", URLS));
    try (var judge = Judge.open(settings.evidence());
        var cpu = new CpuPool(1, 16)) {
      var report =
          new Evidence(() -> settings, SampleReportTest::read, judge, cpu)
              .report(
                  EvidenceRequest.parse(body),
                  RequestId.fresh(),
                  Deadline.after(Duration.ofMinutes(1)));
      Files.writeString(
          FRESH, Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(report) + "\n");
    }

    assertThat(findings(SHOWN)).as("copy %s to %s", FRESH, SHOWN).isEqualTo(findings(FRESH));
  }

  private static List<JsonNode> findings(Path file) {
    JsonNode report = Json.MAPPER.readTree(file);
    var shown = new ArrayList<>(List.of(report.get("question"), report.get("assessment")));
    for (JsonNode source : report.get("sources")) {
      shown.add(source.get("title"));
      shown.add(source.get("stance"));
      if (!source.get("stance").asString().equals("neutral")) {
        shown.add(source.at("/evidence/0/excerpt"));
      }
    }
    return shown;
  }

  private static Source read(String url, Duration maxAge, Deadline deadline) {
    try {
      byte[] page =
          Files.readAllBytes(Path.of("src/sandbox/site" + URI.create(url).getPath() + ".html"));
      var read = (Extraction.Read) Extractor.extract(page, "text/html", url, deadline);
      Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
      return new Source.Page(
          new Source.Answer(url, List.of(), 200, "text/html", now),
          read.document(),
          false,
          List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
