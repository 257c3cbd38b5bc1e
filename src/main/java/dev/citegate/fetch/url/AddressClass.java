package dev.citegate.fetch.url;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.ipv4.IPv4Address;
import inet.ipaddr.ipv6.IPv6Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** What kind of place an address is. Pure, so that it can be tested on any address at all. */
enum AddressClass {
  PUBLIC,
  LOOPBACK,
  PRIVATE,
  /** Link-local, where most clouds keep their metadata service, and Azure's host address. */
  LINK_LOCAL,
  MULTICAST,
  /** Documentation, benchmarking, protocol and unassigned space. */
  RESERVED,
  THIS_HOST,
  DENIED_BY_OPERATOR;

  private record Rule(AddressClass kind, List<IPAddress> blocks) {}

  private static final List<Rule> RULES =
      List.of(
          new Rule(LOOPBACK, blocks("127.0.0.0/8", "0.0.0.0/8")),
          new Rule(
              PRIVATE,
              blocks("10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")),
          new Rule(LINK_LOCAL, blocks("169.254.0.0/16", "168.63.129.16/32", "fe80::/10")),
          new Rule(MULTICAST, blocks("224.0.0.0/4", "ff00::/8")),
          new Rule(
              RESERVED,
              blocks(
                  // These three go whole: their few global addresses are relays, not web sites.
                  "192.0.0.0/24",
                  "192.88.99.0/24",
                  "2001::/23",
                  "192.0.2.0/24",
                  "198.18.0.0/15",
                  "198.51.100.0/24",
                  "203.0.113.0/24",
                  "240.0.0.0/4",
                  "2001:db8::/32",
                  "3fff::/20")));

  /** Mapped, compatible and NAT64 addresses end in the IPv4 address that they lead to. */
  private static final List<IPAddress> ENDING_IN_IPV4 =
      blocks("::ffff:0:0/96", "::/96", "64:ff9b::/96");

  private static final List<IPAddress> MAPPED = blocks("::ffff:0:0/96");
  private static final List<IPAddress> SIX_TO_FOUR = blocks("2002::/16");
  private static final List<IPAddress> GLOBAL_UNICAST = blocks("2000::/3");

  static AddressClass of(InetAddress address, Collection<InetAddress> own, List<IPAddress> denied) {
    if (address instanceof Inet6Address scoped && scoped.getScopeId() != 0) {
      return LINK_LOCAL;
    }
    IPAddress written = convert(address);
    IPAddress reached = unwrap(written);
    for (Rule rule : RULES) {
      if (within(rule.blocks(), reached)) {
        return rule.kind();
      }
    }
    if (reached.isIPv6() && !within(GLOBAL_UNICAST, reached)) {
      return RESERVED;
    }
    if (own.stream().anyMatch(ours -> unwrap(convert(ours)).equals(reached))) {
      return THIS_HOST;
    }
    return denied.stream().anyMatch(range -> covers(range, written, reached))
        ? DENIED_BY_OPERATOR
        : PUBLIC;
  }

  /** An IPv4 range may be written in its mapped form, but {@code ::/0} means IPv6 alone. */
  private static boolean covers(IPAddress range, IPAddress written, IPAddress reached) {
    return range.contains(written)
        || range.contains(within(MAPPED, range) ? reached.toIPv6() : reached);
  }

  private static IPAddress unwrap(IPAddress address) {
    if (within(ENDING_IN_IPV4, address)) {
      return new IPv4Address(address.getBytes(), 12, 16);
    }
    return within(SIX_TO_FOUR, address) ? new IPv4Address(address.getBytes(), 2, 6) : address;
  }

  private static IPAddress convert(InetAddress address) {
    byte[] bytes = address.getAddress();
    return bytes.length == 4 ? new IPv4Address(bytes) : new IPv6Address(bytes);
  }

  private static boolean within(List<IPAddress> blocks, IPAddress address) {
    return blocks.stream().anyMatch(block -> block.contains(address));
  }

  private static List<IPAddress> blocks(String... ranges) {
    return Arrays.stream(ranges)
        .map(range -> new IPAddressString(range).getAddress().toPrefixBlock())
        .toList();
  }
}
