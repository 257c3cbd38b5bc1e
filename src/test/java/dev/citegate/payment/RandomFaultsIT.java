package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Network;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Many purchases under random faults, after which the ledger, the chain and the buyers must agree.
 */
@OnPayara
class RandomFaultsIT {
  private static final long SEED = 20_402;
  private static final int BUYERS = 25;
  private static final int PURCHASES_EACH = 20;
  private static final int MAX_RETRIES = 30;

  enum Mishap {
    NONE,
    SITE_DOWN,
    VERIFY_DOWN,
    VERIFY_GARBAGE,
    REPLY_LOST,
    REPLY_LIES,
    SLOW,
    NEVER_SENT,
    LOST_AND_NODE_DOWN,
    CANCELLED;

    /** Those that last until the settlement timeout are rarer, to keep the run short. */
    static Mishap pick(Random random) {
      Mishap mishap = values()[random.nextInt(values().length)];
      return (mishap == NEVER_SENT || mishap == LOST_AND_NODE_DOWN) && random.nextBoolean()
          ? NONE
          : mishap;
    }
  }

  @Test
  void ledgerChainAndDeliveredResultsAgree() {
    Server server = Server.shared();
    Sandbox sandbox = Sandbox.shared();
    long earnedBefore = sandbox.balanceOf(server.recipient());

    List<Integer> delivered =
        Parallel.map(
            IntStream.range(0, BUYERS).boxed().toList(),
            n -> shop(new Buyer(), new Random(SEED + n)));

    int total = delivered.stream().mapToInt(Integer::intValue).sum();
    assertThat(total).isEqualTo(BUYERS * PURCHASES_EACH);
    assertThat(sandbox.balanceOf(server.recipient()) - earnedBefore).isEqualTo(total * Cheque.CENT);
  }

  private static int shop(Buyer buyer, Random random) {
    var receipts = new HashSet<String>();
    for (int n = 0; n < PURCHASES_EACH; n++) {
      String question = "Does pump " + n + " have a warranty?";
      Answer answer =
          buyUntilServed(
              buyer, buyer.requestAbout(question), Mishap.pick(random), random.nextBoolean());
      assertThat(answer.json().path("question").asString()).isEqualTo(question);
      String transaction = answer.decoded("PAYMENT-RESPONSE").path("transaction").asString();
      buyer.assertTransfer(transaction, buyer.address());
      receipts.add(transaction);
    }
    Await.until(
        "no sale is open",
        () -> Set.of("delivered", "failed", "replaced", "void").containsAll(buyer.states()));
    assertThat(
            buyer
                .server
                .payments(buyer.address())
                .valueStream()
                .filter(row -> row.path("state").asString().equals("delivered"))
                .map(row -> row.path("transaction").asString()))
        .containsExactlyInAnyOrderElementsOf(receipts);
    assertThat(buyer.centsSpent()).isEqualTo(receipts.size());
    return receipts.size();
  }

  private static Answer buyUntilServed(
      Buyer buyer, String request, Mishap mishap, boolean signsAgain) {
    Cheque cheque = buyer.cheque();
    Answer answer;
    try (Repair fault = inject(buyer, cheque, mishap);
        Repair blind =
            mishap == Mishap.LOST_AND_NODE_DOWN
                ? buyer.world.rpc().inject(call -> {}, buyer.address().substring(2))
                : () -> {}) {
      answer = buyer.pay(buyer.server, cheque, request);
    }
    for (int retries = 0; answer.status() != 200; retries++) {
      assertThat(retries).as("%s: %s", mishap, answer.body()).isLessThan(MAX_RETRIES);
      assertThat(answer.status() != 402 || mishap == Mishap.CANCELLED)
          .as("%s: %s", mishap, answer.body())
          .isTrue();
      Deadline.after(Duration.ofSeconds(1)).pause(Duration.ofMillis(100L * retries));
      cheque = signsAgain || answer.status() == 402 ? buyer.cheque() : cheque;
      answer = buyer.pay(buyer.server, cheque, request);
    }
    return answer;
  }

  private static Repair inject(Buyer buyer, Cheque cheque, Mishap mishap) {
    return switch (mishap) {
      case NONE -> () -> {};
      case SITE_DOWN -> buyer.onFetch(call -> call.reply(503, "down"));
      case VERIFY_DOWN -> buyer.onVerify(call -> {});
      case VERIFY_GARBAGE -> buyer.onVerify(call -> call.reply(200, "garbage"));
      case REPLY_LOST, LOST_AND_NODE_DOWN -> buyer.onSettle(FaultyProxy.Call::forward);
      case REPLY_LIES ->
          buyer.onSettle(
              call -> {
                call.forward();
                call.reply(200, SettlementFaultIT.failure("authorization_expired", ""));
              });
      case SLOW ->
          buyer.onSettle(
              call -> {
                Thread.sleep(300);
                call.pass();
              });
      case NEVER_SENT -> buyer.onSettle(call -> call.reply(502, "bad gateway"));
      case CANCELLED ->
          buyer.onSettle(
              call -> {
                buyer.world.sandbox().send(Network.BASE_SEPOLIA.usdc(), cheque.cancelCall());
                call.pass();
              });
    };
  }
}
