package dev.citegate.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginsTest {
  @ParameterizedTest
  @CsvSource({
    "https://cite.example,           https://cite.example,          true",
    "https://cite.example,           https://Cite.Example:443/api,  true",
    "http://cite.example:8080,       http://cite.example:8080,      true",
    "http://localhost:6274,          https://cite.example,          true",
    "http://127.0.0.1,               https://cite.example,          true",
    "http://[::1]:3000,              https://cite.example,          true",
    "http://cite.example,            https://cite.example,          false",
    "https://cite.example:8443,      https://cite.example,          false",
    "https://cite.example.a.example, https://cite.example,          false",
    "http://localhost.a.example,     https://cite.example,          false",
    "http://127.0.0.1.a.example,     https://cite.example,          false",
    "null,                           https://cite.example,          false",
    "'',                             https://cite.example,          false"
  })
  void onlyOurOwnPagesAndLocalOnesMayCall(String origin, String publicUrl, boolean allowed) {
    assertThat(Origins.allowed(origin, publicUrl)).isEqualTo(allowed);
  }
}
