package dev.citegate.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.citegate.testing.TestSettings;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.web3j.crypto.Keys;

class SettingsTest {
  private static final Map<String, String> REQUIRED =
      Map.of(
          "BACKEND_AUTH_SECRET",
          "sixteen-letters!",
          "DB_URL",
          "jdbc:postgresql://127.0.0.1:1/none");

  /** A row of the manual's tables: a name, and its default if that is a literal value. */
  private static final Pattern ROW =
      Pattern.compile("(?m)^[|] `([A-Z0-9_]+)` [|] (?:`([^`]+)` [|])?");

  @Test
  void lookUpsAreOnUnlessTurnedOffAndASandboxHasOnlyThoseThatItNames() {
    assertThat(TestSettings.of("LOOKUPS", "").lookups().urls())
        .containsOnlyKeys(LookupService.values());
    assertThat(TestSettings.of("LOOKUPS", "off").lookups().urls()).isEmpty();
    assertThat(
            TestSettings.of(
                    "LOOKUPS", "", "APP_ENV", "sandbox", "ARCHIVE_URL", TestSettings.CLOSED_PORT)
                .lookups()
                .urls())
        .containsOnlyKeys(LookupService.ARCHIVE);
  }

  @Test
  void theManualHasEverySettingWithItsTrueDefault() throws IOException {
    var documented = new HashMap<String, String>();
    ROW.matcher(Files.readString(Path.of("docs/settings.md")))
        .results()
        .forEach(row -> documented.put(row.group(1), row.group(2)));
    var read = new TreeSet<String>();
    Settings defaults =
        Settings.from(
            name -> {
              read.add(name);
              return REQUIRED.get(name);
            });

    assertThat(documented.keySet()).containsAll(read);
    assertThat(read).containsAll(LiveSettings.READ_ONCE);
    assertThat(documented.keySet().stream().filter(name -> !read.contains(name)))
        .as("the launcher's own")
        .containsOnly("BACKEND_HOST", "DATA_DIR", "JAVA_OPTS");
    assertThat(Settings.from(name -> REQUIRED.getOrDefault(name, documented.get(name))))
        .isEqualTo(defaults);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      BACKEND_AUTH_SECRET   | BACKEND_AUTH_SECRET=
      BACKEND_AUTH_SECRET   | BACKEND_AUTH_SECRET=fifteen-letters
      EDGE_AUTH_SECRET      | EDGE_AUTH_SECRET=sixteen-letters! PUBLIC_URL=https://a.example
      PUBLIC_URL            | EDGE_AUTH_SECRET=another-long-secret
      PUBLIC_URL            | PUBLIC_URL=a.example
      DB_URL                | DB_URL=postgres://host/db
      SANDBOX_LEASE_SECONDS | SANDBOX_LEASE_SECONDS=5
      SANDBOX_LEASE_SECONDS | SANDBOX_LEASE_SECONDS=1 APP_ENV=sandbox
      SANDBOX_BODY_SECONDS  | SANDBOX_BODY_SECONDS=16 APP_ENV=sandbox
      DB_JNDI               | DB_JNDI=jdbc/citegate
      X402_NETWORK          | X402_NETWORK=eip155:1
      X402_FACILITATOR_URL  | X402_NETWORK=eip155:8453
      X402_RECIPIENT        | X402_RECIPIENT=0x0000000000000000000000000000000000000000
      X402_RECIPIENT        | X402_RECIPIENT=0x036CbD53842c5426634e7929541eC2318f3dCF7e
      X402_PRICE_USD        | X402_PRICE_USD=0,01
      X402_PRICE_USD        | X402_PRICE_USD=0.0000001
      X402_PRICE_USD        | X402_PRICE_USD=0
      CDP_API_KEY_ID        | CDP_API_KEY_SECRET=alone
      MAX_URLS_PER_REQUEST  | MAX_URLS_PER_REQUEST=26
      JOB_TIMEOUT_MS        | JOB_TIMEOUT_MS=20s
      CACHE_ENABLED         | CACHE_ENABLED=maybe
      FETCH_DENY_CIDRS      | FETCH_DENY_CIDRS=10/8
      FETCH_SANDBOX_ORIGINS | FETCH_SANDBOX_ORIGINS=127.0.0.1:9000
      FETCH_SANDBOX_ORIGINS | FETCH_SANDBOX_ORIGINS=192.0.2.1:9000 APP_ENV=sandbox
      APP_ENV               | APP_ENV=sandbox X402_NETWORK=eip155:8453 X402_FACILITATOR_URL=http://127.0.0.1:1 X402_RPC_URL=http://127.0.0.1:1
      """)
  void aBadSettingIsNamed(String name, String assignments) {
    Map<String, String> values = TestSettings.with(REQUIRED, assignments.split("[ =]", -1));

    assertThatThrownBy(() -> Settings.from(values::get))
        .isInstanceOf(InvalidSettingException.class)
        .hasMessageStartingWith("Bad setting: " + name + " ");
  }

  @Test
  void valuesAsPeopleTypeThemMeanTheSame() {
    Settings settings =
        TestSettings.of(
            "X402_PRICE_USD",
            " $.020\r",
            "ROBOTS_POLICY",
            "Warn",
            "ALLOWED_PORTS",
            "80, 443,",
            "PUBLIC_URL",
            "https://a.example/",
            "MAX_REDIRECTS",
            "");

    assertThat(settings.prices().evidence()).isEqualTo(new BigDecimal("0.02"));
    assertThat(settings.fetch().robotsPolicy()).isEqualTo(Settings.RobotsPolicy.WARN);
    assertThat(settings.fetch().allowedPorts()).isEqualTo(Set.of(80, 443));
    assertThat(settings.fetch().userAgent()).endsWith(" (+https://a.example)");
    assertThat(settings.fetch().maxRedirects()).isEqualTo(10);
  }

  @Test
  void aMistypedRecipientFailsItsChecksum() {
    String address = Keys.toChecksumAddress("0x" + "abcdef0123".repeat(4));

    assertThat(TestSettings.of("X402_RECIPIENT", address).payments().recipient())
        .isEqualTo(address);
    assertThatThrownBy(() -> TestSettings.of("X402_RECIPIENT", address.replaceFirst("1", "7")))
        .hasMessageContaining("checksum");
  }

  @Test
  void aChangeTakesEffectABadOneKeepsTheLastGoodValueAndSecretsStay() {
    Map<String, String> source = TestSettings.environment();
    var settings = new LiveSettings(source::get, new File("absent"));
    Secret secret = settings.get().access().operatorSecret();

    source.put("X402_PRICE_USD", "0.03");
    settings.refresh();
    source.putAll(
        Map.of(
            "X402_PRICE_USD",
            "free",
            "MAX_REDIRECTS",
            "2",
            "BACKEND_AUTH_SECRET",
            "a-new-and-long-secret"));
    settings.refresh();

    assertThat(settings.get().prices().evidence()).isEqualTo(new BigDecimal("0.03"));
    assertThat(settings.get().fetch().maxRedirects()).isEqualTo(2);
    assertThat(settings.get().access().operatorSecret()).isEqualTo(secret);
    assertThat(settings.get().toString()).doesNotContain(secret.value());
  }

  @Test
  void aChangeThatIsNotInForceIsAProblemUntilItIsUndone() {
    Map<String, String> source = TestSettings.environment();
    var settings = new LiveSettings(source::get, new File("absent"));
    Map<String, String> before = Map.copyOf(source);
    source.putAll(
        Map.of(
            "X402_PRICE_USD",
            "0,02",
            "REASONER",
            "model",
            "X402_NETWORK",
            "base",
            "APP_ENV",
            "production"));

    settings.refresh();

    assertThat(settings.problems())
        .extracting(
            SettingProblem::invalid, problem -> problem.message().replaceAll(" (must|was) .*", ""))
        .containsExactly(
            tuple(false, "REASONER"),
            tuple(true, "Bad setting: X402_NETWORK"),
            tuple(true, "Bad setting: X402_PRICE_USD"));
    source.clear();
    source.putAll(before);
    settings.refresh();
    assertThat(settings.problems()).isEmpty();
  }

  @Test
  void settingsThatAreValidOnlyTogetherAwaitARestart() {
    Map<String, String> source = TestSettings.environment();
    var settings = new LiveSettings(source::get, new File("absent"));
    source.putAll(
        Map.of("CDP_API_KEY_ID", "id", "CDP_API_KEY_SECRET", TestSettings.newCdpSecret()));

    settings.refresh();

    assertThat(settings.problems())
        .extracting(SettingProblem::invalid)
        .containsExactly(false, false);
  }
}
