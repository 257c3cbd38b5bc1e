package dev.citegate.fetch.url;

import static dev.citegate.error.ErrorCode.BLOCKED_URL;
import static dev.citegate.error.ErrorCode.INVALID_URL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.testing.TestSettings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UrlPolicyTest {
  private Settings settings = TestSettings.of();
  private final UrlPolicy policy = new UrlPolicy(() -> settings, List::of);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "intranet",
        "localhost",
        "LocalHost",
        "ⓛocalhost",
        "%6cocalhost",
        "ip6-loopback",
        "localhost.localdomain",
        "localhost6.localdomain6",
        "app.localhost",
        "printer.local",
        "metadata.google.internal",
        "metadata.goog",
        "nas.lan",
        "home.arpa",
        "router.home.arpa",
        "a.test",
        "a.invalid",
        "a.onion"
      })
  void aLocalNameIsBlockedWhateverItsCaseOrTrailingDots(String name) {
    for (String dots : List.of("", ".", "..", "。")) {
      assertThat(refusal("http://" + name + dots + "/")).isEqualTo(BLOCKED_URL);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://example.com./", "https://localhost.example.com/", "https://local.gov.uk/",
            "https://a.contest/",
        "https://notmetadata.goog/", "https://my_blog.example.com/", "https://-a-.example.com/",
            "https://例え.jp/",
        "https://1.2.3.4.example.com/", "https://example.com:80/@me", "https://@example.com/",
            "http://8.8.8.8/",
        "http://[2606:2800::1]/"
      })
  void anOrdinaryUrlPasses(String url) {
    assertDoesNotThrow(() -> policy.check(WebUrl.parse(url)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://me@example.com/", "https://:secret@example.com/",
            "https://good.example@evil.example/",
        "http://example.com:22/", "http://example.com:0/", "http://8.8.8.8:8080/"
      })
  void credentialsAndOtherPortsAreBlocked(String url) {
    assertThat(refusal(url)).isEqualTo(BLOCKED_URL);
  }

  @Test
  void aNameThatDnsCannotHoldIsInvalid() {
    for (String name :
        List.of(
            "a..example",
            "127.0.0.1..",
            "{a}.example",
            "a".repeat(64) + ".example",
            "a.".repeat(4000) + "example")) {
      assertThat(refusal("http://" + name + "/")).isEqualTo(INVALID_URL);
    }
  }

  @Test
  void aSandboxOpensExactlyItsOrigins() {
    settings = TestSettings.of("APP_ENV", "sandbox", "FETCH_SANDBOX_ORIGINS", "127.0.0.1:9100");

    assertDoesNotThrow(() -> policy.check(WebUrl.parse("http://127.0.0.1:9100/")));
    for (String authority :
        List.of(
            "127.0.0.1:9101",
            "127.0.0.1",
            "127.0.0.2:9100",
            "localhost:9100",
            "[::1]:9100",
            "[::ffff:127.0.0.1]:9100",
            "example.com:9100",
            "me@127.0.0.1:9100")) {
      assertThat(refusal("http://" + authority + "/")).as(authority).isEqualTo(BLOCKED_URL);
    }
  }

  private ErrorCode refusal(String url) {
    return assertThrows(Failure.class, () -> policy.check(WebUrl.parse(url))).code();
  }
}
