package dev.citegate.model.chat;

import static dev.citegate.model.chat.ChatStandIn.error;
import static dev.citegate.model.chat.ChatStandIn.says;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import dev.citegate.judge.Pages;
import dev.citegate.model.chat.ChatModel.Prompt;
import dev.citegate.model.chat.ChatModel.Reply;
import dev.citegate.model.chat.ChatModel.Usage;
import dev.citegate.model.chat.ChatStandIn.Response;
import dev.citegate.ops.Redactor;
import dev.citegate.testing.TestSettings;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatServerTest {
  private static final Prompt PROMPT =
      new Prompt("Ours", "Theirs", Json.object().put("type", "object"));

  @AutoClose private final ChatStandIn standIn = new ChatStandIn();

  @Test
  void theRequestHoldsOnlyWhatAllServersTake() throws ChatFault {
    standIn.script = call -> says("{}");

    assertThat(ask()).isEqualTo(new Reply("{}", new Usage(900, 100)));
    assertThat(standIn.calls.getFirst().authorization()).isEqualTo("Bearer " + standIn.key);
    assertThat(standIn.calls.getFirst().body())
        .isEqualTo(
            Json.MAPPER.readTree(
                """
                {"model": "stand-in", "max_tokens": 2000, "temperature": 0,
                 "messages": [{"role": "system", "content": "Ours"}, {"role": "user", "content": "Theirs"}],
                 "response_format": {"type": "json_schema", "json_schema": {"name": "reply", "strict": true, "schema": {"type": "object"}}}}"""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/", "/v1", "/v1/", "/v1/chat/completions"})
  void theAddressMayBeGivenAsAnyManualHasIt(String path) throws ChatFault {
    standIn.script = call -> says("{}");

    ask("CHAT_API_URL", standIn.url().replace("/v1", path), "CHAT_API_KEY", "");

    assertThat(standIn.calls.getFirst().path()).isEqualTo("/v1/chat/completions");
    assertThat(standIn.calls.getFirst().authorization()).isNull();
  }

  @Test
  void itNeedsAnAddressAndAModel() {
    assertThat(TestSettings.of("CHAT_MODEL", "some").evidence().chat()).isNull();
    assertThatThrownBy(() -> settings("CHAT_MODEL", "")).hasMessageContaining("CHAT_MODEL");
  }

  @Test
  void parametersThatAModelRefusesAreNotSentAgain() throws ChatFault {
    standIn.script =
        call ->
            call.body().has("max_tokens")
                ? error(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
                : call.body().has("temperature")
                    ? error(400, "Unsupported value: 'temperature' does not support 0")
                    : says("{}");

    try (var server = new ChatServer(settings().evidence().chat())) {
      server.answer(PROMPT, Pages.ampleTime());
      server.answer(PROMPT, Pages.ampleTime());
    }

    assertThat(standIn.calls).hasSize(4);
    assertThat(standIn.calls.getLast().body().path("max_completion_tokens").asInt())
        .isEqualTo(2000);
  }

  @Test
  void aBusyServerIsAskedAgainButNotForEver() throws ChatFault {
    standIn.script = call -> standIn.calls.size() == 1 ? error(429, "Slow down") : says("{}");
    assertThat(ask().text()).isEqualTo("{}");

    standIn.script = call -> error(429, "Slow down", "Retry-After", "0");
    assertThatThrownBy(this::ask).hasMessage("HTTP 429");
    assertThat(standIn.calls).hasSize(2 + 6);
  }

  @Test
  void aWaitPastTheDeadlineIsNotBegun() {
    standIn.script = call -> error(429, "Slow down", "Retry-After", "3600");

    assertThatThrownBy(this::ask).hasMessage("HTTP 429");
    assertThat(standIn.calls).hasSize(1);
  }

  @Test
  void eachFaultIsNamed() {
    standIn.script = call -> new Response(200, "<html>", Map.of());
    assertThatThrownBy(this::ask).hasMessage("not a chat completion");

    standIn.script = call -> error(307, "Moved", "Location", standIn.url() + "/elsewhere");
    assertThatThrownBy(this::ask).hasMessage("HTTP 307");
    assertThat(standIn.calls).hasSize(2);

    standIn.script = call -> ChatStandIn.never();
    assertThatThrownBy(() -> ask("CHAT_TIMEOUT_MS", "200")).hasMessage("no reply in time");
    assertThatThrownBy(() -> ask("CHAT_API_URL", TestSettings.CLOSED_PORT))
        .hasMessage("no connection");
  }

  @Test
  void tokensThatAServerDoesNotCountAreEstimated() throws ChatFault {
    standIn.script =
        call -> new Response(200, "{\"choices\": [{\"message\": {\"content\": null}}]}", Map.of());

    assertThat(ask()).isEqualTo(new Reply("", new Usage(4, 0)));
  }

  @Test
  void theKeyIsInNothingThatCouldBePrinted() {
    standIn.script = call -> error(401, "Wrong key: " + standIn.key);

    ChatFault fault = catchThrowableOfType(ChatFault.class, this::ask);

    assertThat(fault).hasMessage("HTTP 401");
    assertThat(fault.detail()).isEqualTo("Wrong key: [secret]");
    assertThat(settings().toString()).doesNotContain(standIn.key);
    assertThat(new Redactor(settings()).clean("a " + standIn.key)).isEqualTo("a [redacted]");
  }

  private Reply ask(String... overrides) throws ChatFault {
    try (var server = new ChatServer(settings(overrides).evidence().chat())) {
      return server.answer(PROMPT, Pages.ampleTime());
    }
  }

  private Settings settings(String... overrides) {
    return standIn.allSettings(overrides);
  }
}
