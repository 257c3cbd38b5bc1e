package dev.citegate.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.model.chat.ChatStandIn;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.Programs;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.TestPostgres;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./run doctor} gives one line for each check, and says what to do. */
class DoctorIT {
  @AutoClose private final ChatStandIn chat = new ChatStandIn();
  @TempDir Path folder;

  private final FaultyProxy facilitator = new FaultyProxy(Sandbox.shared().facilitatorUrl());
  private final FaultyProxy rpc = new FaultyProxy(Sandbox.shared().rpcUrl());
  private final FaultyProxy site = new FaultyProxy(TestSettings.CLOSED_PORT);

  @AfterEach
  void close() {
    facilitator.close();
    rpc.close();
    site.close();
  }

  @Test
  void aSoundSetUpPasses() {
    site.inject(
        call -> call.reply(200, "{\"status\": \"ok\", \"service\": \"citegate\"}"), "/health");

    chat.script = call -> ChatStandIn.says(ChatStandIn.opinion("supported", List.of(1)));

    String output =
        doctor(
                "CHAT_API_URL",
                chat.url(),
                "CHAT_MODEL",
                "stand-in",
                "DB_URL",
                TestPostgres.newDatabaseUrl(),
                "PUBLIC_URL",
                site.url(),
                "FETCH_CONTACT_EMAIL",
                "ops@example.org")
            .requireSuccess();

    assertLines(
        output,
        "ok +settings .*Base Sepolia.*",
        "ok +database .*can be written.*",
        "ok +models .*",
        "ok +chat model +stand-in at .* judged a claim in .* 1000 tokens.",
        "ok +contact .*ops@example.org.*",
        "ok +look-ups +They are off.",
        "ok +facilitator .*",
        "ok +chain .*",
        "ok +clock .*",
        "warn +public URL +Citegate answers .* no TLS.*");
  }

  @Test
  void eachFaultIsNamedWithItsCureAndNoSecret() {
    String secret = TestSettings.newCdpSecret();
    facilitator.inject(call -> call.reply(401, "Unauthorized"));
    rpc.inject(call -> call.reply(200, "{\"result\": \"0x1\"}"), "eth_chainId");
    site.inject(call -> call.reply(200, "<html>"));
    chat.script = call -> ChatStandIn.error(401, "Wrong key " + chat.key);

    Programs.Result result =
        doctor(
            "CHAT_API_URL",
            chat.url(),
            "CHAT_MODEL",
            "stand-in",
            "CHAT_API_KEY",
            chat.key,
            "DB_URL",
            "jdbc:postgresql://127.0.0.1:1/none?password=hunter2",
            "CDP_API_KEY_ID",
            "a-key",
            "CDP_API_KEY_SECRET",
            secret,
            "PUBLIC_URL",
            site.url());

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.output() + result.errors()).doesNotContain("hunter2", secret, chat.key);
    assertThat(facilitator.calls("/supported").getFirst().header("Authorization"))
        .startsWith("Bearer ");
    assertLines(
        result.output(),
        "ok +settings .*",
        "fail +database .*correct DB_URL.*",
        "ok +models .*",
        "warn +chat model .*HTTP 401.*CHAT_API_KEY.*Wrong key.*",
        "warn +contact .*Set FETCH_CONTACT_EMAIL.*",
        "ok +look-ups +They are off.",
        "fail +facilitator .*CDP_API_KEY_ID.*",
        "fail +chain .*chain 1, not 84532.*X402_RPC_URL.*",
        "warn +clock .*",
        "fail +public URL .*not as Citegate.*");
  }

  @Test
  void beforeTheFirstStartItDownloadsAndStoresNothing() throws IOException {
    Path models = Files.createDirectory(folder.resolve("models"));
    rpc.inject(
        call ->
            call.reply(
                200,
                call.forward()
                    .body()
                    .replaceAll("\"timestamp\":\"\\w+\"", "\"timestamp\":\"0x1\"")),
        "eth_getBlockByNumber");

    Programs.Result result =
        doctor(
            "DB_URL",
            "",
            "X402_RECIPIENT",
            "",
            "REASONER",
            "model",
            "MODEL_DIR",
            models.toString(),
            "MODEL_HUB_URL",
            site.url());

    assertLines(
        result.output(),
        "warn +settings .*X402_RECIPIENT.*",
        "ok +database +The embedded one .*",
        "warn +models .*missing.*MODEL_DIR.*",
        "ok +chat model +None is set.*",
        "warn +contact .*",
        "ok +look-ups +They are off.",
        "ok +facilitator .*",
        "ok +chain .*",
        "fail +clock .*ahead of the latest block.*NTP.*",
        "warn +public URL .*Set PUBLIC_URL.*");
    assertThat(site.calls()).isEmpty();
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @Test
  void aBadSettingIsTheOnlyLine() {
    Programs.Result result = doctor("X402_PRICE_USD", "a cent");

    assertThat(result.status()).isEqualTo(1);
    assertLines(result.output(), "fail +settings .*X402_PRICE_USD.*");
  }

  private Programs.Result doctor(String... overrides) {
    Map<String, String> settings =
        TestSettings.environment(
            "X402_RECIPIENT", Sandbox.newKey().getAddress(),
            "X402_FACILITATOR_URL", facilitator.url(),
            "X402_RPC_URL", rpc.url(),
            "DATA_DIR", folder.resolve("data").toString());
    return Programs.finish(
        Programs.builder(
            TestSettings.with(settings, overrides), "bash", "target/home/run", "doctor"));
  }

  private static void assertLines(String output, String... patterns) {
    assertThat(output).matches(String.join("\n", patterns) + "\n");
  }
}
