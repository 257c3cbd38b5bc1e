package dev.citegate.fetch;

import static dev.citegate.fetch.FakeInternet.PUBLIC_ADDRESS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MissingIntermediateTest {
  private static final String URL = "https://site.example/";
  private static final String POINTER = "http://authority.example/issuer";
  private static final TestCertificate ROOT = TestCertificate.selfSigned();
  private static final TestCertificate ISSUER = ROOT.issue(null);

  /** Its site stands for the authority. */
  @RegisterExtension final FetcherRig rig = new FetcherRig();

  private Site secure;

  @AfterEach
  void stop() throws IOException {
    secure.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"DER", "PEM", "PKCS7"})
  void itIsFetchedOnceFromTheCertificatesPointerEvenWithOneSlot(String form)
      throws GeneralSecurityException {
    rig.set("MAX_CONCURRENT_FETCHES", "1");
    serve(ISSUER.issue(POINTER, "site.example"));
    rig.site.on("/issuer", Site.redirect("/file"));
    rig.site.on("/file", file(form));

    assertThat(List.of(rig.text(URL), rig.text(URL))).containsOnly("Pumps");
    assertThat(rig.site.targets()).containsExactly("/issuer", "/file");
  }

  @Test
  void aWholeChainNeedsNoFetch() {
    serve(ISSUER.issue(POINTER, "site.example"), ISSUER);

    assertThat(rig.text(URL)).isEqualTo("Pumps");
    assertThat(rig.site.calls).isEmpty();
  }

  @Test
  void severalAreFetchedInTurnButNotWithoutEnd() throws GeneralSecurityException, IOException {
    serve(issuedThrough(2));
    assertThat(rig.text(URL)).isEqualTo("Pumps");

    secure.close();
    rig.site.calls.clear();
    serve(issuedThrough(9));
    assertThat(rig.failure("https://other.example/")).hasMessageContaining("not trusted");
    assertThat(rig.site.calls).hasSize(3);
  }

  @Test
  void aFetchedCertificateEarnsNoTrust() throws GeneralSecurityException {
    TestCertificate stranger = TestCertificate.selfSigned();
    serve(stranger.issue(POINTER, "site.example"));

    for (Site.Handler answer :
        List.of(stranger.file(), ISSUER.file(), Site.text("<p>Hello"), Site.Call::hang)) {
      rig.set("REQUEST_TIMEOUT_MS", "3000");
      rig.site.on("/issuer", answer);
      assertThat(rig.failure(URL)).hasMessageContaining("not trusted");
    }
    assertThat(secure.calls).isEmpty();
  }

  @Test
  void anotherSitesCertificateCannotStandInForAnAuthority() throws GeneralSecurityException {
    TestCertificate other = ROOT.issue(null, "other.example");
    serve(other.issue(POINTER, "site.example"));
    rig.site.on("/issuer", other.file());

    assertThat(rig.failure(URL)).hasMessageContaining("not trusted");
    assertThat(secure.calls).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://inward.example/issuer",
        "http://authority.example:22/issuer",
        "http://authority.example/away",
        "ldap://authority.example/issuer"
      })
  void thePointerPassesEveryGuard(String pointer) throws GeneralSecurityException {
    rig.internet.name("inward.example", "10.0.0.1");
    rig.site.on("/issuer", ISSUER.file());
    rig.site.on("/away", Site.redirect("http://inward.example/issuer"));
    serve(ISSUER.issue(pointer, "site.example"));

    assertThat(rig.failure(URL)).hasMessageContaining("not trusted");
    assertThat(rig.internet.dialled).isSubsetOf(PUBLIC_ADDRESS + ":443", PUBLIC_ADDRESS + ":80");
    assertThat(rig.site.count("/issuer")).isZero();
  }

  private TestCertificate issuedThrough(int intermediates) throws GeneralSecurityException {
    TestCertificate issuer = ISSUER;
    for (int depth = 1; ; depth++) {
      String name = "-" + intermediates + "-" + depth;
      rig.site.on("/issuer" + name, issuer.file());
      if (depth == intermediates) {
        return issuer.issue(POINTER + name, "site.example", "other.example");
      }
      issuer = issuer.issue(POINTER + name);
    }
  }

  private static Site.Handler file(String form) throws GeneralSecurityException {
    return switch (form) {
      case "DER" -> ISSUER.file();
      case "PEM" ->
          Site.text(
              "-----BEGIN CERTIFICATE-----\n"
                  + Base64.getMimeEncoder().encodeToString(ISSUER.certificate().getEncoded())
                  + "\n-----END CERTIFICATE-----\n");
      default ->
          Site.bytes(
              CertificateFactory.getInstance("X.509")
                  .generateCertPath(List.of(ISSUER.certificate()))
                  .getEncoded(form));
    };
  }

  private void serve(TestCertificate certificate, TestCertificate... others) {
    secure = new Site(certificate.serverSockets(others));
    secure.on("/", Site.text("Pumps"));
    rig.internet.byPort.put(443, secure);
    rig.internet.trust(ROOT.asOnlyRoot());
  }
}
