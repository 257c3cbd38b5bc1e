package dev.citegate.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.draft.Drafts;
import dev.citegate.json.Json;
import dev.citegate.report.AnswerRequest;
import dev.citegate.testing.Programs;
import dev.citegate.testing.Script;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One answer, in the shape of each API's reply. The requests are parsed, and nothing is fetched.
 */
class ModelApiExampleTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        {"output": [{"type": "web_search_call"}, {"type": "message", "content": [{"type": "output_text",
          "text": "\\ud83d\\ude00\\ud83d\\ude00\\ud83d\\ude00 Hi.\\n\\nIt sank. ([a.example](URL_A)) It rose. ([b.example](URL_B))", "annotations": []}]}]}""",
        """
        {"content": [{"type": "text", "text": "\\ud83d\\ude00\\ud83d\\ude00\\ud83d\\ude00 Hi. ", "citations": null}, {"type": "server_tool_use"},
          {"type": "text", "text": "It sank", "citations": [{"url": "URL_A", "cited_text": "It sa..."}]},
          {"type": "text", "text": ". "}, {"type": "text", "text": "It rose.", "citations": [{"url": "URL_B"}]},
          {"type": "text", "text": " Bye."}]}""",
        """
        {"choices": [{"message": {"content": "Hi.\\n\\nIt sank[1]. It rose[2]."}}],
         "search_results": [{"url": "URL_A", "title": "A", "date": null, "snippet": "…"}, {"url": "URL_B"}]}""",
        """
        {"message": {"content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "\\ud83d\\ude00\\ud83d\\ude00\\ud83d\\ude00 Hi. It sank. It rose."}],
          "citations": [
            {"start": 0, "end": 2, "type": "THINKING_CONTENT", "sources": []},
            {"start": 11, "end": 15, "sources": [{"document": {"id": "doc:0", "url": "URL_A", "text": "It sank."}}]},
            {"start": 20, "end": 24, "content_index": 1, "sources": [{"tool_output": {"url": "URL_B", "rose": true}}]}]}}"""
      })
  void eachReplyBecomesARequestThatCitesTheSame(String reply) {
    String request =
        Script.run(
                Map.of("REPLY", Drafts.written(reply), "NODE", Programs.require("node").toString()),
                "sh",
                "-c",
                "printf %s \"$REPLY\" | \"$NODE\" ../../docs/examples/from-model-api.mjs")
            .succeeded();

    assertThat(Drafts.cited(AnswerRequest.parse(Json.MAPPER.readTree(request)).toCheck().draft()))
        .isEqualTo("It sank. {mark a} / It rose. {mark b}");
  }
}
