package dev.citegate.fetch;

import static dev.citegate.error.ErrorCode.TIMEOUT;
import static dev.citegate.error.ErrorCode.UPSTREAM_HTTP_FAILURE;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.Failure;
import java.util.concurrent.atomic.AtomicReference;
import javax.net.ssl.ExtendedSSLSession;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TlsTest {
  private static final TestCertificate TLS =
      TestCertificate.selfSigned("site.example", "*.blogs.example");

  @RegisterExtension final FetcherRig rig = new FetcherRig(new Site(TLS.serverSockets()));
  @RegisterExtension final FetcherRig plain = new FetcherRig();

  @BeforeEach
  void echoTheNameThatWasAskedFor() {
    rig.internet.trust(TLS.asOnlyRoot());
    rig.site.on(
        "/",
        call -> {
          var session = (ExtendedSSLSession) ((SSLSocket) call.socket()).getSession();
          Site.text(new String(session.getRequestedServerNames().getFirst().getEncoded(), US_ASCII))
              .answer(call);
        });
  }

  @ParameterizedTest
  @CsvSource({
    "site.example, site.example",
    "Site.Example., site.example",
    "a.blogs.example, a.blogs.example"
  })
  void aSiteIsAskedForByNameAtItsPinnedAddress(String host, String asked) {
    assertThat(rig.text("https://" + host + "/")).isEqualTo(asked);
    assertThat(rig.internet.dialled).containsExactly(FakeInternet.PUBLIC_ADDRESS + ":443");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "other.example",
        "www.site.example",
        "blogs.example",
        "a.b.blogs.example",
        "93.184.216.34",
        "[2606:2800::1]"
      })
  void aCertificateForAnotherNameGetsNoRequest(String host) {
    Failure failure = rig.failure("https://" + host + "/");

    assertThat(failure.code()).isEqualTo(UPSTREAM_HTTP_FAILURE);
    assertThat(failure).hasMessageContaining("for another name");
    assertThat(rig.site.calls).isEmpty();
  }

  @Test
  void aCertificateThatNoPublicRootSignedGetsNoRequest() {
    rig.internet.trust(Internet.real().roots());

    assertThat(rig.failure("https://site.example/")).hasMessageContaining("not trusted");
    assertThat(rig.site.calls).isEmpty();
  }

  @Test
  void aHostWithAnUnderscoreIsAskedForByName() {
    // The JDK's server refuses such a name, so this reads it from the client's first message.
    plain.internet.trust(TLS.asOnlyRoot());
    var hello = new AtomicReference<String>();
    plain.site.onConnect(
        call -> {
          var first = new byte[4096];
          hello.set(new String(first, 0, call.socket().getInputStream().read(first), US_ASCII));
        });

    plain.failure("https://my_own.blogs.example/");

    assertThat(hello.get()).contains("my_own.blogs.example");
  }

  @Test
  void aDrippedHandshakeIsCutOffAtTheDeadline() {
    plain.set("REQUEST_TIMEOUT_MS", "500");
    plain.internet.trust(TLS.asOnlyRoot());
    plain.site.onConnect(
        call -> {
          call.send(new byte[] {0x16, 3, 3, 0x40, 0});
          call.drip("a");
        });

    long start = System.nanoTime();
    assertThat(plain.failure("https://site.example/").code()).isEqualTo(TIMEOUT);
    assertThat(System.nanoTime() - start).isLessThan(10_000_000_000L);
  }

  @Test
  void aDrippedBodyIsCutOffAtTheDeadline() {
    rig.text("https://site.example/");
    rig.set("REQUEST_TIMEOUT_MS", "700");
    rig.site.on(
        "/",
        call -> {
          call.head(200);
          call.drip("a");
        });

    assertThat(rig.failure("https://site.example/").code()).isEqualTo(TIMEOUT);
  }
}
