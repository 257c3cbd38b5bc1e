package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.net.ServiceClient;
import dev.citegate.ops.Metrics;
import dev.citegate.ops.RequestId;
import dev.citegate.payment.x402.Offer;
import dev.citegate.payment.x402.Payment;
import dev.citegate.payment.x402.Terms;
import dev.citegate.store.Database;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.TestPostgres;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Job;
import dev.citegate.work.JobRunner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.web3j.crypto.Credentials;

/**
 * Checkout with no server, on a local chain that stands in for Base, selling a job that it knows
 * nothing of.
 */
class CheckoutOnBaseTest {
  private static final Offer OFFER =
      new Offer(
          "https://api.example/v1/dice",
          "A roll of a die.",
          List.of(),
          "",
          new BigDecimal("0.01"),
          Json.object());
  private static final Job ROLL =
      dice(deadline -> Map.of("rolled", 4, "retrieved_at", Instant.now()));

  private static Sandbox base;
  private static Database database;

  private final ServiceClient http = new ServiceClient();
  private final CpuPool cpu = new CpuPool(1, 1);
  private final String recipient = Sandbox.newKey().getAddress();
  private final FaultyProxy facilitator = new FaultyProxy(base.facilitatorUrl());
  private final Credentials payer = base.newPayer(Cheque.CENT);
  private final Cheque cheque = new Cheque(payer, recipient).on(Network.BASE);

  @BeforeAll
  static void start() {
    base = Sandbox.start(Network.BASE);
    database = TestPostgres.open();
  }

  @AfterAll
  static void stop() {
    database.close();
    base.close();
  }

  @BeforeEach
  void beginRequest() {
    RequestId.set(RequestId.fresh());
  }

  @AfterEach
  void endRequest() {
    RequestId.set(null);
    facilitator.close();
    http.close();
    cpu.close();
  }

  @Test
  void aPaymentInBasesUsdcSettles() throws IOException {
    var reply = new ByteArrayOutputStream();
    try (Purchase purchase = sell(ROLL)) {
      purchase.deliver(reply, purchase.result());
      assertThat(purchase.receipt().path("network").asString()).isEqualTo("eip155:8453");
    }
    assertThat(Json.MAPPER.readTree(reply.toByteArray()).path("rolled").intValue()).isEqualTo(4);
    assertThat(base.balanceOf(recipient)).isEqualTo(Cheque.CENT);
  }

  @Test
  void aLostTransferIsFoundEvenIfNoBlockHeightWasKnown() {
    try (Repair lost = facilitator.inject(FaultyProxy.Call::forward, "/settle");
        Purchase purchase = sell(ROLL)) {
      assertThat(
              base.rpc(
                      "eth_getTransactionReceipt",
                      purchase.receipt().path("transaction").asString())
                  .path("logs")
                  .toString())
          .contains(cheque.nonce());
    }
  }

  @Test
  void aNodeOnAnotherChainIsNeverBelieved() {
    try (var rpc = new FaultyProxy(base.rpcUrl());
        Repair sepolia =
            rpc.inject(call -> call.reply(200, "{\"result\": \"0x14a34\"}"), "eth_chainId");
        Repair lost = facilitator.inject(FaultyProxy.Call::forward, "/settle")) {
      assertFails(
          ROLL, ErrorCode.PAYMENT_PENDING, "X402_RPC_URL", rpc.url(), "SETTLE_TIMEOUT_MS", "500");
      assertThat(rpc.calls()).hasSameSizeAs(rpc.calls("eth_chainId"));
    }
  }

  @Test
  void aJobThatBreaksOrOverrunsIsNotCharged() {
    assertFails(
        dice(
            deadline -> {
              throw new StackOverflowError();
            }),
        ErrorCode.INTERNAL_ERROR);
    assertFails(
        dice(
            Duration.ofMillis(100),
            deadline -> {
              Deadline.after(Duration.ofSeconds(5)).pause(Duration.ofSeconds(5));
              return "late";
            }),
        ErrorCode.TIMEOUT);
    assertThat(base.balanceOf(payer.getAddress())).isEqualTo(Cheque.CENT);
  }

  @Test
  void aNodeWhoseLeaseLapsedDuringTheJobDoesNotSettle() {
    Job stalled =
        dice(
            deadline ->
                database.transaction(
                    db ->
                        db.createNativeQuery(
                                "update payment set lease_until = now() where state = 'claimed'")
                            .executeUpdate()));

    assertFails(stalled, ErrorCode.PAYMENT_UNAVAILABLE);
    assertThat(facilitator.calls("/settle")).isEmpty();
  }

  @Test
  void overloadAfterTheJobStartedUsesUpAttempts() {
    Job greedy =
        dice(
            deadline -> {
              throw new Failure(ErrorCode.OVERLOADED, "Full.");
            });

    for (int attempt = 0; attempt < 3; attempt++) {
      assertFails(greedy, ErrorCode.OVERLOADED);
    }
    assertFails(greedy, ErrorCode.PAYMENT_INVALID);
  }

  @Test
  void aPaidResultIsCollectedUnderANewPaymentEvenAfterALimitWasLowered() {
    sell(ROLL).close();
    Job overLimit =
        new Job(
            "dice",
            Map.of(),
            Duration.ZERO,
            Duration.ofSeconds(20),
            0,
            () -> {
              throw new Failure(ErrorCode.INVALID_REQUEST, "Too many dice.");
            },
            deadline -> "never");
    cheque.withNonce("0x" + "12".repeat(32));

    try (Purchase purchase = sell(overLimit)) {
      assertThat(Json.MAPPER.readTree(purchase.result()).path("rolled").intValue()).isEqualTo(4);
    }
    assertThat(base.balanceOf(recipient)).isEqualTo(Cheque.CENT);
  }

  @Test
  void withoutARecipientNothingIsForSale() {
    assertFails(ROLL, ErrorCode.NOT_CONFIGURED, "X402_RECIPIENT", "");
  }

  private static Job dice(Function<Deadline, Object> work) {
    return dice(Duration.ofSeconds(20), work);
  }

  private static Job dice(Duration timeLimit, Function<Deadline, Object> work) {
    return new Job("dice", Map.of(), Duration.ZERO, timeLimit, 0, () -> {}, work);
  }

  private void assertFails(Job job, ErrorCode code, String... overrides) {
    assertThatThrownBy(() -> sell(job, overrides))
        .isInstanceOfSatisfying(
            Failure.class, failure -> assertThat(failure.code()).isEqualTo(code));
  }

  private Purchase sell(Job job, String... overrides) {
    Map<String, String> onBase =
        TestSettings.environment(
            "X402_NETWORK",
            Network.BASE.id(),
            "X402_RECIPIENT",
            recipient,
            "X402_FACILITATOR_URL",
            facilitator.url(),
            "X402_RPC_URL",
            base.rpcUrl());
    Settings settings = Settings.from(TestSettings.with(onBase, overrides)::get);
    var checkout =
        new Checkout(
            () -> settings, database, http, new JobRunner(() -> settings, cpu), new Metrics());
    return checkout.sell(
        Payment.fromHeader(cheque.header(), Network.BASE),
        Terms.of(OFFER, settings.payments()),
        job,
        () -> true);
  }
}
