package dev.citegate.payment.x402;

import dev.citegate.hash.Sha256;
import java.security.SecureRandom;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A random value in each 402. A settled signature is public, and this is not, so it tells a buyer's
 * resend from a copy. It stands among the terms, which every v2 client echoes whole. We keep no
 * list of those given out: a payment is bound to whichever key it first came with.
 */
public final class ResendKey {
  static final String FIELD = "resendKey";

  private static final int BYTES = 16;
  private static final SecureRandom RANDOM = new SecureRandom();

  private ResendKey() {}

  public static String fresh() {
    var bytes = new byte[BYTES];
    RANDOM.nextBytes(bytes);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  /** Null if the payment echoes none that is long enough to be a secret. */
  static @Nullable String hashIn(JsonNode payment) {
    JsonNode key = payment.path("accepted").path("extra").path(FIELD);
    return key.isString() && key.asString().length() >= BYTES ? Sha256.hex(key.asString()) : null;
  }
}
