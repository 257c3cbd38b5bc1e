package dev.citegate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.bench.verdicts.Result;
import dev.citegate.fetch.Site;
import dev.citegate.json.Json;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class McpCommandTest extends Workspace {
  private static final String CALL =
      """
      {"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"check_answer","arguments":{"answer":"%s"}}}
      """;

  @Test
  void eachLineIsAnsweredWhateverCameBeforeIt() {
    String input =
        "nonsense\n\n[]\n{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}\n"
            + CALL.formatted(1, FALSE);

    Result result = run(input, new ByteArrayOutputStream(), "mcp");

    assertThat(result.status()).isZero();
    List<JsonNode> replies = result.out().lines().map(Json.MAPPER::readTree).toList();
    assertThat(replies)
        .map(reply -> reply.at("/error/code").asInt(0))
        .containsExactly(-32700, -32600, 0);
    assertThat(replies.getLast().at("/result/structuredContent/summary/contradicted").asInt())
        .isOne();
  }

  @Test
  void aCancelledCallIsNotAnswered() {
    site.on(
        "/tern",
        call -> {
          Site.pause(500);
          Site.text(TERN).answer(call);
        });
    String cancel =
        "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/cancelled\",\"params\":{\"requestId\":1}}\n";
    assertThat(run(CALL.formatted(1, FALSE) + cancel, new ByteArrayOutputStream(), "mcp").out())
        .isEmpty();
  }

  @Test
  void itReadsNoFile() {
    save("notes.md", "The Tern was built in 1998.");
    String input =
        CALL.formatted(1, "The Tern was built in 1989 ([notes](./notes.md)).")
            + CALL.formatted(
                2,
                "The Tern was built in 1989 [1].\",\"sources\":[\"./notes.md\"],\"detail\":\"full");
    assertThat(run(input, new ByteArrayOutputStream(), "mcp").out())
        .hasLineCount(2)
        .doesNotContain("1998", "\"isError\":false");
  }
}
