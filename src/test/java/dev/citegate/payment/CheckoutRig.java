package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;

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
import dev.citegate.testing.HostedReplies;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.TestPostgres;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Background;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Job;
import dev.citegate.work.JobRunner;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.web3j.crypto.Credentials;

/**
 * Checkout with no server, between one payer and the sandbox's facilitator and chain. It sells a
 * job whose result says which run made it.
 */
final class CheckoutRig implements AutoCloseable {
  private static final Database DATABASE = TestPostgres.open();

  final Sandbox sandbox = Sandbox.shared();
  final FaultyProxy facilitator = new FaultyProxy(sandbox.facilitatorUrl());
  final FaultyProxy rpc = new FaultyProxy(sandbox.rpcUrl());
  final String recipient = Sandbox.newKey().getAddress();
  final AtomicInteger runs = new AtomicInteger();
  final Credentials payer;
  final Checkout checkout;

  /** What the request asks. */
  volatile Duration maxAge = Duration.ofHours(1);

  /** How old the job's source is when the job reads it. Null for one that has no time. */
  volatile Duration sourceAge = Duration.ZERO;

  /** What the source says of itself, which a result repeats. */
  volatile Map<String, String> pageData = Map.of();

  /** What became of the source's link. */
  volatile String linkStatus = "ok";

  /** Whether the buyer is still there. */
  volatile boolean waits = true;

  volatile Runnable duringJob = () -> {};

  private final ServiceClient http = new ServiceClient();
  private final CpuPool cpu = new CpuPool(1, 1);
  private final Settings settings;
  private final Background background = new Background();

  /** Settings are names and values in turn. */
  CheckoutRig(long cents, String... overrides) {
    payer = sandbox.newPayer(cents * Cheque.CENT);
    Map<String, String> values =
        TestSettings.environment(
            "X402_RECIPIENT", recipient,
            "X402_FACILITATOR_URL", facilitator.url(),
            "X402_RPC_URL", rpc.url());
    settings = Settings.from(TestSettings.with(values, overrides)::get);
    checkout =
        new Checkout(
            () -> settings, DATABASE, http, new JobRunner(() -> settings, cpu), new Metrics());
  }

  /** Starts the background tasks, as the service does. */
  void keepUp() {
    checkout.keepUp(background);
  }

  Cheque cheque() {
    return new Cheque(payer, recipient);
  }

  /** Delivers the result. Returns such as "run 1", or the failure's code. */
  String buy(Cheque cheque) {
    try (Purchase purchase = sell(cheque)) {
      purchase.deliver(OutputStream.nullOutputStream(), purchase.result());
      return "run " + Json.MAPPER.readTree(purchase.result()).path("run").intValue();
    } catch (Failure failure) {
      return failure.code().name();
    }
  }

  Purchase sell(Cheque cheque) {
    RequestId.set(RequestId.fresh());
    try {
      return checkout.sell(
          Payment.fromHeader(cheque.header(), Network.BASE_SEPOLIA),
          Terms.of(
              new Offer(
                  "https://api.example/v1/count",
                  "A count.",
                  List.of(),
                  "",
                  new BigDecimal("0.01"),
                  Json.object()),
              settings.payments()),
          new Job(
              "count",
              Map.of(),
              maxAge,
              settings.limits().jobTimeout(),
              0,
              () -> {},
              deadline -> run()),
          () -> waits);
    } finally {
      RequestId.set(null);
    }
  }

  /** Has the facilitator decline the payment at settlement, though the wallet is funded. */
  void refuseAtSettlement(Cheque cheque) {
    assertThat(buyWhileRefusing(cheque, cheque)).isEqualTo(ErrorCode.PAYMENT_INVALID.name());
  }

  String buyWhileRefusing(Cheque offered, Cheque refused) {
    try (var unused =
        facilitator.inject(
            HostedReplies.refuseToSettle("insufficient_funds"), "/settle", refused.nonce())) {
      return buy(offered);
    }
  }

  /** Makes the database fail this payer's updates whose new row meets an SQL condition. */
  FaultyProxy.Repair failWrites(String condition) {
    execute(
        """
        create or replace function fail() returns trigger language plpgsql
          as 'begin raise exception ''dropped''; end'""");
    execute(
        "create trigger fail before update on payment for each row when (new.payer = '%s' and %s) execute function fail()"
            .formatted(payer.getAddress(), condition));
    return () -> execute("drop trigger fail on payment");
  }

  /** As if that much time had passed for the payer's leases and results. */
  void skip(Duration time) {
    execute(
        "update payment set lease_until = lease_until - interval '%1$s', result_until = result_until - interval '%1$s', result_at = result_at - interval '%1$s' where payer = '%2$s'"
            .formatted(time, payer.getAddress()));
  }

  /** By the chain. */
  long centsCharged() {
    return sandbox.balanceOf(recipient) / Cheque.CENT;
  }

  /** Oldest first. */
  List<String> states() {
    List<?> states =
        DATABASE.query(
            db ->
                db.createNativeQuery(
                        "select cast(state as text) from payment where payer = ?1 order by id")
                    .setParameter(1, payer.getAddress())
                    .getResultList());
    return states.stream().map(String::valueOf).toList();
  }

  @Override
  public void close() {
    background.close();
    facilitator.close();
    rpc.close();
    http.close();
    cpu.close();
  }

  private Object run() {
    duringJob.run();
    var source =
        new HashMap<String, Object>(Map.of("link_status", linkStatus, "structured_data", pageData));
    source.put("retrieved_at", sourceAge == null ? null : Instant.now().minus(sourceAge));
    return Map.of("run", runs.incrementAndGet(), "sources", List.of(source));
  }

  private static void execute(String sql) {
    DATABASE.transaction(db -> db.createNativeQuery(sql).executeUpdate());
  }
}
