package dev.citegate.fetch.url;

import static dev.citegate.fetch.FakeInternet.address;
import static dev.citegate.fetch.url.AddressClass.DENIED_BY_OPERATOR;
import static dev.citegate.fetch.url.AddressClass.PUBLIC;
import static dev.citegate.fetch.url.AddressClass.THIS_HOST;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.SharedData;
import dev.citegate.testing.TestSettings;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here can open a socket: addresses are only parsed and classified. */
class AddressClassTest {
  private static final Pattern CSV_CELL =
      Pattern.compile("(\"(?:[^\"]|\"\")*\"|[^,\r\n]*)(?:,|\r?\n|$)");
  private static final int IANA_COLUMNS = 10;
  private static final int GLOBALLY_REACHABLE = 8;

  private record Row(IPAddress block, boolean global) {}

  @ParameterizedTest
  @CsvSource({
    "0.0.0.0/8, LOOPBACK, , 1.0.0.0",
    "10.0.0.0/8, PRIVATE, 9.255.255.255, 11.0.0.0",
    "100.64.0.0/10, PRIVATE, 100.63.255.255, 100.128.0.0",
    "127.0.0.0/8, LOOPBACK, 126.255.255.255, 128.0.0.0",
    "168.63.129.16/32, LINK_LOCAL, 168.63.129.15, 168.63.129.17",
    "169.254.0.0/16, LINK_LOCAL, 169.253.255.255, 169.255.0.0",
    "172.16.0.0/12, PRIVATE, 172.15.255.255, 172.32.0.0",
    "192.0.0.0/24, RESERVED, 191.255.255.255, 192.0.1.0",
    "192.0.2.0/24, RESERVED, 192.0.1.255, 192.0.3.0",
    "192.88.99.0/24, RESERVED, 192.88.98.255, 192.88.100.0",
    "192.168.0.0/16, PRIVATE, 192.167.255.255, 192.169.0.0",
    "198.18.0.0/15, RESERVED, 198.17.255.255, 198.20.0.0",
    "198.51.100.0/24, RESERVED, 198.51.99.255, 198.51.101.0",
    "203.0.113.0/24, RESERVED, 203.0.112.255, 203.0.114.0",
    "224.0.0.0/4, MULTICAST, 223.255.255.255, ",
    "240.0.0.0/4, RESERVED, , ",
    "::/127, LOOPBACK, , ",
    "::ffff:0:0:0/96, RESERVED, , ",
    "64:ff9b:1::/48, RESERVED, , ",
    "1000::/4, RESERVED, , 2000::",
    "2001::/23, RESERVED, 2000:ffff::, 2001:200::",
    "2001:db8::/32, RESERVED, 2001:db7:ffff::, 2001:db9::",
    "3fff::/20, RESERVED, 3ffe:ffff::, 3fff:1000::",
    "4000::/2, RESERVED, 3fff:ffff::, ",
    "fc00::/7, PRIVATE, , ",
    "fe80::/10, LINK_LOCAL, , ",
    "fec0::/10, RESERVED, , ",
    "ff00::/8, MULTICAST, , "
  })
  void aRangeIsBlockedToItsEdgesAndNoFurther(
      String range, AddressClass kind, String below, String above) {
    assertThat(classify(block(range).getLower())).isEqualTo(kind);
    assertThat(classify(block(range).getUpper())).isEqualTo(kind);
    for (String neighbour : new String[] {below, above}) {
      if (neighbour != null) {
        assertThat(classify(address(neighbour))).as(neighbour).isEqualTo(PUBLIC);
      }
    }
  }

  @Test
  void everyRowOfTheIanaRegistriesIsHonouredInsideAndJustOutside() throws IOException {
    var rows = new ArrayList<>(registry("ipv4"));
    rows.addAll(registry("ipv6"));

    assertThat(rows).as("50 rows, of which one has two blocks").hasSize(51);
    for (Row row : rows) {
      IPAddress first = row.block().getLower().withoutPrefixLength();
      IPAddress last = row.block().getUpper().withoutPrefixLength();
      for (IPAddress probe :
          List.of(
              first,
              last,
              first.isZero() ? first : first.increment(-1),
              last.isMax() ? last : last.increment(1))) {
        assertThat(classify(probe) == PUBLIC)
            .as("%s near %s", probe, row)
            .isEqualTo(isWebHost(probe, rows));
      }
    }
  }

  @Property(tries = 400, seed = "4")
  void everySpellingAndEmbeddingGetsTheAnswerOfItsAddress(@ForAll("addresses") int bits)
      throws UnknownHostException {
    byte[] bytes = ByteBuffer.allocate(4).putInt(bits).array();
    InetAddress plain = InetAddress.getByAddress(bytes);
    String dotted = plain.getHostAddress();
    int a = bits >>> 24;
    int b = (bits >>> 16) & 255;
    int c = (bits >>> 8) & 255;
    int d = bits & 255;
    String groups = "%x:%x".formatted(bits >>> 16, bits & 0xFFFF);

    for (String host :
        List.of(
            dotted + ".",
            Integer.toUnsignedString(bits),
            "0X%X".formatted(bits),
            "000%o".formatted(bits),
            "0%o.0%o.0%o.0%o".formatted(a, b, c, d),
            "0x%x.%d.0%o.0x00%x".formatted(a, b, c, d),
            a + "." + (bits & 0xFFFFFF),
            a + "." + b + "." + (bits & 0xFFFF),
            dotted.chars().mapToObj("%%%02x"::formatted).collect(joining()),
            dotted.chars().mapToObj(each -> Character.toString(each + 0xFEE0)).collect(joining()),
            dotted.replace(".", "。\u00AD\t"),
            "[::ffff:" + dotted + "]",
            "[0:0:0:0:0:FFFF:" + groups + "]",
            "[::" + dotted + "]",
            "[64:ff9b::" + groups + "]",
            "[2002:" + groups + "::808:808]")) {
      InetAddress parsed = WebUrl.parse("http://" + host + "/").literalAddress();
      assertThat(classify(parsed)).as(host).isEqualTo(classify(plain));
      if (classify(plain) == PUBLIC) {
        assertThat(AddressClass.of(parsed, List.of(plain), List.of()))
            .as(host)
            .isEqualTo(THIS_HOST);
        assertThat(AddressClass.of(parsed, List.of(), List.of(block(dotted))))
            .as(host)
            .isEqualTo(DENIED_BY_OPERATOR);
      }
    }
  }

  @Provide
  Arbitrary<Integer> addresses() {
    Arbitrary<Integer> starts =
        Arbitraries.oneOf(
            Arbitraries.of(0, 0x0A00, 0x6440, 0x7F00, 0xA9FE, 0xAC10, 0xC0A8, 0xC612, 0xE000),
            Arbitraries.integers().between(0, 0xFFFF));
    return Combinators.combine(starts, Arbitraries.integers().between(0, 0xFFFF))
        .as((high, low) -> (high << 16) | low);
  }

  @Test
  void aResolversMappedOrZonedAnswerIsSeenThrough() throws UnknownHostException {
    byte[] mapped = block("::ffff:10.0.0.1").getBytes();
    byte[] global = block("2606:2800::1").getBytes();

    assertThat(classify(Inet6Address.getByAddress(null, mapped, 0)))
        .isEqualTo(AddressClass.PRIVATE);
    assertThat(classify(Inet6Address.getByAddress(null, global, 2))).isNotEqualTo(PUBLIC);
  }

  @ParameterizedTest
  @CsvSource({
    "93.184.216.77/24, 93.184.216.1, 93.184.217.0",
    "::ffff:93.184.216.0/120, 93.184.216.1, 93.184.217.0",
    "2606:2800::/32, 2606:2800:ffff::1, 2606:2801::",
    "2002::/16, 2002:808:808::, 8.8.8.8",
    "::/0, 2606:2800::1, 8.8.8.8",
    "0.0.0.0/0, 8.8.8.8, 2606:2800::1"
  })
  void anOperatorsRangeIsDeniedHoweverItIsWritten(String range, String inside, String outside) {
    List<IPAddress> denied = TestSettings.of("FETCH_DENY_CIDRS", range).fetch().deniedRanges();

    assertThat(AddressClass.of(address(inside), List.of(), denied)).isEqualTo(DENIED_BY_OPERATOR);
    assertThat(AddressClass.of(address(outside), List.of(), denied)).isEqualTo(PUBLIC);
  }

  /** The registry's own answer, by its most specific row, with our stated departures from it. */
  private static boolean isWebHost(IPAddress address, List<Row> rows) {
    if (inAny(address, "::ffff:0:0/96", "::/96", "64:ff9b::/96")) {
      return isWebHost(address.toIPv6().getEmbeddedIPv4Address(), rows);
    }
    if (inAny(address, "2002::/16")) {
      return isWebHost(address.toIPv6().get6To4IPv4Address(), rows);
    }
    if (inAny(address, "224.0.0.0/4", "192.0.0.0/24", "2001::/23")
        || (address.isIPv6() && !inAny(address, "2000::/3"))) {
      return false;
    }
    return rows.stream()
        .filter(row -> row.block().contains(address))
        .min(Comparator.comparing(row -> row.block().getCount()))
        .map(Row::global)
        .orElse(true);
  }

  private static List<Row> registry(String family) throws IOException {
    String csv =
        Files.readString(
            SharedData.require("conformance/iana/iana-" + family + "-special-registry-1.csv"));
    List<String> cells = CSV_CELL.matcher(csv).results().map(cell -> cell.group(1)).toList();
    var rows = new ArrayList<Row>();
    for (int start = IANA_COLUMNS; start + IANA_COLUMNS <= cells.size(); start += IANA_COLUMNS) {
      boolean global = cells.get(start + GLOBALLY_REACHABLE).startsWith("True");
      Pattern.compile("[0-9a-f:.]+/\\d+")
          .matcher(cells.get(start))
          .results()
          .forEach(range -> rows.add(new Row(block(range.group()), global)));
    }
    return rows;
  }

  private static boolean inAny(IPAddress address, String... ranges) {
    return List.of(ranges).stream().anyMatch(range -> block(range).contains(address));
  }

  private static IPAddress block(String range) {
    return new IPAddressString(range).getAddress();
  }

  private static AddressClass classify(IPAddress address) {
    return classify(address.toInetAddress());
  }

  private static AddressClass classify(InetAddress address) {
    return AddressClass.of(address, List.of(), List.of());
  }
}
