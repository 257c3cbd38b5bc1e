package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Network;
import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.HostedReplies;
import dev.citegate.testing.Node;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/**
 * Many purchases under random faults, after which the ledger, the chain and the buyers must agree.
 * The properties {@code sales}, {@code nodes} and {@code minutes} make it a long run, and fewer
 * {@code buyers} at once suit a busy machine.
 */
@OnPayara
@Tag("slow")
class RandomFaultsIT {
  private static final long SEED = 20_402;
  private static final int SALES = Integer.getInteger("sales", 200);
  private static final int NODES = Integer.getInteger("nodes", 1);
  private static final int MINUTES = Integer.getInteger("minutes", 10);
  private static final int BUYERS_AT_ONCE = Integer.getInteger("buyers", 40);
  private static final int PURCHASES_EACH = 5;
  private static final int MAX_RETRIES = 30;
  private static final int AN_HOUR = 3600;

  /** What befalls a purchase's first request. */
  enum Mishap {
    NONE,
    SITE_DOWN,
    VERIFY_DOWN,
    VERIFY_GARBAGE,
    VERIFY_UNKNOWN_ERROR,
    LISTING_REFUSED,
    REDIRECTED,
    SETTLE_REPLY_LOST,
    SETTLE_REPLY_LIES,
    SETTLE_SLOW,
    GAS_FAILS_ONCE,
    QUOTA_USED,
    NEVER_SENT,
    LOST_AND_NODE_DOWN,
    CANCELLED,
    /** This one lasts, so that a second payment must pass the first. */
    ALWAYS_REFUSED,
    BUYER_HANGS_UP,
    /** Once or twice, each time with a new payment. A third try would run no job. */
    BUYER_LEAVES_DURING_JOB,
    BUYER_LEAVES_DURING_SETTLEMENT,
    /** The first result is paid for, and lacks a source that is then back. */
    SOURCE_DOWN_FOR_A_WHILE,
    ECHOES_NO_KEY;

    /** Those that last until the settlement timeout are rarer, to keep the run short. */
    static Mishap pick(Random random) {
      Mishap mishap = values()[random.nextInt(values().length)];
      return (mishap == NEVER_SENT || mishap == LOST_AND_NODE_DOWN) && random.nextBoolean()
          ? NONE
          : mishap;
    }
  }

  private final Surroundings world = Surroundings.shared();
  private final List<Server> servers = new ArrayList<>(List.of(Server.shared()));
  private final Map<String, Integer> tally = new ConcurrentSkipListMap<>();

  @AfterAll
  static void leaveTheFacilitatorHealthy() {
    Buyer.makeOneGoodSale();
  }

  @Test
  void ledgerChainAndDeliveredResultsAgree() throws Exception {
    String seller = Server.shared().recipient();
    long earnedBefore = world.sandbox().balanceOf(seller);
    List<Node> others =
        IntStream.range(1, NODES).mapToObj(n -> new Node(world.settings())).toList();
    List<Callable<Integer>> buyers =
        IntStream.range(0, SALES / PURCHASES_EACH)
            .<Callable<Integer>>mapToObj(n -> () -> shop(new Buyer(), new Random(SEED + n)))
            .toList();

    int received = 0;
    var troubles = new ArrayList<String>();
    try (var pool = Executors.newFixedThreadPool(BUYERS_AT_ONCE, Thread.ofVirtual().factory())) {
      others.forEach(node -> servers.add(node.server()));
      for (Future<Integer> buyer : pool.invokeAll(buyers, MINUTES, TimeUnit.MINUTES)) {
        try {
          received += buyer.get();
        } catch (ExecutionException | CancellationException e) {
          // The other buyers' outcomes are still worth having.
          troubles.add(e.toString());
        }
      }
    } finally {
      others.forEach(Node::close);
      tally.forEach((what, count) -> System.out.printf("%-40s %d%n", what, count));
    }

    assertThat(troubles).isEmpty();
    assertThat(received).isEqualTo(SALES);
    assertThat(world.sandbox().balanceOf(seller) - earnedBefore).isEqualTo(SALES * Cheque.CENT);
  }

  private int shop(Buyer buyer, Random random) {
    var receipts = new HashSet<String>();
    for (int n = 0; n < PURCHASES_EACH; n++) {
      String question = "Does pump " + n + " have a warranty?";
      Answer answer = purchase(buyer, question, random);
      assertThat(answer.json().path("question").asString()).isEqualTo(question);
      buyer.assertTransfer(transaction(answer), buyer.address());
      receipts.add(transaction(answer));
    }
    // A refused payment is watched until it expires, and the balance shows that it stays unspent.
    Await.until(
        "no sale is open",
        Duration.ofMinutes(2),
        () ->
            Set.of("delivered", "failed", "replaced", "void", "refused")
                .containsAll(buyer.states()));
    var rows = buyer.server.payments(buyer.address());
    assertThat(
            rows.valueStream()
                .filter(row -> row.path("state").asString().equals("delivered"))
                .map(row -> row.path("transaction").asString()))
        .as("%s", rows)
        .containsExactlyInAnyOrderElementsOf(receipts);
    assertThat(buyer.centsSpent()).isEqualTo(receipts.size());
    rows.forEach(row -> count("row " + row.path("state").asString()));
    List.of(world.facilitator(), world.rpc(), world.site()).forEach(FaultyProxy::forgetCalls);
    return receipts.size();
  }

  private Answer purchase(Buyer buyer, String question, Random random) {
    Mishap mishap = Mishap.pick(random);
    count("fault " + mishap);
    boolean wantsFresh =
        switch (mishap) {
          case SITE_DOWN, BUYER_LEAVES_DURING_JOB -> true;
          case BUYER_HANGS_UP, SOURCE_DOWN_FOR_A_WHILE -> false;
          default -> random.nextBoolean();
        };
    String request = buyer.requestAbout(question, wantsFresh ? 0 : AN_HOUR);
    Cheque first = mishap == Mishap.ECHOES_NO_KEY ? buyer.cheque().resendKey(null) : buyer.cheque();
    if (mishap == Mishap.SOURCE_DOWN_FOR_A_WHILE) {
      return purchaseThroughOutage(buyer, first, request, random);
    }

    Answer answer;
    int losses = random.nextInt(3) > 0 ? 0 : 1 + random.nextInt(2);
    try (Repair lasting = mishap == Mishap.ALWAYS_REFUSED ? alwaysRefuse(first) : () -> {}) {
      answer = firstAnswer(buyer, first, request, mishap, random);
      // A payment with no key may be resent by anyone until it is delivered.
      boolean undelivered = answer == null || answer.status() != 200;
      if (undelivered && mishap != Mishap.ECHOES_NO_KEY && isOnChain(first)) {
        copySignature(buyer, first, request, "before delivery", random);
      }
      if (wantsFresh) {
        // Once it is delivered, it is owed one more run and no more.
        losses = Math.min(losses, 1);
      }
      answer = retryUntilServed(buyer, first, request, answer, mishap, random);
    }
    String transaction = transaction(answer);
    for (int lost = 0; lost < losses; lost++) {
      count("reply lost");
      // Coinbase's facilitator says this to a payer whose last cent is gone.
      try (Repair empty =
          random.nextInt(4) == 0
              ? buyer.onVerify(HostedReplies.refuseToVerify("invalid_payload"))
              : () -> {}) {
        answer = retryUntilServed(buyer, buyer.cheque(), request, null, mishap, random);
      }
      assertThat(transaction(answer))
          .as("after %s and a lost reply", mishap)
          .isEqualTo(transaction);
    }
    if (mishap == Mishap.ALWAYS_REFUSED) {
      assertThat(transaction(resend(buyer, first, request, random))).isEqualTo(transaction);
    }
    if (isOnChain(first)) {
      Await.until("the delivery is recorded", () -> !buyer.states().contains("settled"));
      copySignature(buyer, first, request, "after delivery", random);
    }
    return answer;
  }

  /**
   * Spent or cancelled, by the token's own word. A payment that another took the place of is known
   * only to its buyer, and is as good as a new one.
   */
  private boolean isOnChain(Cheque cheque) {
    var call = Map.of("to", Network.BASE_SEPOLIA.usdc(), "data", cheque.stateCall());
    return world.sandbox().rpc("eth_call", call, "latest").asString().endsWith("1");
  }

  /** As one who has read the chain and guessed the request, with no key and with their own. */
  private void copySignature(
      Buyer buyer, Cheque cheque, String request, String when, Random random) {
    count("signature copied " + when);
    for (String key : Arrays.asList(null, "the-key-of-the-copiers-402")) {
      assertThat(resend(buyer, cheque.copy().resendKey(key), request, random).outcome())
          .as("a copy %s, with the key %s", when, key)
          .isEqualTo("409 PAYMENT_REUSED");
    }
  }

  private Answer purchaseThroughOutage(Buyer buyer, Cheque first, String plain, Random random) {
    String flaky = Sandbox.UNRELATED_PAGE + "?" + first.nonce();
    var json = (ObjectNode) Json.MAPPER.readTree(plain);
    json.withArray("urls").add(world.site().url() + flaky);
    Mishap mishap = Mishap.SOURCE_DOWN_FOR_A_WHILE;
    Answer during;
    try (Repair down = world.site().inject(call -> call.reply(500, "down"), flaky)) {
      during = retryUntilServed(buyer, first, json.toString(), null, mishap, random);
    }
    Answer after = retryUntilServed(buyer, buyer.cheque(), json.toString(), null, mishap, random);
    assertThat(during.json().at("/sources/1/link_status").asString()).isEqualTo("unreachable");
    assertThat(after.json().at("/sources/1/link_status").asString()).isEqualTo("ok");
    assertThat(transaction(after)).isEqualTo(transaction(during));
    return after;
  }

  private void leaveDuringSettlement(Buyer buyer, Cheque cheque, String request, Server node) {
    var settling = new CountDownLatch(1);
    var gone = new CountDownLatch(1);
    boolean reached;
    try (Repair held =
            buyer.onSettle(
                call -> {
                  settling.countDown();
                  gone.await();
                  call.pass();
                });
        Socket socket = Buyer.openAndPay(node, cheque, request)) {
      // A busy node may turn the sale away before that.
      reached = settling.await(20, TimeUnit.SECONDS);
      count(reached ? "left while settling" : "left, turned away");
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    } finally {
      gone.countDown();
    }
    if (reached) {
      Await.until("the transfer is made", () -> isOnChain(cheque));
    }
  }

  /** A node may be holding the payment while it watches the chain, and then asks for patience. */
  private Answer resend(Buyer buyer, Cheque cheque, String request, Random random) {
    Answer answer = send(buyer, cheque, request, random);
    for (int retries = 0;
        retries < MAX_RETRIES && answer.outcome().equals("409 PAYMENT_IN_PROGRESS");
        retries++) {
      Deadline.after(Duration.ofSeconds(1)).pause(Duration.ofMillis(100L * retries));
      answer = send(buyer, cheque, request, random);
    }
    return answer;
  }

  /** Null if the buyer did not wait for it. */
  private Answer firstAnswer(
      Buyer buyer, Cheque cheque, String request, Mishap mishap, Random random) {
    if (mishap == Mishap.BUYER_HANGS_UP) {
      Buyer.payAndHangUp(anyServer(random), cheque, request);
      return null;
    }
    if (mishap == Mishap.BUYER_LEAVES_DURING_JOB) {
      long spent = buyer.centsSpent();
      for (int left = random.nextInt(2); left >= 0; left--) {
        buyer.hangUpDuringJob(
            anyServer(random), left == 0 ? cheque : buyer.cheque(), request, random.nextBoolean());
      }
      assertThat(buyer.centsSpent()).as("by a buyer who left").isEqualTo(spent);
      return null;
    }
    if (mishap == Mishap.BUYER_LEAVES_DURING_SETTLEMENT) {
      leaveDuringSettlement(buyer, cheque, request, anyServer(random));
      return null;
    }
    try (Repair fault = inject(buyer, cheque, mishap);
        Repair blind =
            mishap == Mishap.LOST_AND_NODE_DOWN
                ? world.rpc().inject(call -> {}, buyer.address().substring(2))
                : () -> {}) {
      return send(buyer, cheque, request, random);
    }
  }

  private Answer retryUntilServed(
      Buyer buyer, Cheque cheque, String request, Answer answer, Mishap mishap, Random random) {
    for (int retries = 0; answer == null || answer.status() != 200; retries++) {
      boolean refused = answer != null && answer.status() == 402;
      String story = mishap + ": " + (answer == null ? "no reply" : answer.body());
      assertThat(retries).as(story).isLessThan(MAX_RETRIES);
      assertThat(!refused || mishap == Mishap.CANCELLED || mishap == Mishap.ALWAYS_REFUSED)
          .as(story)
          .isTrue();
      Deadline.after(Duration.ofSeconds(1)).pause(Duration.ofMillis(100L * retries));
      cheque = refused || random.nextBoolean() ? buyer.cheque() : cheque;
      answer = send(buyer, cheque, request, random);
    }
    return answer;
  }

  private Answer send(Buyer buyer, Cheque cheque, String request, Random random) {
    Answer answer = buyer.pay(anyServer(random), cheque, request);
    count("answer " + answer.outcome());
    return answer;
  }

  private Repair alwaysRefuse(Cheque cheque) {
    return world
        .facilitator()
        .inject(HostedReplies.refuseToSettle("insufficient_funds"), "/settle", cheque.nonce());
  }

  private Repair inject(Buyer buyer, Cheque cheque, Mishap mishap) {
    return switch (mishap) {
      case NONE,
          ALWAYS_REFUSED,
          BUYER_HANGS_UP,
          BUYER_LEAVES_DURING_JOB,
          BUYER_LEAVES_DURING_SETTLEMENT,
          SOURCE_DOWN_FOR_A_WHILE,
          ECHOES_NO_KEY ->
          () -> {};
      case SITE_DOWN -> buyer.onFetch(call -> call.reply(503, "down"));
      case VERIFY_DOWN -> buyer.onVerify(call -> {});
      case VERIFY_GARBAGE -> buyer.onVerify(call -> call.reply(200, "garbage"));
      case VERIFY_UNKNOWN_ERROR -> buyer.onVerify(HostedReplies.refuseToVerify("unknown_error"));
      case LISTING_REFUSED ->
          buyer.onVerify(HostedReplies.refuseToVerify("invalid_bazaar_extension"));
      case REDIRECTED ->
          world
              .facilitator()
              .inject(
                  HostedReplies.redirect(308, world.sandbox().facilitatorUrl()), buyer.address());
      case SETTLE_REPLY_LOST, LOST_AND_NODE_DOWN -> buyer.onSettle(FaultyProxy.Call::forward);
      case SETTLE_REPLY_LIES ->
          buyer.onSettle(
              call -> {
                call.forward();
                HostedReplies.refuseToSettle("authorization_expired").apply(call);
              });
      case SETTLE_SLOW ->
          buyer.onSettle(
              call -> {
                Thread.sleep(300);
                call.pass();
              });
      case GAS_FAILS_ONCE -> buyer.onSettle(FaultyProxy.times(1, HostedReplies.GAS_ESTIMATE_FAILS));
      case QUOTA_USED -> buyer.onSettle(HostedReplies.QUOTA_USED);
      case NEVER_SENT -> buyer.onSettle(call -> call.reply(502, "bad gateway"));
      case CANCELLED ->
          buyer.onSettle(
              call -> {
                world.sandbox().send(Network.BASE_SEPOLIA.usdc(), cheque.cancelCall());
                call.pass();
              });
    };
  }

  private Server anyServer(Random random) {
    return servers.get(random.nextInt(servers.size()));
  }

  private void count(String what) {
    tally.merge(what, 1, Integer::sum);
  }

  private static String transaction(Answer answer) {
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    return answer.decoded("PAYMENT-RESPONSE").path("transaction").asString();
  }
}
