package dev.citegate.payment.chain;

import dev.citegate.config.Network;
import dev.citegate.json.Json;
import dev.citegate.net.ServiceClient;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * JSON-RPC to a node that has shown itself to be on our chain. Any doubt is an {@code IOException}.
 */
public final class Rpc {
  private static final Duration CALL_TIMEOUT = Duration.ofSeconds(5);
  private static final Pattern QUANTITY = Pattern.compile("0x0*[0-9a-fA-F]{1,15}");
  private static final Pattern UINT256 = Pattern.compile("0x[0-9a-fA-F]{1,64}");

  private final ServiceClient http;
  private final URI url;
  private final Network network;
  private volatile boolean onOurChain;

  public Rpc(ServiceClient http, URI url, Network network) {
    this.http = http;
    this.url = url;
    this.network = network;
  }

  JsonNode call(Deadline deadline, String method, Object... parameters) throws IOException {
    if (!onOurChain) {
      long chainId = quantity(send(deadline, "eth_chainId"));
      if (chainId != network.chainId()) {
        throw new IOException(
            "X402_RPC_URL serves chain " + chainId + ", not " + network.chainId());
      }
      onOurChain = true;
    }
    return send(deadline, method, parameters);
  }

  static long quantity(JsonNode hex) throws IOException {
    return number(hex, QUANTITY).longValueExact();
  }

  static BigInteger uint256(JsonNode hex) throws IOException {
    return number(hex, UINT256);
  }

  static String hex(long quantity) {
    return "0x" + Long.toHexString(quantity);
  }

  private static BigInteger number(JsonNode hex, Pattern form) throws IOException {
    if (!hex.isString() || !form.matcher(hex.asString()).matches()) {
      throw new IOException("The node's reply lacks a number");
    }
    return new BigInteger(hex.asString().substring(2), 16);
  }

  private JsonNode send(Deadline deadline, String method, Object... parameters) throws IOException {
    byte[] request =
        Json.MAPPER.writeValueAsBytes(
            Map.of("jsonrpc", "2.0", "id", 1, "method", method, "params", List.of(parameters)));
    ServiceClient.JsonReply reply =
        http.post(url, Map.of(), request, deadline.within(CALL_TIMEOUT));
    if (!reply.json().hasNonNull("result")) {
      throw new IOException(
          method + " gave HTTP " + reply.status() + " and error " + reply.json().at("/error/code"));
    }
    return reply.json().get("result");
  }
}
