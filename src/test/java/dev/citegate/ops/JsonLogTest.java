package dev.citegate.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

class JsonLogTest {
  private final String apiKey = UUID.randomUUID().toString();
  private final Settings settings =
      TestSettings.of("LOG_LEVEL", "debug", "X402_RPC_URL", "http://127.0.0.1:1/v2/" + apiKey);
  private final String requestId = RequestId.fresh();
  private final List<String> lines = new CopyOnWriteArrayList<>();
  private final JsonLog log = JsonLog.install();
  private final Handler serverLog =
      new Handler() {
        @Override
        public void publish(LogRecord record) {
          if (record.getMessage().contains(requestId)) {
            lines.add(record.getMessage());
          }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
      };

  @BeforeEach
  void listen() {
    log.hideSecretsOf(settings);
    log.showFrom(settings.logLevel());
    Logger.getLogger("").addHandler(serverLog);
    RequestId.set(requestId);
  }

  @AfterEach
  void stopListening() {
    RequestId.set(null);
    Logger.getLogger("").removeHandler(serverLog);
    log.close();
  }

  @Test
  void aRecordIsOneLineOfJsonWhateverItsText() {
    Logger.getLogger("dev.citegate.any")
        .log(Level.FINE, "one\n{\"level\":\"error\"}", Map.of("status", 402));

    assertThat(lines).singleElement().asString().doesNotContain("\n");
    JsonNode line = Json.MAPPER.readTree(lines.getFirst());
    assertThat(line.path("level").asString()).isEqualTo("debug");
    assertThat(line.path("message").asString()).isEqualTo("one\n{\"level\":\"error\"}");
    assertThat(line.path("status").intValue()).isEqualTo(402);
  }

  @Test
  void aLibrarysMessagesAndExceptionsLoseWhatIsSecretAndKeepTheRest() {
    String transaction = "0x" + "cd".repeat(32);
    String text =
        String.join(
            " ",
            "https://user:hush@a.example/page?token=hush",
            "/path?hush",
            "Bearer hush",
            settings.access().operatorSecret().value(),
            "0x" + "ab".repeat(65),
            "eyJ4NDAyVmVyc2lvbiI6MiwicGF5bG9hZCI6e319",
            settings.payments().rpcUrl().toString(),
            transaction);

    LoggerFactory.getLogger("org.apache.hc.client5.any")
        .warn(text, new IllegalStateException(new IOException(text)));
    LoggerFactory.getLogger("org.apache.hc.client5.http.wire").debug("wire traffic");

    assertThat(lines)
        .singleElement()
        .asString()
        .contains("a.example/page", transaction, "IOException")
        .doesNotContain(
            "hush", "user:", settings.access().operatorSecret().value(), "abab", "eyJ4", apiKey);
  }
}
