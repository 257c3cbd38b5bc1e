package dev.citegate.payment.x402;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import java.io.IOException;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.UUID;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.sec.ECPrivateKey;
import org.bouncycastle.asn1.sec.SECObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import tools.jackson.databind.node.ObjectNode;

/** The bearer tokens of Coinbase's facilitator: one short-lived JWT for each call. */
final class CdpTokens {
  private static final int LIFETIME_SECONDS = 120;

  private final String keyId;
  private final boolean ecdsa;
  private final PrivateKey key;

  CdpTokens(Settings.CdpKey settings) {
    // A PEM key copied from its JSON file has its line breaks as two characters.
    String secret = settings.secret().value().replace("\\n", "\n");
    keyId = settings.id();
    ecdsa = secret.startsWith("-----BEGIN");
    try {
      key = ecdsa ? ecdsaKey(secret) : ed25519Key(secret);
    } catch (GeneralSecurityException | IOException | RuntimeException e) {
      throw new InvalidSettingException(
          "CDP_API_KEY_SECRET",
          "must be an Ed25519 key as base64 of 64 bytes, or a P-256 key in PEM");
    }
  }

  String forCall(String method, URI url) {
    long now = Instant.now().getEpochSecond();
    ObjectNode header =
        Json.object()
            .put("alg", ecdsa ? "ES256" : "EdDSA")
            .put("kid", keyId)
            .put("typ", "JWT")
            .put("nonce", UUID.randomUUID().toString().replace("-", ""));
    ObjectNode claims =
        Json.object()
            .put("sub", keyId)
            .put("iss", "cdp")
            .put("iat", now)
            .put("nbf", now)
            .put("exp", now + LIFETIME_SECONDS);
    claims.putArray("uris").add(method + " " + url.getRawAuthority() + url.getRawPath());
    String signed =
        encode(Json.MAPPER.writeValueAsBytes(header))
            + "."
            + encode(Json.MAPPER.writeValueAsBytes(claims));
    try {
      var signer = Signature.getInstance(ecdsa ? "SHA256withECDSAinP1363Format" : "Ed25519");
      signer.initSign(key);
      signer.update(signed.getBytes(UTF_8));
      return signed + "." + encode(signer.sign());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Cannot sign with the CDP key", e);
    }
  }

  private static PrivateKey ed25519Key(String base64) throws GeneralSecurityException {
    byte[] seedAndPublicKey = Base64.getDecoder().decode(base64);
    if (seedAndPublicKey.length != 64) {
      throw new GeneralSecurityException("Wrong length");
    }
    return KeyFactory.getInstance("Ed25519")
        .generatePrivate(
            new EdECPrivateKeySpec(
                NamedParameterSpec.ED25519, Arrays.copyOf(seedAndPublicKey, 32)));
  }

  private static PrivateKey ecdsaKey(String pem) throws GeneralSecurityException, IOException {
    byte[] der = Base64.getMimeDecoder().decode(pem.replaceAll("-----[A-Z ]+-----", ""));
    if (pem.contains("EC PRIVATE KEY")) {
      // Coinbase issues SEC 1 keys, and the JDK reads only PKCS #8.
      var p256 =
          new AlgorithmIdentifier(
              X9ObjectIdentifiers.id_ecPublicKey, SECObjectIdentifiers.secp256r1);
      der = new PrivateKeyInfo(p256, ECPrivateKey.getInstance(der)).getEncoded();
    }
    return KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(der));
  }

  private static String encode(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
