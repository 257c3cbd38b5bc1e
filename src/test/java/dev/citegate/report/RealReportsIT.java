package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Reports by real assistants, with every address turned into a page of the local site. */
@OnPayara
@Tag("slow")
class RealReportsIT {
  @Test
  void theApiTakesEveryPageOfEveryReport() throws IOException {
    String site = Sandbox.shared().siteUrl() + Sandbox.SUPPORTING_PAGE + "?";
    int cited = 0;
    int judged = 0;
    try (Stream<Path> files = Files.list(SharedData.require("corpora/reports"))) {
      for (Path report : files.filter(file -> file.toString().endsWith(".md")).toList()) {
        String answer = Files.readString(report).replace("http://SITE/", site);
        for (int page = 1, pages = 1; page <= pages; page++) {
          String body = Json.MAPPER.writeValueAsString(Map.of("answer", answer, "page", page));
          var response = Server.shared().asOperator("POST", "/internal/v1/answers", body);
          assertThat(response.status()).as("%s: %s", report, response.body()).isEqualTo(200);
          JsonNode reply = Json.MAPPER.readTree(response.body());
          pages = reply.get("pages").asInt();
          cited += reply.at("/coverage/cited").asInt();
          judged += reply.at("/coverage/judged").asInt();
        }
      }
    }
    assertThat(judged).isGreaterThan(900).isGreaterThan(cited * 95 / 100);
  }
}
