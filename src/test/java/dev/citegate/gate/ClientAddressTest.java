package dev.citegate.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # peer          | forwarded                | edge  | key
      192.0.2.1       | 198.51.100.7             | false | 192.0.2.1
      192.0.2.1       | 198.51.100.7             | true  | 198.51.100.7
      127.0.0.1       | 198.51.100.7             | false | 198.51.100.7
      0:0:0:0:0:0:0:1 | 203.0.113.9,198.51.100.7 | false | 198.51.100.7
      127.0.0.1       | 198.51.100.7:5123        | false | 198.51.100.7
      127.0.0.1       | ::ffff:198.51.100.7      | false | 198.51.100.7
      127.0.0.1       | [2001:db8:1:2:3::4]:443  | false | 2001:db8:1:2::/64
      2001:DB8:1:2::9 | x                        | false | 2001:db8:1:2::/64
      127.0.0.1       | client.example           | false | 127.0.0.1
      127.0.0.1       | 198.51.100.*             | false | 127.0.0.1
      127.0.0.1       | 198.51.100.7,            | false | 127.0.0.1
      """)
  void theHeaderIsBelievedOnlyFromAProxyAndOnlyItsLastEntry(
      String peer, String forwarded, boolean edge, String key) {
    assertThat(ClientAddress.key(peer, List.of("203.0.113.1", forwarded), edge)).isEqualTo(key);
  }
}
