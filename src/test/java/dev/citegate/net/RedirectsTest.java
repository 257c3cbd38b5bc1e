package dev.citegate.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.citegate.json.Json;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No socket is opened here. */
class RedirectsTest {
  private static final URI FROM = URI.create("https://pay.example/facilitator/verify");

  @ParameterizedTest
  @CsvSource({
    "https://www.pay.example/verify, https://www.pay.example/verify, false",
    "//other.example/verify, https://other.example/verify, false",
    "https://pay.example:8443/verify, https://pay.example:8443/verify, false",
    "https://PAY.example:443/verify, https://PAY.example:443/verify, true",
    "/v2/verify, https://pay.example/v2/verify, true"
  })
  void credentialsStayWithTheirOrigin(String location, URI expected, boolean sameOrigin)
      throws IOException {
    assertThat(target(location)).isEqualTo(expected);
    assertThat(Redirects.isSameOrigin(FROM, expected)).isEqualTo(sameOrigin);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://pay.example/verify",
        "HTTP://pay.example/verify",
        "file:///verify",
        "https:verify",
        "https://user@pay.example/",
        "https://pay.example/a b"
      })
  void httpsLeadsOnlyToPlainHttps(String location) {
    assertThatIOException().isThrownBy(() -> target(location));
  }

  private static URI target(String location) throws IOException {
    return Redirects.target(
        FROM, new ServiceClient.JsonReply(308, Map.of("location", location), Json.object()));
  }
}
