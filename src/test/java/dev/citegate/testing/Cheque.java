package dev.citegate.testing;

import dev.citegate.config.Network;
import dev.citegate.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import org.web3j.abi.FunctionEncoder;
import org.web3j.abi.datatypes.Address;
import org.web3j.abi.datatypes.DynamicBytes;
import org.web3j.abi.datatypes.Function;
import org.web3j.abi.datatypes.Type;
import org.web3j.abi.datatypes.generated.Bytes32;
import org.web3j.abi.datatypes.generated.Uint256;
import org.web3j.crypto.Credentials;
import org.web3j.crypto.Sign;
import org.web3j.crypto.StructuredDataEncoder;
import org.web3j.utils.Numeric;
import tools.jackson.databind.node.ObjectNode;

/**
 * An x402 payment signed by hand, so that a test can get any part of it wrong. It hashes with
 * web3j's general EIP-712 encoder, which shares no code with the service's own.
 */
public final class Cheque {
  public static final long CENT = 10_000;

  private static final SecureRandom RANDOM = new SecureRandom();

  private final Credentials signer;
  private Network network = Network.BASE_SEPOLIA;
  private String from;
  private String to;
  private long value = CENT;
  private long validAfter = Instant.now().getEpochSecond() - 600;
  private long validBefore = Instant.now().getEpochSecond() + 300;
  private String nonce;
  private String identifier;
  private String resendKey = UUID.randomUUID().toString();

  public Cheque(Credentials signer, String recipient) {
    var bytes = new byte[32];
    RANDOM.nextBytes(bytes);
    this.signer = signer;
    this.from = signer.getAddress();
    this.to = recipient;
    this.nonce = Numeric.toHexString(bytes);
  }

  /** The same payment, to be changed on its own. */
  public Cheque copy() {
    Cheque copy = new Cheque(signer, to).on(network).from(from).value(value).withNonce(nonce);
    copy.validAfter = validAfter;
    copy.validBefore = validBefore;
    return copy.identifier(identifier).resendKey(resendKey);
  }

  public Cheque on(Network other) {
    network = other;
    return this;
  }

  public Cheque from(String payer) {
    from = payer;
    return this;
  }

  public Cheque to(String recipient) {
    to = recipient;
    return this;
  }

  public Cheque value(long amount) {
    value = amount;
    return this;
  }

  /** In seconds from now. */
  public Cheque window(long opens, long closes) {
    validAfter = Instant.now().getEpochSecond() + opens;
    validBefore = Instant.now().getEpochSecond() + closes;
    return this;
  }

  public Cheque identifier(String id) {
    identifier = id;
    return this;
  }

  /** Null for a client that echoes nothing, or for one who has only read the chain. */
  public Cheque resendKey(String key) {
    resendKey = key;
    return this;
  }

  public Cheque withNonce(String same) {
    nonce = same;
    return this;
  }

  public String nonce() {
    return nonce;
  }

  /** The v2 payment payload. */
  public ObjectNode json() {
    ObjectNode json = Json.object().put("x402Version", 2);
    json.putObject("accepted")
        .put("scheme", "exact")
        .put("network", network.id())
        .put("asset", network.usdc())
        .put("amount", Long.toString(value))
        .put("payTo", to);
    if (resendKey != null) {
      json.withObject("/accepted/extra").put("resendKey", resendKey);
    }
    json.putObject("payload").put("signature", signature()).set("authorization", authorization());
    if (identifier != null) {
      json.withObject("/extensions/payment-identifier/info")
          .put("required", false)
          .put("id", identifier);
    }
    return json;
  }

  public String header() {
    return header(json());
  }

  public static String header(ObjectNode payload) {
    return Base64.getEncoder().encodeToString(Json.MAPPER.writeValueAsBytes(payload));
  }

  public String signature() {
    return sign(
        "TransferWithAuthorization",
        "address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce",
        authorization());
  }

  /** Calldata that spends it on the token directly. */
  public String transferCall() {
    return call(
        "transferWithAuthorization",
        new Address(from),
        new Address(to),
        new Uint256(value),
        new Uint256(validAfter),
        new Uint256(validBefore),
        nonceWord(),
        bytes(signature()));
  }

  /** Calldata that asks whether it is spent or cancelled. */
  public String stateCall() {
    return call("authorizationState", new Address(from), nonceWord());
  }

  /** Calldata that cancels it. */
  public String cancelCall() {
    String signature =
        sign(
            "CancelAuthorization",
            "address authorizer,bytes32 nonce",
            Json.object().put("authorizer", from).put("nonce", nonce));
    return call("cancelAuthorization", new Address(from), nonceWord(), bytes(signature));
  }

  private ObjectNode authorization() {
    return Json.object()
        .put("from", from)
        .put("to", to)
        .put("value", Long.toString(value))
        .put("validAfter", Long.toString(validAfter))
        .put("validBefore", Long.toString(validBefore))
        .put("nonce", nonce);
  }

  private String sign(String type, String fields, ObjectNode message) {
    ObjectNode data = Json.object().put("primaryType", type).set("message", message);
    data.putObject("domain")
        .put("name", network.usdcDomainName())
        .put("version", "2")
        .put("chainId", network.chainId())
        .put("verifyingContract", network.usdc());
    declare(
        data,
        "EIP712Domain",
        "string name,string version,uint256 chainId,address verifyingContract");
    declare(data, type, fields);
    try {
      Sign.SignatureData signed =
          Sign.signMessage(
              new StructuredDataEncoder(data.toString()).hashStructuredData(),
              signer.getEcKeyPair(),
              false);
      return Numeric.toHexString(signed.getR())
          + Numeric.toHexStringNoPrefix(signed.getS())
          + Numeric.toHexStringNoPrefix(signed.getV());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void declare(ObjectNode data, String type, String fields) {
    for (String field : fields.split(",", -1)) {
      String[] typeAndName = field.split(" ", 2);
      data.withArray("/types/" + type)
          .addObject()
          .put("name", typeAndName[1])
          .put("type", typeAndName[0]);
    }
  }

  private Bytes32 nonceWord() {
    return new Bytes32(Numeric.hexStringToByteArray(nonce));
  }

  private static DynamicBytes bytes(String hex) {
    return new DynamicBytes(Numeric.hexStringToByteArray(hex));
  }

  public static String call(String function, Type<?>... arguments) {
    return FunctionEncoder.encode(new Function(function, List.of(arguments), List.of()));
  }
}
