package dev.citegate.payment;

import static dev.citegate.testing.HostedReplies.GAS_ESTIMATE_FAILS;
import static dev.citegate.testing.HostedReplies.QUOTA_USED;
import static dev.citegate.testing.HostedReplies.SCREENED_OUT;
import static dev.citegate.testing.HostedReplies.redirect;
import static dev.citegate.testing.HostedReplies.refuseToSettle;
import static dev.citegate.testing.HostedReplies.refuseToVerify;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Network;
import dev.citegate.json.Json;
import dev.citegate.ops.Health.Cause;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The ways in which hosted facilitators and public nodes differ from the sandbox's. */
class HostedFacilitatorTest {
  private static final Logger LOG = Logger.getLogger("dev.citegate.payment");
  private static final String SOME_TRANSACTION = "0x" + "ab".repeat(32);

  private final CheckoutRig shop =
      new CheckoutRig(
          1, "CDP_API_KEY_ID", "a-key", "CDP_API_KEY_SECRET", TestSettings.newCdpSecret());
  private final List<String> logged = new CopyOnWriteArrayList<>();
  private final Handler listener =
      new StreamHandler() {
        @Override
        public synchronized void publish(LogRecord record) {
          logged.add(record.getMessage());
        }
      };

  @BeforeEach
  void listen() {
    LOG.addHandler(listener);
  }

  @AfterEach
  void close() {
    LOG.removeHandler(listener);
    shop.close();
  }

  @Test
  void aSettlementThatFailsForTheFacilitatorsOwnReasonsIsTriedAgainInTheSameRequest() {
    Parallel.map(
        List.<FaultyProxy.Fault>of(
            GAS_ESTIMATE_FAILS,
            refuseToSettle("unable to estimate gas"),
            refuseToSettle("invalid_exact_evm_transaction_failed"),
            refuseToSettle("invalid_exact_evm_transaction_failed", SOME_TRANSACTION),
            call -> call.reply(502, "bad gateway")),
        fault -> {
          try (var each = new CheckoutRig(1);
              Repair once = each.facilitator.inject(FaultyProxy.times(1, fault), "/settle")) {
            assertThat(each.buy(each.cheque())).isEqualTo("run 1");
            assertThat(each.facilitator.calls("/settle")).hasSize(2);
            return assertThat(each.centsCharged()).isEqualTo(1);
          }
        });
  }

  @Test
  void itIsNotTriedAgainWhileATransferIsOnItsWayOrTheChainCannotBeRead() {
    Parallel.map(
        List.of(true, false),
        onItsWay -> {
          try (var each = new CheckoutRig(1, "SETTLE_TIMEOUT_MS", "3500")) {
            each.facilitator.inject(
                onItsWay
                    ? refuseToSettle("settlement_pending", SOME_TRANSACTION)
                    : GAS_ESTIMATE_FAILS,
                "/settle");
            each.rpc.inject(onItsWay ? FaultyProxy.Call::pass : call -> call.reply(429, ""));

            assertThat(each.buy(each.cheque())).isEqualTo("PAYMENT_PENDING");
            return assertThat(each.facilitator.calls("/settle")).hasSize(1);
          }
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {307, 308})
  void oneRedirectIsFollowedAndNoCredentialGoesToAnotherHost(int status) {
    try (var elsewhere = new FaultyProxy(shop.sandbox.facilitatorUrl())) {
      shop.facilitator.inject(redirect(status, elsewhere.url()));

      assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
      assertThat(shop.facilitator.calls())
          .hasSize(2)
          .allMatch(call -> call.header("Authorization") != null);
      assertThat(elsewhere.calls())
          .hasSize(2)
          .allMatch(call -> call.header("Authorization") == null);
    }
  }

  @Test
  void aRedirectOnTheSameHostCarriesCredentials() {
    shop.facilitator.inject(FaultyProxy.times(1, call -> call.redirect(308, "verify")), "/verify");

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
    assertThat(shop.facilitator.calls("/verify"))
        .hasSize(2)
        .allMatch(call -> call.header("Authorization") != null);
  }

  @ParameterizedTest
  @CsvSource({"308, 2", "302, 1"})
  void aSecondRedirectOrAnotherKindIsNotFollowed(int status, int calls) {
    shop.facilitator.inject(redirect(status, shop.facilitator.url()));

    assertThat(shop.buy(shop.cheque())).isEqualTo("PAYMENT_UNAVAILABLE");
    assertThat(shop.facilitator.calls()).hasSize(calls);
  }

  @Test
  void aSignerCollectsWhatIsOwedWhateverVerifySays() {
    shop.sell(shop.cheque()).close();

    for (FaultyProxy.Fault fault :
        List.<FaultyProxy.Fault>of(
            refuseToVerify("invalid_payload"), refuseToVerify("unknown_error"), call -> {})) {
      try (Repair injected = shop.facilitator.inject(fault, "/verify")) {
        assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
      }
    }
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void aSignatureCopiedFromTheChainCollectsNothing() {
    shop.sell(shop.cheque()).close();
    shop.sandbox.mint(shop.payer.getAddress(), Cheque.CENT);
    Cheque spentOutsideTheLedger = shop.cheque();
    shop.sandbox.send(Network.BASE_SEPOLIA.usdc(), spentOutsideTheLedger.transferCall());
    shop.facilitator.inject(refuseToVerify("invalid_payload"), "/verify");

    assertThat(shop.buy(spentOutsideTheLedger)).isEqualTo("PAYMENT_INVALID");
    assertThat(shop.states()).containsExactly("settled");
  }

  @Test
  void aSmartWalletsUncheckedSignatureCollectsNothing() {
    var owner = Sandbox.newKey();
    String wallet = shop.sandbox.newSmartWallet(owner, Cheque.CENT);
    shop.sell(new Cheque(owner, shop.recipient).from(wallet)).close();
    shop.facilitator.inject(refuseToVerify("invalid_payload"), "/verify");

    assertThat(shop.buy(new Cheque(Sandbox.newKey(), shop.recipient).from(wallet)))
        .isEqualTo("PAYMENT_INVALID");
  }

  @Test
  void anUnfundedBuyerIsToldTheRealCauseAndAFundedOneIsNotBlamedForIt() {
    shop.facilitator.inject(refuseToVerify("invalid_payload"), "/verify");

    assertThatThrownBy(() -> shop.sell(new Cheque(Sandbox.newKey(), shop.recipient)))
        .hasMessageContaining("holds less USDC than the price");
    assertThatThrownBy(() -> shop.sell(shop.cheque()))
        .hasMessageContaining("invalid_payload")
        .hasMessageNotContaining("holds less");
    assertThat(shop.runs).hasValue(0);
  }

  @Test
  void aWalletEmptiedDuringTheJobIsToldSoAndItsRetriesRunNothing() {
    Cheque cheque = shop.cheque();
    shop.maxAge = Duration.ZERO;
    shop.duringJob =
        () ->
            shop.sandbox.send(
                Network.BASE_SEPOLIA.usdc(),
                shop.cheque().to(Sandbox.newKey().getAddress()).transferCall());
    shop.facilitator.inject(GAS_ESTIMATE_FAILS, "/settle");

    for (Cheque each : List.of(cheque, cheque, shop.cheque())) {
      assertThatThrownBy(() -> shop.sell(each)).hasMessageContaining("holds less USDC");
    }
    assertThat(shop.runs).hasValue(1);
    assertThat(shop.states()).containsExactly("refused", "failed");
  }

  @Test
  void aUsedQuotaIsAQuick503AndTheSaleIsFinishedOnceTheSellerHasPaid() {
    try (Repair used = shop.facilitator.inject(QUOTA_USED, "/settle")) {
      assertThat(shop.buy(shop.cheque())).isEqualTo("PAYMENT_UNAVAILABLE");
      assertThat(shop.rpc.calls()).as("there is no doubt to wait on").isEmpty();
      assertThat(shop.buy(shop.cheque())).isEqualTo("PAYMENT_UNAVAILABLE");
    }
    assertThat(shop.centsCharged()).isZero();
    assertThat(shop.states()).containsExactly("refused", "failed");
    assertThat(logged).anyMatch(line -> line.contains("Add a payment method"));
    assertThat(shop.checkout.healthCauses()).containsExactly(Cause.FACILITATOR_QUOTA_USED);

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
    assertThat(shop.centsCharged()).isEqualTo(1);
    assertThat(shop.checkout.healthCauses()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "unknown_error, X402_FACILITATOR_URL",
    "invalid_bazaar_extension, PUBLIC_URL",
    "amount_too_low, your prices"
  })
  void aFaultOfOursAtVerifyIsA503AndTheLogSaysWhatToDo(String reason, String advice) {
    shop.facilitator.inject(refuseToVerify(reason), "/verify");

    assertThat(shop.buy(shop.cheque())).isEqualTo("PAYMENT_UNAVAILABLE");
    assertThat(shop.states()).isEmpty();
    assertThat(logged).anyMatch(line -> line.contains(reason) && line.contains(advice));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/verify", "/settle"})
  void aPayerWhoIsScreenedOutIsToldSoAndOurCredentialsAreNotBlamed(String operation) {
    shop.facilitator.inject(SCREENED_OUT, operation);

    assertThatThrownBy(() -> shop.sell(shop.cheque()))
        .hasMessageContaining("refused (kyt_risk_detected)");
    assertThat(shop.checkout.healthCauses()).isEmpty();
    assertThat(shop.centsCharged()).isZero();
  }

  @Test
  void aBlockedLocationIsNotTakenForBadCredentials() {
    shop.facilitator.inject(
        call -> call.reply(403, "{\"errorType\": \"request_blocked_by_location\"}"));

    assertThat(shop.buy(shop.cheque())).isEqualTo("PAYMENT_UNAVAILABLE");
    assertThat(shop.checkout.healthCauses()).containsExactly(Cause.FACILITATOR_REFUSES_TERMS);
  }

  @Test
  void strayFaultsLeaveItHealthyAndAnOutageDoesNot() {
    try (Repair down = shop.facilitator.inject(call -> call.reply(500, ""), "/verify")) {
      shop.buy(shop.cheque());
      shop.buy(shop.cheque());
      assertThat(shop.checkout.healthCauses()).isEmpty();
      shop.buy(shop.cheque());
      assertThat(shop.checkout.healthCauses()).containsExactly(Cause.FACILITATOR_FAILING);
    }
    shop.buy(shop.cheque());
    assertThat(shop.checkout.healthCauses()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      401 | Unauthorized  | FACILITATOR_CREDENTIALS_REFUSED | CDP_API_KEY_ID
      404 | <html>        | FACILITATOR_FAILING             | X402_FACILITATOR_URL
      200 | {"kinds": [{"scheme": "exact", "network": "eip155:1"}]} | FACILITATOR_REFUSES_TERMS | eip155:84532
      """)
  void theFacilitatorIsCheckedAtStart(int status, String body, Cause cause, String advice) {
    shop.facilitator.inject(call -> call.reply(status, body), "/supported");

    shop.keepUp();

    Await.until(
        "the log says what to do", () -> logged.stream().anyMatch(line -> line.contains(advice)));
    assertThat(shop.checkout.healthCauses()).containsExactly(cause);
  }

  @Test
  void aPriceThatCoinbaseWouldRefuseIsABadSetting() {
    String secret = TestSettings.newCdpSecret();

    assertThatThrownBy(
            () ->
                TestSettings.of(
                    "CDP_API_KEY_ID",
                    "a-key",
                    "CDP_API_KEY_SECRET",
                    secret,
                    "X402_WEATHER_PRICE_USD",
                    "0.0009"))
        .isInstanceOf(InvalidSettingException.class)
        .hasMessageContaining("X402_WEATHER_PRICE_USD must be at least 0.001");
    assertThat(TestSettings.of("X402_PRICE_USD", "0.0009").prices().evidence()).isEqualTo("0.0009");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLostTransferIsFoundOnANodeThatHasPrunedAllButItsLatestBlocks(boolean heightWasNoted) {
    if (heightWasNoted) {
      shop.keepUp();
      Await.until("the height is known", () -> !shop.rpc.calls("eth_blockNumber").isEmpty());
    }
    shop.sandbox.rpc("anvil_mine", "0x40", "0x0");
    long oldestKept = Long.decode(shop.sandbox.rpc("eth_blockNumber").asString()) - 3;
    FaultyProxy.Fault pruned =
        call -> {
          JsonNode first = Json.MAPPER.readTree(call.body()).at("/params/0");
          String block = (first.isObject() ? first.path("fromBlock") : first).asString();
          if (block.startsWith("0x") && Long.decode(block) < oldestKept) {
            call.reply(
                200, "{\"error\": {\"code\": 4444, \"message\": \"pruned history unavailable\"}}");
          } else {
            call.pass();
          }
        };
    shop.rpc.inject(pruned, "eth_getBlockByNumber");
    shop.rpc.inject(pruned, "eth_getLogs");
    shop.facilitator.inject(FaultyProxy.Call::forward, "/settle");

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
  }

  @Test
  void aPaymentValidFarBeyondOurWindowIsRefusedAndOneValidForAnHourIsNot() {
    assertThatThrownBy(() -> shop.sell(shop.cheque().window(-600, Duration.ofDays(1).toSeconds())))
        .hasMessageContaining("valid for too long");
    assertThat(shop.facilitator.calls()).isEmpty();

    assertThat(shop.buy(shop.cheque().window(-600, 3600))).isEqualTo("run 1");
  }
}
