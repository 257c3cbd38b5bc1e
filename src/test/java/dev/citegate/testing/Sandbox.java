package dev.citegate.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.config.Network;
import dev.citegate.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.web3j.crypto.Credentials;
import org.web3j.crypto.ECKeyPair;
import org.web3j.utils.Numeric;
import tools.jackson.databind.JsonNode;

/**
 * A local chain with play USDC, the official facilitator, the sample site and the official clients,
 * all run by one Node process that ends with this JVM. Safe to use from many threads.
 */
public final class Sandbox implements AutoCloseable {
  public static final String MULTICALL3 = "0xcA11bde05977b3631167028862bE2a173976CA11";
  public static final String CLAIM = "The Acme K40 pump has a five-year warranty.";
  public static final String SUPPORTING_PAGE = "/k40";
  public static final String CONTRADICTING_PAGE = "/shop";
  public static final String UNRELATED_PAGE = "/open-day";

  private static final SecureRandom RANDOM = new SecureRandom();
  private static Sandbox shared;

  /** An official client, by the version of x402 that it speaks. */
  public enum Client {
    V2,
    V1
  }

  /** The last reply that a client got. Header names are in lower case. */
  public record Purchase(int status, JsonNode headers, String body, @Nullable JsonNode receipt) {
    public JsonNode json() {
      return Json.MAPPER.readTree(body);
    }
  }

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process node;
  private final JsonNode urls;

  private Sandbox(Network network) throws IOException {
    node = new ProcessBuilder("node", "src/sandbox/test/harness.js", network.id()).start();
    Thread.ofPlatform()
        .daemon()
        .start(() -> node.errorReader(UTF_8).lines().forEach(System.err::println));
    String line = node.inputReader(UTF_8).readLine();
    if (line == null) {
      throw new IOException("The sandbox did not start. Has `npm ci` run in src/sandbox?");
    }
    urls = Json.MAPPER.readTree(line);
  }

  /** Base Sepolia, started once. Do not close it. */
  public static synchronized Sandbox shared() {
    if (shared == null) {
      shared = start(Network.BASE_SEPOLIA);
    }
    return shared;
  }

  public static Sandbox start(Network network) {
    try {
      return new Sandbox(network);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A new key that holds nothing. */
  public static Credentials newKey() {
    byte[] key = new byte[32];
    RANDOM.nextBytes(key);
    return Credentials.create(ECKeyPair.create(key));
  }

  public static String privateKey(Credentials credentials) {
    return Numeric.toHexStringWithPrefixZeroPadded(credentials.getEcKeyPair().getPrivateKey(), 64);
  }

  public String rpcUrl() {
    return urls.get("rpc").asString();
  }

  public String facilitatorUrl() {
    return urls.get("facilitator").asString();
  }

  public String siteUrl() {
    return urls.get("site").asString();
  }

  /** Made-up weather: an alert in TX, and a forecast north of the equator and west of London. */
  public String weatherUrl() {
    return urls.get("weather").asString();
  }

  /** How often the site was asked for exactly this path and query. Pages ignore their query. */
  public int siteHits(String target) {
    return command("hits", Map.of("target", target)).asInt();
  }

  /** The call's {@code result}; throws if the chain answers with an error. */
  public JsonNode rpc(String method, Object... params) {
    JsonNode reply =
        post(
            rpcUrl(),
            Map.of("jsonrpc", "2.0", "id", 1, "method", method, "params", Arrays.asList(params)));
    if (reply.has("error")) {
      throw new IllegalStateException(method + ": " + reply.get("error"));
    }
    return reply.get("result");
  }

  public Credentials newPayer(long atomicUsdc) {
    Credentials payer = newKey();
    mint(payer.getAddress(), atomicUsdc);
    return payer;
  }

  /** An ERC-1271 wallet that takes its owner's plain signature, with any bytes after it. */
  public String newSmartWallet(Credentials owner, long atomicUsdc) {
    String wallet = command("wallet", Map.of("owner", owner.getAddress())).asString();
    mint(wallet, atomicUsdc);
    return wallet;
  }

  public void mint(String address, long atomicUsdc) {
    command("mint", Map.of("to", address, "amount", atomicUsdc));
  }

  public long balanceOf(String address) {
    return command("balance", Map.of("holder", address)).asLong();
  }

  /** Mines a transaction from a funded account and returns its hash; throws if it reverts. */
  public String send(String to, String calldata) {
    return command("send", Map.of("to", to, "data", calldata)).asString();
  }

  /** Posts with an official client, which pays from the smart wallet if one is given. */
  public Purchase buy(
      Client client, Credentials payer, @Nullable String smartWallet, String url, String jsonBody) {
    JsonNode reply =
        command(
            "buy",
            Json.object()
                .put("version", client == Client.V2 ? 2 : 1)
                .put("key", privateKey(payer))
                .put("wallet", smartWallet)
                .put("url", url)
                .put("body", jsonBody));
    return new Purchase(
        reply.get("status").asInt(),
        reply.get("headers"),
        reply.get("body").asString(),
        reply.hasNonNull("receipt") ? reply.get("receipt") : null);
  }

  @Override
  public void close() {
    http.close();
    node.destroy();
    node.onExit().join();
  }

  /** Runs a command of src/sandbox/test/harness.js. */
  public JsonNode command(String name, Object arguments) {
    return post(urls.get("control").asString() + "/" + name, arguments);
  }

  private JsonNode post(String url, Object body) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url))
            .timeout(Duration.ofMinutes(3))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(Json.MAPPER.writeValueAsString(body)))
            .build();
    try {
      HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
      if (response.statusCode() != 200) {
        throw new IllegalStateException(url + ": " + response.body());
      }
      return Json.MAPPER.readTree(response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
