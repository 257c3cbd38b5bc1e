package dev.citegate.fetch;

import static dev.citegate.error.ErrorCode.BLOCKED_URL;
import static dev.citegate.error.ErrorCode.INVALID_URL;
import static dev.citegate.error.ErrorCode.SSRF_ATTEMPT;
import static dev.citegate.error.ErrorCode.TIMEOUT;
import static dev.citegate.error.ErrorCode.UPSTREAM_HTTP_FAILURE;
import static dev.citegate.fetch.FakeInternet.PUBLIC_ADDRESS;
import static dev.citegate.fetch.FakeInternet.address;
import static dev.citegate.fetch.FetcherRig.URL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.citegate.error.Failure;
import dev.citegate.fetch.url.WebUrl;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionGuardTest {
  private static final String SECOND_ADDRESS = "93.184.216.35";

  @RegisterExtension final FetcherRig rig = new FetcherRig();

  @BeforeEach
  void serveAPage() {
    rig.site.on("/", Site.text("hello"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "127.0.0.1",
        "10.1.2.3",
        "169.254.169.254",
        "::1",
        "fd00:ec2::254",
        "64:ff9b::a00:1"
      })
  void oneBadAddressAmongGoodOnesBlocksTheUrl(String bad) {
    for (String[] answer :
        List.of(new String[] {bad, PUBLIC_ADDRESS}, new String[] {PUBLIC_ADDRESS, bad})) {
      rig.internet.name("site.example", answer);

      Failure failure = rig.failure(URL);

      assertThat(failure.code()).isEqualTo(BLOCKED_URL);
      assertThat(failure.getMessage()).isEqualTo("The URL's host is not on the public internet.");
    }
    assertThat(rig.internet.dialled).isEmpty();
  }

  @Test
  void anAnswerThatChangesAfterTheCheckCannotMoveTheConnection() {
    Target checked = rig.fetcher.locate(WebUrl.parse(URL), rig.visit());
    rig.internet.name("site.example", "10.0.0.1");

    rig.get(checked).close();

    assertThat(rig.internet.lookups).containsExactly("site.example");
    assertThat(rig.internet.dialled).containsExactly(PUBLIC_ADDRESS + ":80");
    assertThat(rig.failure(URL).code()).isEqualTo(BLOCKED_URL);
  }

  @Test
  void theAddressIsCheckedAgainAtTheSocket() {
    var forged = new Target(WebUrl.parse(URL), List.of(address("10.0.0.1")));
    Target checked = rig.fetcher.locate(WebUrl.parse(URL), rig.visit());
    rig.set("FETCH_DENY_CIDRS", "93.184.216.0/24");

    for (Target target : List.of(forged, checked)) {
      assertThat(assertThrows(Failure.class, () -> rig.get(target)).code()).isEqualTo(SSRF_ATTEMPT);
    }
    assertThat(rig.internet.dialled).isEmpty();
  }

  @Test
  void thisMachinesOwnPublicAddressIsBlocked() {
    rig.internet.own.add(address(PUBLIC_ADDRESS));

    assertThat(rig.failure(URL).code()).isEqualTo(BLOCKED_URL);
    assertThat(rig.failure("http://" + PUBLIC_ADDRESS).code()).isEqualTo(BLOCKED_URL);
    assertThat(rig.internet.dialled).isEmpty();
  }

  @Test
  void theRealInterfacesAreListed() {
    assertThat(Internet.real().ownAddresses()).contains(address("127.0.0.1"));
  }

  @Test
  void aBlockedNameOrALiteralNeverReachesDns() {
    assertThat(rig.failure("http://printer.local/").code()).isEqualTo(BLOCKED_URL);
    assertThat(rig.text("http://1572395042/")).isEqualTo("hello");

    assertThat(rig.internet.lookups).isEmpty();
    assertThat(rig.internet.dialled).containsExactly(PUBLIC_ADDRESS + ":80");
  }

  @Test
  void aSandboxOpensItsLiteralOriginAndNoNameThatLeadsThere() {
    rig.set("APP_ENV", "sandbox", "FETCH_SANDBOX_ORIGINS", "127.0.0.1:80");
    rig.internet.name("site.example", "127.0.0.1");

    assertThat(rig.text("http://127.0.0.1/")).isEqualTo("hello");
    assertThat(rig.failure(URL).code()).isEqualTo(BLOCKED_URL);
  }

  @Test
  void aNameWithNoAddressIsAnInvalidUrl() {
    rig.internet.name("site.example");

    assertThat(rig.failure(URL).code()).isEqualTo(INVALID_URL);
  }

  @Test
  void aLookupThatHangsEndsAtTheDeadlineAndTiesUpOneThread() {
    rig.set("REQUEST_TIMEOUT_MS", "200");
    var released = new CompletableFuture<Boolean>();
    rig.internet.name(
        "site.example",
        () -> released.thenApply(unused -> List.of(address(PUBLIC_ADDRESS))).join());
    try {
      assertThat(rig.failure(URL).code()).isEqualTo(TIMEOUT);
      assertThat(rig.failure(URL).code()).isEqualTo(TIMEOUT);

      rig.set();
      assertThat(rig.text("http://other.example/")).isEqualTo("hello");
      assertThat(rig.internet.lookups).containsExactlyInAnyOrder("site.example", "other.example");
    } finally {
      released.complete(true);
    }
  }

  @Test
  void aDeadAddressLeavesTimeForTheNext() {
    rig.set("CONNECT_TIMEOUT_MS", "2000");
    rig.internet.name("site.example", "2606:2800::1", SECOND_ADDRESS, PUBLIC_ADDRESS);
    rig.internet.refusing.add(address("2606:2800::1").getHostAddress());
    rig.internet.silent.add(SECOND_ADDRESS);

    assertThat(rig.text(URL)).isEqualTo("hello");
    assertThat(rig.internet.dialled).hasSize(3);
  }

  @Test
  void aConnectionThatIsRefusedOrIgnoredSaysSoWithoutTheAddress() {
    rig.set("CONNECT_TIMEOUT_MS", "100");
    rig.internet.refusing.add(PUBLIC_ADDRESS);
    rig.internet.name("silent.example", SECOND_ADDRESS);
    rig.internet.silent.add(SECOND_ADDRESS);

    Failure refused = rig.failure(URL);
    Failure ignored = rig.failure("http://silent.example/");

    assertThat(refused.code()).isEqualTo(UPSTREAM_HTTP_FAILURE);
    assertThat(ignored.code()).isEqualTo(TIMEOUT);
    assertThat(refused.getMessage() + ignored.getMessage()).doesNotContain("93.184");
  }
}
