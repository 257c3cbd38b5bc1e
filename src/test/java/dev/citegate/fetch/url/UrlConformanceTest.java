package dev.citegate.fetch.url;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.testing.SharedData;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The http and https cases of web-platform-tests. They are parsed, never fetched. */
class UrlConformanceTest {
  private static final String REFUSED = "refused";

  @Test
  void everyUrlIsReadAsABrowserReadsIt() {
    JsonNode cases = Json.MAPPER.readTree(SharedData.require("conformance/urltestdata-http.json"));
    var differences = new ArrayList<String>();

    for (JsonNode each : cases) {
      if (!ours(each).equals(browsers(each))) {
        differences.add(each.get("input") + ": " + ours(each) + ", not " + browsers(each));
      }
    }

    assertThat(cases).hasSize(445);
    assertThat(differences).isEmpty();
  }

  private static String ours(JsonNode each) {
    String input = each.get("input").asString();
    String base = each.path("base").asString("");
    // A redirect only ever starts from a web page. Any other base leaves an absolute URL as it is.
    WebUrl from = base.startsWith("http") ? WebUrl.parse(base) : null;
    try {
      WebUrl url = from == null ? WebUrl.parse(input) : from.resolve(input);
      return url.href() + (url.hadCredentials() ? " with credentials" : "");
    } catch (Failure e) {
      return REFUSED;
    }
  }

  private static String browsers(JsonNode each) {
    if (each.has("failure")) {
      return REFUSED;
    }
    String sent =
        each.get("href").asString().split("#", 2)[0].replaceFirst("^(https?://)[^/]*@", "$1");
    boolean credentials =
        !(each.get("username").asString() + each.get("password").asString()).isEmpty();
    return sent + (credentials ? " with credentials" : "");
  }
}
