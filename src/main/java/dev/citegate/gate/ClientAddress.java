package dev.citegate.gate;

import dev.citegate.config.Settings;
import inet.ipaddr.HostName;
import inet.ipaddr.IPAddress;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whose rate limit a request counts against. */
final class ClientAddress {
  private static final int LONGEST_ADDRESS = 64;

  private ClientAddress() {}

  /**
   * @param forwarded the values of {@code CLIENT_IP_HEADER}. Only the last entry is the proxy's own
   *     word; a caller can write the rest.
   * @param fromEdge whether the request has the edge's credential
   */
  static String key(String peer, List<String> forwarded, boolean fromEdge) {
    IPAddress address = literal(peer);
    if (!forwarded.isEmpty() && (fromEdge || (address != null && address.isLoopback()))) {
      String last = forwarded.getLast();
      IPAddress client = literal(last.substring(last.lastIndexOf(',') + 1).strip());
      address = client == null ? address : client;
    }
    if (address == null) {
      return peer;
    }
    // One subscriber holds a whole /64.
    return (address.isIPv6() ? address.toPrefixBlock(64) : address).toCanonicalString();
  }

  /** The key of a request, by the settings. */
  static String key(HttpServletRequest request, Settings.Access access, boolean fromEdge) {
    String header = access.clientIpHeader();
    List<String> forwarded =
        header == null ? List.of() : Collections.list(request.getHeaders(header));
    return key(request.getRemoteAddr(), forwarded, fromEdge);
  }

  /** Allows a port, and never asks DNS. */
  private static @Nullable IPAddress literal(String text) {
    IPAddress address =
        text.isEmpty() || text.length() > LONGEST_ADDRESS ? null : new HostName(text).asAddress();
    if (address == null || address.isMultiple()) {
      return null;
    }
    return address.isIPv4Convertible() ? address.toIPv4() : address;
  }
}
