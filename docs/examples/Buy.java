// Buys one evidence report with Java's own HttpClient, signing the x402 payment with web3j.
// It needs org.web3j:crypto and tools.jackson.core:jackson-databind, which a built Citegate has.
// Run it from the checkout, with the java of a JDK 21 or newer:
//   CITEGATE_URL=... PAYER_KEY=0x... CLAIM=... SOURCE_URL=... \
//     java -cp 'target/home/app/WEB-INF/lib/*' docs/examples/Buy.java
// In the package, leave out "target/home/".

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Objects;
import org.web3j.crypto.Credentials;
import org.web3j.crypto.Sign;
import org.web3j.utils.Numeric;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

public class Buy {
  /** Ten cents: USDC has six decimals. */
  private static final long MOST_TO_PAY = 100_000;

  private static final JsonMapper JSON = new JsonMapper();

  /** An EIP-3009 transfer, which is what x402's exact scheme signs. */
  private static final String TRANSFER =
      """
      {"primaryType": "TransferWithAuthorization", "types": {
        "EIP712Domain": [
          {"name": "name", "type": "string"}, {"name": "version", "type": "string"},
          {"name": "chainId", "type": "uint256"}, {"name": "verifyingContract", "type": "address"}],
        "TransferWithAuthorization": [
          {"name": "from", "type": "address"}, {"name": "to", "type": "address"},
          {"name": "value", "type": "uint256"}, {"name": "validAfter", "type": "uint256"},
          {"name": "validBefore", "type": "uint256"}, {"name": "nonce", "type": "bytes32"}]}}
      """;

  public static void main(String[] args) throws IOException, InterruptedException {
    Credentials payer = Credentials.create(setting("PAYER_KEY"));
    ObjectNode question = JSON.createObjectNode().put("question", setting("CLAIM"));
    question.putArray("urls").add(setting("SOURCE_URL"));
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(setting("CITEGATE_URL")).resolve("/v1/evidence"))
            .header("Content-Type", "application/json")
            .timeout(Duration.ofMinutes(5))
            .POST(BodyPublishers.ofString(question.toString()));

    try (HttpClient http = HttpClient.newHttpClient()) {
      JsonNode terms = decode(send(http, request, 402), "PAYMENT-REQUIRED").at("/accepts/0");
      // If the reply is lost, send this same request again: it is charged only once.
      request.header("PAYMENT-SIGNATURE", payment(terms, payer));
      HttpResponse<String> response = send(http, request, 200);

      JsonNode report = JSON.readTree(response.body());
      System.out.printf(
          "%s: %s%n",
          report.at("/assessment/status").asString(), report.at("/assessment/basis").asString());
      for (JsonNode item : report.at("/sources/0/evidence")) {
        System.out.printf(
            "\"%s\"%n  %s%n", item.path("excerpt").asString(), item.path("link").asString());
      }
      System.out.println(
          "transaction " + decode(response, "PAYMENT-RESPONSE").path("transaction").asString());
    }
  }

  private static String payment(JsonNode terms, Credentials payer) throws IOException {
    long price = Long.parseLong(terms.path("amount").asString());
    if (price > MOST_TO_PAY) {
      throw new IOException("The price, " + price + ", is above " + MOST_TO_PAY);
    }
    byte[] nonce = new byte[32];
    new SecureRandom().nextBytes(nonce);
    long now = Instant.now().getEpochSecond();
    ObjectNode authorization =
        JSON.createObjectNode()
            .put("from", payer.getAddress())
            .put("to", terms.path("payTo").asString())
            .put("value", Long.toString(price))
            // In the past, in case the clocks differ.
            .put("validAfter", Long.toString(now - 600))
            .put("validBefore", Long.toString(now + terms.path("maxTimeoutSeconds").asLong()))
            .put("nonce", Numeric.toHexString(nonce));

    ObjectNode payment = JSON.createObjectNode().put("x402Version", 2).set("accepted", terms);
    payment
        .putObject("payload")
        .put("signature", sign(authorization, terms, payer))
        .set("authorization", authorization);
    return Base64.getEncoder().encodeToString(JSON.writeValueAsBytes(payment));
  }

  private static String sign(JsonNode authorization, JsonNode terms, Credentials payer)
      throws IOException {
    ObjectNode data = ((ObjectNode) JSON.readTree(TRANSFER)).set("message", authorization);
    data.putObject("domain")
        .put("name", terms.at("/extra/name").asString())
        .put("version", terms.at("/extra/version").asString())
        .put("chainId", Long.parseLong(terms.path("network").asString().replace("eip155:", "")))
        .put("verifyingContract", terms.path("asset").asString());
    Sign.SignatureData signed = Sign.signTypedData(data.toString(), payer.getEcKeyPair());
    return Numeric.toHexString(signed.getR())
        + Numeric.toHexStringNoPrefix(signed.getS())
        + Numeric.toHexStringNoPrefix(signed.getV());
  }

  private static HttpResponse<String> send(
      HttpClient http, HttpRequest.Builder request, int expected)
      throws IOException, InterruptedException {
    HttpResponse<String> response = http.send(request.build(), BodyHandlers.ofString());
    if (response.statusCode() != expected) {
      throw new IOException(response.statusCode() + ": " + response.body());
    }
    return response;
  }

  private static JsonNode decode(HttpResponse<String> response, String header) {
    String value = response.headers().firstValue(header).orElseThrow();
    return JSON.readTree(Base64.getDecoder().decode(value));
  }

  private static String setting(String name) {
    return Objects.requireNonNull(System.getenv(name), "Set " + name + ".");
  }
}
