package dev.citegate.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.Site;
import dev.citegate.json.Json;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Server;
import dev.citegate.testing.Surroundings;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The fetcher and cache inside Payara, with the server's own Jersey and EclipseLink. */
@OnPayara
class FetchingIT {
  private final Server server = Server.shared();

  @Test
  void noSpellingOfAListenerOnLoopbackIsReached() throws IOException {
    try (var listener = new Site()) {
      for (String host :
          List.of(
              "127.0.0.1",
              "localhost",
              "2130706433",
              "0x7f.1",
              "0177.0.0.1",
              "[::ffff:127.0.0.1]")) {
        Server.Answer answer =
            ask("Is it there?", "http://" + host + ":" + listener.address().getPort() + "/");

        assertThat(answer.outcome()).as(host).isEqualTo("400 BLOCKED_URL");
        assertThat(answer.body()).as(host).contains("not on the public internet");
      }
      assertThat(listener.calls).isEmpty();
    }
  }

  @Test
  void twoQuestionsShareOneCachedPageUntilTheOperatorDropsIt() {
    String token = UUID.randomUUID().toString();
    String url = Surroundings.shared().sandbox().siteUrl() + "/k40?token=" + token;

    JsonNode first = source("The Acme K40 pump has a five-year warranty.", url);
    JsonNode second = source("Rinse the inlet strainer once a month.", url);
    Server.Answer dropped =
        server.asOperator(
            "DELETE", "/internal/v1/cache?url=" + URLEncoder.encode(url, UTF_8), null);

    assertThat(first.path("from_cache").asBoolean()).isFalse();
    assertThat(first.at("/evidence/0/excerpt").asString()).contains("warranty");
    assertThat(second.path("from_cache").asBoolean()).isTrue();
    assertThat(second.path("retrieved_at")).isEqualTo(first.path("retrieved_at"));
    assertThat(second.at("/evidence/0/excerpt").asString()).contains("strainer");
    assertThat(dropped.json().path("removed").asInt()).isOne();
    assertThat(source("Acme makes pumps.", url).path("from_cache").asBoolean()).isFalse();
    assertThat(server.log()).doesNotContain(token);
  }

  private JsonNode source(String question, String url) {
    Server.Answer answer = ask(question, url);
    assertThat(answer.outcome()).as(answer.body()).isEqualTo("200");
    return answer.json().at("/sources/0");
  }

  private Server.Answer ask(String question, String url) {
    var request = Json.object().put("question", question);
    request.putArray("urls").add(url);
    return server.asOperator("POST", "/internal/v1/evidence", request.toString());
  }
}
