package dev.citegate.payment;

import static dev.citegate.testing.HostedReplies.refuseToSettle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Network;
import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.FaultyProxy.Fault;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.HostedReplies;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.web3j.abi.datatypes.Address;
import org.web3j.abi.datatypes.Bool;
import org.web3j.abi.datatypes.DynamicArray;
import org.web3j.abi.datatypes.DynamicBytes;
import org.web3j.abi.datatypes.DynamicStruct;
import org.web3j.utils.Numeric;
import tools.jackson.databind.JsonNode;

/** The facilitator, the chain's node, the database or the buyer fails in the middle of a sale. */
@OnPayara
class SettlementFaultIT {
  private static final String USDC = Network.BASE_SEPOLIA.usdc();

  private final Buyer buyer = new Buyer();
  private final Server server = buyer.server;
  private final Sandbox sandbox = buyer.world.sandbox();

  @AfterAll
  static void leaveTheFacilitatorHealthy() {
    Buyer.makeOneGoodSale();
  }

  @Test
  void aTransferThatLandsIsDeliveredInTheFirstRequestWhateverTheFacilitatorSays() {
    List<FaultyProxy.Fault> faults =
        List.of(
            FaultyProxy.Call::forward,
            call -> {
              Thread.sleep(2000);
              call.pass();
            },
            call -> {
              call.forward();
              Thread.sleep(20_000);
            },
            call -> {
              call.forward();
              call.reply(500, "oops");
            },
            call -> {
              call.forward();
              call.reply(200, "<html>");
            },
            call -> {
              call.forward();
              refuseToSettle("invalid_exact_evm_payload_authorization_valid_before").apply(call);
            },
            call -> {
              refuseToSettle("settlement_pending", "0x" + "ab".repeat(32)).apply(call);
              landLater(call);
            },
            call -> {
              refuseToSettle("invalid_exact_evm_transaction_failed").apply(call);
              landLater(call);
            });

    Parallel.map(
        faults,
        fault -> {
          var each = new Buyer();
          try (Repair injected = each.onSettle(fault)) {
            each.assertServed(each.pay(each.cheque()));
          }
          each.awaitStates("delivered");
          return assertThat(each.centsSpent()).isEqualTo(1);
        });
  }

  @Test
  void aFacilitatorThatGivesNoVerdictMeansA503AndNoCharge() {
    List<FaultyProxy.Fault> faults =
        List.of(
            call -> {},
            call -> Thread.sleep(20_000),
            call -> call.reply(500, "{\"isValid\": false, \"success\": false}"),
            call -> call.reply(429, "Too many requests"),
            call ->
                call.reply(
                    200,
                    "{\"isValid\": false, \"invalidReason\": \"%1$s\", \"success\": false, \"errorReason\": \"%1$s\"}"
                        .formatted("invalid_exact_evm_failed_to_verify_signature")),
            call -> call.reply(400, "{\"isValid\": true, \"success\": true}"),
            call -> call.reply(200, "{\"isValid\": \"true\", \"success\": true}"),
            call -> call.reply(200, "<html>"));

    Parallel.map(
        faults,
        fault -> {
          var each = new Buyer();
          Cheque cheque = each.cheque();
          try (Repair injected = each.onVerify(fault)) {
            assertRetryable(each.pay(cheque), "503 PAYMENT_UNAVAILABLE");
            assertThat(each.fetches()).isZero();
          }
          try (Repair injected = each.onSettle(fault)) {
            assertRetryable(each.pay(cheque), "503 PAYMENT_PENDING");
          }
          assertThat(each.centsSpent()).isZero();

          each.assertServed(each.pay(cheque));
          assertThat(each.fetches()).as("the first result had grown stale").isEqualTo(2);
          return assertThat(each.centsSpent()).isEqualTo(1);
        });
  }

  @Test
  void aNewPaymentFinishesThePendingSaleAndIsNeverSpent() {
    try (Repair down = buyer.onSettle(call -> {})) {
      assertThat(buyer.pay(buyer.cheque()).outcome()).isEqualTo("503 PAYMENT_PENDING");
    }
    Cheque second = buyer.cheque();

    Answer served = buyer.pay(second);

    buyer.assertServed(served);
    buyer.awaitStates("delivered", "replaced");
    assertThat(buyer.pay(second).body()).isEqualTo(served.body());
    assertThat(buyer.centsSpent()).isEqualTo(1);
    assertThat(buyer.fetches()).isEqualTo(2);
  }

  @Test
  void anUnreachableNodeMeansUnknownAndALastCentStillCollectsItsResult() {
    var poor = new Buyer(1);
    try (Repair lying =
            poor.onSettle(
                call -> {
                  call.forward();
                  refuseToSettle("insufficient_funds").apply(call);
                });
        Repair blind =
            poor.world
                .rpc()
                .inject(call -> call.reply(429, "slow down"), poor.address().substring(2))) {
      assertRetryable(poor.pay(poor.cheque()), "503 PAYMENT_PENDING");
    }
    poor.awaitStates("settled");

    Sandbox.Purchase retry = poor.buyWithOfficialClient(Sandbox.Client.V2, server);

    assertThat(retry.status()).as(retry.body()).isEqualTo(200);
    poor.awaitStates("delivered", "replaced");
    poor.assertServed(poor.pay(poor.cheque()));
    assertThat(poor.pay(poor.cheque()).outcome()).isEqualTo("402 PAYMENT_INVALID");
    assertThat(poor.fetches()).isEqualTo(3);
  }

  @Test
  void aNodeThatCapsLogRangesIsScannedInPieces() {
    FaultyProxy.Fault capped =
        call -> {
          JsonNode filter = Json.MAPPER.readTree(call.body()).at("/params/0");
          if (Long.decode(filter.path("toBlock").asString())
                  - Long.decode(filter.path("fromBlock").asString())
              >= 10) {
            call.reply(200, "{\"error\": {\"code\": -32600}}");
          } else {
            call.pass();
          }
        };
    try (Repair lost =
            buyer.onSettle(
                call -> {
                  sandbox.rpc("anvil_mine", "0x20", "0x0");
                  call.forward();
                });
        Repair narrow = buyer.world.rpc().inject(capped, "eth_getLogs")) {
      buyer.assertServed(buyer.pay(buyer.cheque()));
    }
  }

  @Test
  void anAuthorizationCancelledBeforeSettlementReleasesNothing() {
    Cheque cheque = buyer.cheque();
    try (Repair race =
        buyer.onSettle(
            call -> {
              sandbox.send(USDC, cheque.cancelCall());
              call.pass();
            })) {
      assertReleasesNothing(cheque, "authorization_cancelled");
    }
    assertThat(buyer.centsSpent()).isZero();
  }

  @Test
  void aNonceSpentElsewhereReleasesNothingEvenBesideARealPaymentToUs() {
    Cheque cheque = buyer.cheque();
    Cheque diverted = buyer.cheque().withNonce(cheque.nonce()).to(buyer.address());
    String batch = inOneTransaction(buyer.cheque(), diverted, buyer.cheque());
    try (Repair race =
        buyer.onSettle(
            call -> {
              sandbox.send(Sandbox.MULTICALL3, batch);
              call.pass();
            })) {
      assertReleasesNothing(cheque, "authorization_spent_elsewhere");
    }
    assertThat(buyer.centsSpent()).as("the two real payments").isEqualTo(2);
  }

  @Test
  void aNonceSpentOnASmallerPaymentToUsReleasesNothing() {
    Cheque cheque = buyer.cheque();
    try (Repair race =
        buyer.onSettle(
            call -> {
              sandbox.send(USDC, buyer.cheque().withNonce(cheque.nonce()).value(1).transferCall());
              call.pass();
            })) {
      assertReleasesNothing(cheque, "authorization_spent_elsewhere");
    }
  }

  @Test
  void ourPaymentIsFoundAmongOthersInOneTransaction() {
    Cheque cheque = buyer.cheque();
    String batch = inOneTransaction(buyer.cheque().to(buyer.address()), cheque);
    try (Repair frontRun =
        buyer.onSettle(
            call -> {
              sandbox.send(Sandbox.MULTICALL3, batch);
              call.pass();
            })) {
      buyer.assertServed(buyer.pay(cheque));
    }
  }

  @Test
  void aWalletEmptiedDuringTheJobIsRefusedAndMayPayOnceRefilled() {
    var poor = new Buyer(1);
    Cheque cheque = poor.cheque();
    try (Repair race =
        poor.onFetch(
            call -> {
              sandbox.send(USDC, poor.cheque().to(Sandbox.newKey().getAddress()).transferCall());
              call.pass();
            })) {
      assertThat(poor.pay(cheque).outcome()).isEqualTo("402 PAYMENT_INVALID");
    }
    assertThat(poor.states()).containsExactly("refused");

    sandbox.mint(poor.address(), Cheque.CENT);

    poor.assertServed(poor.pay(cheque));
    assertThat(poor.fetches()).isEqualTo(2);
  }

  @Test
  void aBuyerWhoHungUpDuringSettlementAndSignsAgainIsChargedOnce() throws Exception {
    var hungUp = new CountDownLatch(1);
    try (Repair slow = buyer.onSettle(Fault.heldUntil(hungUp))) {
      Future<Answer> retry;
      try (Socket socket = Buyer.openAndPay(server, buyer.cheque(), buyer.request)) {
        buyer.awaitStates("settling");
        // From afar, a close arrives as this alone, and a write would still succeed.
        socket.shutdownOutput();
        retry = buyer.startPaying(server, buyer.cheque());
        buyer.awaitStates("settling", "claimed");
        hungUp.countDown();
        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
            .startsWith("HTTP/1.1 408")
            .doesNotContain("warranty");
      }
      buyer.assertServed(retry.get());
    }
    buyer.awaitStates("delivered", "replaced");
    assertThat(buyer.centsSpent()).isEqualTo(1);
    assertThat(buyer.fetches()).isEqualTo(2);
  }

  @Test
  void aNewPaymentFinishesASaleThatWasWronglyRefused() {
    Cheque first = buyer.cheque();
    try (Repair wrong = buyer.onSettle(refuseToSettle("insufficient_funds"))) {
      assertThat(buyer.pay(first).status()).isEqualTo(402);
    }
    sandbox.send(USDC, first.transferCall());

    buyer.assertServed(buyer.pay(buyer.cheque()));

    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  void aPaymentThatStaysRefusedGivesWayAndItsIdentifierIsStillChargedOnce() {
    String id = "order-" + UUID.randomUUID();
    Cheque first = buyer.cheque().identifier(id);
    try (Repair refusing =
        buyer
            .world
            .facilitator()
            .inject(refuseToSettle("insufficient_funds"), "/settle", first.nonce())) {
      assertThat(buyer.pay(first).status()).isEqualTo(402);
      buyer.assertServed(buyer.pay(buyer.cheque().identifier(id)));
    }
    buyer.awaitStates("refused", "delivered");

    buyer.assertServed(buyer.pay(first));

    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  void healthIsDegradedWithItsCauseUntilASaleSettlesAgain() {
    Buyer.makeOneGoodSale();
    try (Repair used = buyer.onSettle(HostedReplies.QUOTA_USED)) {
      assertRetryable(buyer.pay(buyer.cheque()), "503 PAYMENT_UNAVAILABLE");
    }
    Answer health = server.get("/health");

    assertThat(health.status()).isEqualTo(200);
    assertThat(health.json().path("status").asString()).isEqualTo("degraded");
    assertThat(health.json().path("causes").toString()).isEqualTo("[\"facilitator_quota_used\"]");

    buyer.assertServed(buyer.pay(buyer.cheque()));
    assertThat(server.get("/health").json().path("status").asString()).isEqualTo("ok");
  }

  @Test
  void whileTheDatabaseIsDownNothingIsChargedButWhatWasChargedIsDelivered() throws Exception {
    var late = new Buyer();
    var cut = new CountDownLatch(1);
    Cheque cheque = buyer.cheque();
    try (Repair inJob = buyer.onFetch(Fault.heldUntil(cut));
        Repair inSettlement = late.onSettle(Fault.heldUntil(cut))) {
      Future<Answer> beforeSettlement = buyer.startPaying(server, cheque);
      Future<Answer> afterSettlement = late.startPaying(server, late.cheque());
      Await.until("both are held", () -> buyer.fetches() == 1 && late.facilitatorCalls() == 2);
      buyer.world.database().cut();
      cut.countDown();

      assertRetryable(buyer.pay(buyer.cheque()), "503 PAYMENT_UNAVAILABLE");
      assertRetryable(beforeSettlement.get(), "503 PAYMENT_UNAVAILABLE");
      late.assertServed(afterSettlement.get());
      assertThat(server.post(Buyer.PATH, "").status()).isEqualTo(402);
      assertThat(buyer.pay(buyer.cheque().on(Network.BASE)).outcome())
          .isEqualTo("402 PAYMENT_INVALID");
      Await.until("health says so", () -> server.get("/health").status() == 503);
      assertThat(buyer.centsSpent()).isZero();
    } finally {
      buyer.world.database().mend();
    }

    Await.until("health is back", () -> server.get("/health").status() == 200);
    Await.until("sales resume", () -> buyer.pay(cheque).status() == 200);
    assertThat(buyer.centsSpent()).isEqualTo(1);
    assertThat(late.centsSpent()).isEqualTo(1);
  }

  private void assertReleasesNothing(Cheque cheque, String reason) {
    for (Answer answer : List.of(buyer.pay(cheque), buyer.pay(cheque))) {
      assertThat(answer.outcome()).isEqualTo("402 PAYMENT_INVALID");
      assertThat(answer.body()).contains(reason).doesNotContain("warranty");
    }
    assertThat(buyer.states()).containsExactly("void");
  }

  private static void assertRetryable(Answer answer, String outcome) {
    assertThat(answer.outcome()).isEqualTo(outcome);
    assertThat(answer.header("Retry-After")).isEqualTo("5");
    assertThat(answer.body()).doesNotContain("warranty");
  }

  private static void landLater(FaultyProxy.Call call) {
    Thread.startVirtualThread(
        () -> {
          try {
            Thread.sleep(1200);
            call.forward();
          } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  private static String inOneTransaction(Cheque... cheques) {
    List<DynamicStruct> calls =
        Arrays.stream(cheques)
            .map(
                cheque ->
                    new DynamicStruct(
                        new Address(USDC),
                        new Bool(false),
                        new DynamicBytes(Numeric.hexStringToByteArray(cheque.transferCall()))))
            .toList();
    return Cheque.call("aggregate3", new DynamicArray<>(DynamicStruct.class, calls));
  }
}
