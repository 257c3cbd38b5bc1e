package dev.citegate.payment.x402;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.config.Network;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.Sandbox;
import java.math.BigInteger;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.web3j.crypto.Credentials;
import org.web3j.crypto.Sign;
import org.web3j.utils.Numeric;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.node.ObjectNode;

public class PaymentTest {
  private static final List<String> POINTERS =
      List.of(
          "/x402Version",
          "/accepted",
          "/accepted/network",
          "/accepted/asset",
          "/payload",
          "/payload/signature",
          "/payload/authorization",
          "/payload/authorization/from",
          "/payload/authorization/to",
          "/payload/authorization/value",
          "/payload/authorization/validAfter",
          "/payload/authorization/validBefore",
          "/payload/authorization/nonce",
          "/extensions",
          "/extensions/payment-identifier/info/id");
  private static final List<String> ODD_VALUES =
      List.of(
          "null",
          "true",
          "[]",
          "{}",
          "1",
          "-1",
          "1.5",
          "1e400",
          "\"\"",
          "\"0x\"",
          "\"-1\"",
          "\"\\u0000\"",
          "\"\\ud800\"",
          "\"" + "9".repeat(77) + "\"",
          "\"" + "9".repeat(78) + "\"",
          "\"0x" + "00".repeat(65) + "\"",
          "\"0x" + "ff".repeat(64) + "1b\"",
          "\"0x" + "00".repeat(63) + "011b\"",
          "\"0x" + "00".repeat(31) + "05" + "00".repeat(31) + "011c\"",
          "\"0x" + "ab".repeat(20) + "\"",
          "\"0xabc\"",
          "[".repeat(60) + "]".repeat(60));

  private final Credentials payer = Sandbox.newKey();
  private final Cheque cheque = new Cheque(payer, Sandbox.newKey().getAddress());

  /** A header that is wrong in one random way: in a field, in its JSON, or in its base64. */
  public static String mangle(ObjectNode payment, Random random) {
    String header = Cheque.header(payment);
    byte[] json = payment.toString().getBytes(UTF_8);
    switch (random.nextInt(6)) {
      case 0 -> {
        return "x" + header.substring(random.nextInt(header.length())) + "%";
      }
      case 1 -> json[random.nextInt(json.length)] = (byte) random.nextInt();
      default -> {
        String pointer = POINTERS.get(random.nextInt(POINTERS.size()));
        int slash = pointer.lastIndexOf('/');
        ObjectNode changed = payment.deepCopy();
        changed
            .withObject(JsonPointer.compile(pointer.substring(0, slash)))
            .put(pointer.substring(slash + 1), "@");
        json =
            changed
                .toString()
                .replace("\"@\"", ODD_VALUES.get(random.nextInt(ODD_VALUES.size())))
                .getBytes(UTF_8);
      }
    }
    return Base64.getEncoder().encodeToString(json);
  }

  @Property(tries = 2000, seed = "402")
  void aMangledHeaderIsReadOrCalledMalformed(@ForAll long seed) {
    String header =
        mangle(cheque.identifier("an-identifier-of-some-length").json(), new Random(seed));
    try {
      assertThat(Payment.fromHeader(header, Network.BASE_SEPOLIA).signatureHash()).hasSize(64);
    } catch (Failure failure) {
      assertThat(failure.code()).isEqualTo(ErrorCode.PAYMENT_MALFORMED);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSignatureHoldsOnItsOwnNetworkOnly(Network signedFor) {
    for (Network network : Network.values()) {
      assertThat(Payment.fromHeader(cheque.on(signedFor).header(), network).isSignedByPayer())
          .isEqualTo(network == signedFor);
    }
  }

  @Test
  void theHighSTwinOfASignatureIsNotThePayers() {
    String signature = cheque.signature();
    BigInteger highS =
        Sign.CURVE_PARAMS.getN().subtract(new BigInteger(signature.substring(66, 130), 16));
    ObjectNode twin = cheque.json();
    twin.withObject("/payload")
        .put(
            "signature",
            signature.substring(0, 66)
                + Numeric.toHexStringNoPrefixZeroPadded(highS, 64)
                + (signature.endsWith("1b") ? "1c" : "1b"));

    assertThat(Payment.fromJson(twin, Network.BASE_SEPOLIA).isSignedByPayer()).isFalse();
  }

  @Test
  void aStoredPaymentReadsBackAsTheSame() {
    Payment payment = Payment.fromJson(cheque.json(), Network.BASE_SEPOLIA);

    Payment stored = Payment.fromJson(payment.toJson(), Network.BASE_SEPOLIA);

    assertThat(stored.authorization()).isEqualTo(payment.authorization());
    assertThat(stored.signatureHash()).isEqualTo(payment.signatureHash());
  }

  @Test
  void aMalformedPaymentIsRefusedByField() {
    ObjectNode payment = cheque.json();
    payment.withObject("/payload/authorization").remove("nonce");

    assertThatThrownBy(() -> Payment.fromJson(payment, Network.BASE_SEPOLIA))
        .hasMessageContaining("payload.authorization.nonce");
  }
}
