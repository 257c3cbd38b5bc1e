package dev.citegate.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.url.WebUrl;
import dev.citegate.json.Json;
import dev.citegate.testing.SharedData;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Google's robots.txt specification tests. Their URLs are matched, never fetched. */
class RobotsConformanceTest {
  @Test
  void theStandardCasesPassButForTheKnownDifferences() {
    List<JsonNode> cases =
        Json.MAPPER
            .readTree(SharedData.require("conformance/robotstxt-cases.json"))
            .valueStream()
            .filter(each -> each.get("type").asString().equals("STANDARD"))
            .toList();
    var differences = new ArrayList<String>();

    for (JsonNode each : cases) {
      // A case with a caveat predates RFC 9309, which allows what it expects to be disallowed.
      boolean expected = each.get("allowed").asBoolean() || each.has("caveat");
      var file =
          RobotsFile.parse(
              Base64.getDecoder().decode(each.get("robotsBase64").asString()),
              RobotsFile.productToken(each.get("userAgent").asString()));
      if (file.allows(WebUrl.parse("http://site.example").resolve(each.get("url").asString()))
          != expected) {
        differences.add(each.get("id").asString());
      }
    }

    assertThat(cases).hasSize(378);
    assertThat(differences)
        .containsExactlyInAnyOrder(
            "correctness/BOM-characters/1/0",
            "correctness/BOM-characters/2/0",
            "stress/369883/0/6",
            "stress/369883/0/7");
  }
}
