package dev.citegate.cli.check;

import static dev.citegate.model.chat.ChatStandIn.opinion;
import static dev.citegate.model.chat.ChatStandIn.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.cli.Workspace;
import dev.citegate.model.chat.ChatStandIn;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ChatCommandTest extends Workspace {
  private static final String DRAFT = "The Tern dates from 1989 URL/tern.";

  @AutoClose private final ChatStandIn chat = new ChatStandIn();

  @Test
  void aVerdictIsKeptOnlyOnceTheChatModelHasAnsweredAndOnlyForThatModel() {
    assertThat(checkDraft(DRAFT).out()).doesNotContain("chat model");

    environment.putAll(chat.settings());
    assertThat(checkDraft(DRAFT).out()).contains("its server failed (HTTP 500)");

    chat.script =
        call ->
            says(
                opinion("contradicted", List.of(1), "1989")
                    .put("correction", "The Tern was built in 1998."));
    Result answered = checkDraft(DRAFT);
    assertThat(answered.status()).isEqualTo(1);
    assertThat(answered.out() + answered.err())
        .contains(
            "The chat model judged this.",
            "would support: “The Tern was built in 1998.”",
            "1 by the chat model")
        .doesNotContain("failed (", chat.key);

    assertThat(checkDraft(DRAFT).out()).isEqualTo(answered.out());
    assertThat(checkDraft(DRAFT + "\n\n" + TRUE).out()).contains("would support");
    assertThat(chat.calls).hasSize(2);

    environment.put("CHAT_MODEL", "another");
    checkDraft(DRAFT);
    assertThat(chat.calls).hasSize(3);
  }
}
