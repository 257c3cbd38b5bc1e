package dev.citegate.payment.x402;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.config.Network;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.web3j.crypto.ECDSASignature;
import org.web3j.crypto.Hash;
import org.web3j.crypto.Keys;
import org.web3j.crypto.Sign;
import org.web3j.utils.Numeric;

/** An EIP-3009 permission to move USDC once. Addresses and the nonce are lower-case hex. */
public record Authorization(
    String from,
    String to,
    BigInteger value,
    BigInteger validAfter,
    BigInteger validBefore,
    String nonce) {
  private static final int WORD = 32;
  private static final BigInteger TYPE =
      keccak(
          "TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)");
  private static final Map<Network, byte[]> DOMAINS = new EnumMap<>(Network.class);

  static {
    for (Network network : Network.values()) {
      DOMAINS.put(
          network,
          hashWords(
              keccak(
                  "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"),
              keccak(network.usdcDomainName()),
              keccak(Network.USDC_DOMAIN_VERSION),
              BigInteger.valueOf(network.chainId()),
              Numeric.toBigInt(network.usdc())));
    }
  }

  /**
   * Whether {@code from}'s own key signed this for the network's USDC, in the one form that USDC
   * accepts.
   */
  boolean isSignedByPayer(byte[] signature, Network network) {
    return from.equals(signer(signature, digest(network)));
  }

  /** The EIP-712 digest. */
  private byte[] digest(Network network) {
    byte[] message =
        hashWords(
            TYPE,
            Numeric.toBigInt(from),
            Numeric.toBigInt(to),
            value,
            validAfter,
            validBefore,
            Numeric.toBigInt(nonce));
    return Hash.sha3(
        ByteBuffer.allocate(2 + 2 * WORD)
            .putShort((short) 0x1901)
            .put(DOMAINS.get(network))
            .put(message)
            .array());
  }

  private static @Nullable String signer(byte[] signature, byte[] digest) {
    if (signature.length != 2 * WORD + 1) {
      return null;
    }
    var point =
        new ECDSASignature(
            new BigInteger(1, signature, 0, WORD), new BigInteger(1, signature, WORD, WORD));
    int recoveryId = signature[2 * WORD] - 27;
    // web3j would accept the high-s twin of a signature, which anyone can derive from the original.
    if ((recoveryId != 0 && recoveryId != 1) || !point.isCanonical() || point.s.signum() == 0) {
      return null;
    }
    try {
      BigInteger key = Sign.recoverFromSignature(recoveryId, point, digest);
      return key == null ? null : "0x" + Keys.getAddress(key);
    } catch (IllegalArgumentException | ArithmeticException notOnTheCurve) {
      return null;
    }
  }

  private static BigInteger keccak(String text) {
    return new BigInteger(1, Hash.sha3(text.getBytes(UTF_8)));
  }

  private static byte[] hashWords(BigInteger... words) {
    var encoded = ByteBuffer.allocate(words.length * WORD);
    Arrays.stream(words).forEach(word -> encoded.put(Numeric.toBytesPadded(word, WORD)));
    return Hash.sha3(encoded.array());
  }
}
