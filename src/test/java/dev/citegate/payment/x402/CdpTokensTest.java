package dev.citegate.payment.x402;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.config.Secret;
import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;
import java.security.interfaces.EdECPrivateKey;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CdpTokensTest {
  private static final URI SETTLE =
      URI.create("https://facilitator.example/platform/v2/x402/settle");

  @Test
  void anEd25519KeySignsATokenForOneCall() throws Exception {
    KeyPair keys = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
    byte[] seedFirst =
        Arrays.copyOf(((EdECPrivateKey) keys.getPrivate()).getBytes().orElseThrow(), 64);

    assertSigned(
        Base64.getEncoder().encodeToString(seedFirst), "EdDSA", "Ed25519", keys.getPublic());
  }

  @Test
  void aP256KeyWorksInEitherPemFormAndWithEscapedLineBreaks() throws Exception {
    var generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(256);
    KeyPair keys = generator.generateKeyPair();
    byte[] pkcs8 = keys.getPrivate().getEncoded();
    String sec1 =
        pem(
            "EC PRIVATE KEY",
            PrivateKeyInfo.getInstance(pkcs8).parsePrivateKey().toASN1Primitive().getEncoded());

    for (String secret : List.of(pem("PRIVATE KEY", pkcs8), sec1, sec1.replace("\n", "\\n"))) {
      assertSigned(secret, "ES256", "SHA256withECDSAinP1363Format", keys.getPublic());
    }
  }

  @Test
  void anythingElseStopsTheStartByName() {
    for (String secret : List.of("not a key", "AAAA", pem("EC PRIVATE KEY", new byte[9]))) {
      assertThatThrownBy(() -> tokens(secret))
          .hasMessageContaining("CDP_API_KEY_SECRET")
          .hasMessageNotContaining(secret);
    }
  }

  private static void assertSigned(String secret, String alg, String algorithm, PublicKey key)
      throws GeneralSecurityException {
    String[] parts = tokens(secret).forCall("POST", SETTLE).split("[.]", -1);
    var verifier = Signature.getInstance(algorithm);
    verifier.initVerify(key);
    verifier.update((parts[0] + "." + parts[1]).getBytes(UTF_8));
    JsonNode header = Json.MAPPER.readTree(Base64.getUrlDecoder().decode(parts[0]));
    JsonNode claims = Json.MAPPER.readTree(Base64.getUrlDecoder().decode(parts[1]));

    assertThat(verifier.verify(Base64.getUrlDecoder().decode(parts[2]))).isTrue();
    assertThat(header.propertyNames()).containsExactlyInAnyOrder("alg", "kid", "typ", "nonce");
    assertThat(header.path("alg").asString()).isEqualTo(alg);
    assertThat(
            List.of(
                header.path("kid").asString(),
                claims.path("sub").asString(),
                claims.path("iss").asString()))
        .containsExactly("key-id", "key-id", "cdp");
    assertThat(claims.at("/uris/0").asString())
        .isEqualTo("POST facilitator.example/platform/v2/x402/settle");
    assertThat(claims.path("exp").longValue() - claims.path("nbf").longValue()).isEqualTo(120);
  }

  private static CdpTokens tokens(String secret) {
    return new CdpTokens(new Settings.CdpKey("key-id", new Secret(secret)));
  }

  private static String pem(String label, byte[] der) {
    return "-----BEGIN "
        + label
        + "-----\n"
        + Base64.getMimeEncoder().encodeToString(der)
        + "\n-----END "
        + label
        + "-----\n";
  }
}
