package dev.citegate.payment.x402;

import dev.citegate.config.Network;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import java.math.BigInteger;
import java.util.Base64;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.web3j.crypto.Keys;
import org.web3j.utils.Numeric;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A buyer's x402 payment, decoded, with its signer recovered. Nothing else about it is checked yet.
 */
public final class Payment {
  private static final Pattern ADDRESS = Pattern.compile("0x[0-9a-fA-F]{40}");
  private static final Pattern NONCE = Pattern.compile("0x[0-9a-fA-F]{64}");
  private static final Pattern SIGNATURE = Pattern.compile("0x[0-9a-fA-F]{2,20000}");
  private static final Pattern DECIMAL = Pattern.compile("[0-9]{1,78}");
  private static final Pattern IDENTIFIER = Pattern.compile(Extensions.IDENTIFIER_PATTERN);
  private static final String ERC_6492_SUFFIX = "6492".repeat(16);

  private final int version;
  private final Authorization authorization;
  private final String signature;
  private final @Nullable String identifier;
  private final @Nullable String resendKeyHash;
  private final boolean namesOurToken;
  private final boolean signedByPayer;

  private Payment(JsonNode json, Network network) {
    version = json.path("x402Version").isInt() ? json.path("x402Version").intValue() : 0;
    if (version != 1 && version != 2) {
      throw malformed("x402Version must be 1 or 2");
    }
    authorization =
        new Authorization(
            hex(json, "/payload/authorization/from", ADDRESS),
                hex(json, "/payload/authorization/to", ADDRESS),
            number(json, "/payload/authorization/value"),
                number(json, "/payload/authorization/validAfter"),
            number(json, "/payload/authorization/validBefore"),
                hex(json, "/payload/authorization/nonce", NONCE));
    signature = hex(json, "/payload/signature", SIGNATURE);
    identifier = identifier(json.at("/extensions/payment-identifier/info/id"));
    resendKeyHash = ResendKey.hashIn(json);
    JsonNode echo = version == 1 ? json : json.path("accepted");
    namesOurToken =
        agrees(echo.path("scheme"), "exact")
            && agrees(echo.path("network"), networkName(network))
            && agrees(echo.path("asset"), network.usdc());
    signedByPayer = authorization.isSignedByPayer(Numeric.hexStringToByteArray(signature), network);
  }

  /**
   * Reads a {@code PAYMENT-SIGNATURE} or {@code X-PAYMENT} header, or fails with {@code
   * PAYMENT_MALFORMED}.
   */
  public static Payment fromHeader(String header, Network network) {
    try {
      return fromJson(Json.MAPPER.readTree(Base64.getDecoder().decode(header.strip())), network);
    } catch (IllegalArgumentException | JacksonException e) {
      throw malformed("the header must be base64 of a JSON object");
    }
  }

  /** Reads a payment payload, or fails with {@code PAYMENT_MALFORMED}. */
  public static Payment fromJson(JsonNode json, Network network) {
    return new Payment(json, network);
  }

  /** The version of x402 that the buyer speaks. */
  public int version() {
    return version;
  }

  public Authorization authorization() {
    return authorization;
  }

  public String payer() {
    return authorization.from();
  }

  public @Nullable String identifier() {
    return identifier;
  }

  /** Of its {@link ResendKey}, if it echoes one. */
  public @Nullable String resendKeyHash() {
    return resendKeyHash;
  }

  /** The buyer's echo of our terms proves nothing, but a mismatch explains a refusal early. */
  boolean namesOurToken() {
    return namesOurToken;
  }

  /** If not, it is forged or a smart wallet's. */
  public boolean isSignedByPayer() {
    return signedByPayer;
  }

  /** Whether it says that it comes from a wallet which may not be deployed yet. */
  public boolean isCounterfactual() {
    return signature.endsWith(ERC_6492_SUFFIX);
  }

  public String networkName(Network network) {
    return version == 1 ? network.v1Name() : network.id();
  }

  /** Tells a resend from another payment with the same nonce, without keeping the signature. */
  public String signatureHash() {
    return Sha256.hex(
        String.join(
            " ",
            signature,
            authorization.to(),
            authorization.value().toString(),
            authorization.validAfter().toString(),
            authorization.validBefore().toString()));
  }

  /** Only what was signed, in a form that {@link #fromJson} reads again. */
  public ObjectNode toJson() {
    ObjectNode json = Json.object().put("x402Version", version);
    json.putObject("payload")
        .put("signature", signature)
        .putObject("authorization")
        .put("from", Keys.toChecksumAddress(authorization.from()))
        .put("to", Keys.toChecksumAddress(authorization.to()))
        .put("value", authorization.value().toString())
        .put("validAfter", authorization.validAfter().toString())
        .put("validBefore", authorization.validBefore().toString())
        .put("nonce", authorization.nonce());
    return json;
  }

  private static boolean agrees(JsonNode echoed, String ours) {
    return echoed.isMissingNode()
        || (echoed.isString() && echoed.asString().equalsIgnoreCase(ours));
  }

  private static String hex(JsonNode json, String pointer, Pattern form) {
    JsonNode node = json.at(pointer);
    if (!node.isString()
        || !form.matcher(node.asString()).matches()
        || node.asString().length() % 2 != 0) {
      throw malformed(name(pointer) + " must be 0x and whole hex bytes of the right length");
    }
    return node.asString().toLowerCase(Locale.ROOT);
  }

  private static BigInteger number(JsonNode json, String pointer) {
    JsonNode node = json.at(pointer);
    String digits = node.isString() || node.isIntegralNumber() ? node.asString() : "";
    if (!DECIMAL.matcher(digits).matches() || new BigInteger(digits).bitLength() > 256) {
      throw malformed(name(pointer) + " must be a uint256 in decimal");
    }
    return new BigInteger(digits);
  }

  private static @Nullable String identifier(JsonNode node) {
    if (node.isMissingNode() || node.isNull()) {
      return null;
    }
    if (!node.isString() || !IDENTIFIER.matcher(node.asString()).matches()) {
      throw malformed(
          "the payment-identifier must be 16 to 128 letters, digits, hyphens or underscores");
    }
    return node.asString();
  }

  private static String name(String pointer) {
    return pointer.substring(1).replace('/', '.');
  }

  private static Failure malformed(String why) {
    return new Failure(ErrorCode.PAYMENT_MALFORMED, "The payment cannot be read: " + why + ".");
  }
}
