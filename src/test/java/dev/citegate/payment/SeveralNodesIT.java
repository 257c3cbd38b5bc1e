package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.Node;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** A second node on the shared server's database, which is killed at the end. */
@OnPayara
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class SeveralNodesIT {
  private static Node second;

  private final Buyer buyer = new Buyer();

  enum Moment {
    DURING_THE_JOB,
    BEFORE_THE_TRANSFER,
    AFTER_THE_TRANSFER
  }

  private record Victim(Buyer buyer, Cheque cheque, Moment moment, boolean signsAgain) {}

  @BeforeAll
  static void startSecondNode() {
    second =
        new Node(
            Surroundings.shared()
                .settings(
                    "RESULT_RETENTION_SECONDS",
                    "2",
                    "X402_WEATHER_PRICE_USD",
                    "0.02",
                    "JOB_TIMEOUT_MS",
                    "10000"));
  }

  @AfterAll
  static void stopSecondNode() {
    second.close();
  }

  @Test
  void onePaymentSentFiftyTimesAtOnceRunsOneJob() {
    List<Server> nodes = List.of(buyer.server, second.server());
    String header = buyer.cheque().header();

    List<Answer> answers =
        Parallel.map(
            IntStream.range(0, 50).boxed().toList(),
            n -> nodes.get(n % 2).post(Buyer.PATH, buyer.request, "PAYMENT-SIGNATURE", header));

    assertThat(answers)
        .extracting(Answer::outcome)
        .contains("200")
        .isSubsetOf("200", "409 PAYMENT_IN_PROGRESS");
    assertThat(
            answers.stream().filter(answer -> answer.status() == 200).map(Answer::body).distinct())
        .hasSize(1);
    assertThat(buyer.fetches()).isEqualTo(1);
    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  void aPaymentKeepsTheTermsThatItMetWhenThePriceChanges() {
    String header = buyer.cheque().header();
    String request = "{\"state\": \"TX\"}";
    Answer bought = buyer.server.post("/v1/weather/alerts", request, "PAYMENT-SIGNATURE", header);

    assertThat(bought.status()).isEqualTo(200);
    assertThat(
            second.server().post("/v1/weather/alerts", request, "PAYMENT-SIGNATURE", header).body())
        .isEqualTo(bought.body());
    assertThat(
            second
                .server()
                .post("/v1/weather/alerts", request, "PAYMENT-SIGNATURE", buyer.cheque().header())
                .outcome())
        .isEqualTo("402 PAYMENT_INVALID");
  }

  @Test
  void aDeliveredResultIsReplayedOnlyForTheRetentionTime() {
    Cheque cheque = buyer.cheque();
    buyer.assertServed(buyer.pay(second.server(), cheque, buyer.request));

    Await.until(
        "the result expires", () -> buyer.pay(cheque).outcome().equals("410 RESULT_EXPIRED"));

    assertThat(buyer.states()).containsExactly("delivered");
    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  @Order(Order.DEFAULT + 1)
  void afterASigkillAtAnyMomentARetryGetsTheResultAndIsChargedOnce() {
    Server doomed = second.server();
    var victims = new ArrayList<Victim>();
    for (Moment moment : Moment.values()) {
      for (boolean signsAgain : List.of(false, true)) {
        var each = new Buyer();
        victims.add(new Victim(each, each.cheque(), moment, signsAgain));
      }
    }
    var held = new CountDownLatch(victims.size() + 1);
    var killed = new CountDownLatch(1);
    // This buyer never comes back, and must never be charged.
    var gone =
        new Victim(buyer, buyer.cheque().window(-600, 22), Moment.BEFORE_THE_TRANSFER, false);
    var repairs = new ArrayList<Repair>(List.of(startAndHold(gone, doomed, held, killed)));
    victims.forEach(victim -> repairs.add(startAndHold(victim, doomed, held, killed)));
    Await.until("every sale is at its moment", () -> held.getCount() == 0);

    second.close();
    killed.countDown();
    repairs.forEach(Repair::close);
    second = new Node(doomed.settings());

    // Half go to the surviving node while the dead one's leases still run; the rest wait for the
    // restart.
    Parallel.map(
        victims,
        victim -> {
          Server node =
              (victim.moment() != Moment.BEFORE_THE_TRANSFER) == victim.signsAgain()
                  ? buyer.server
                  : second.server();
          Await.until(victim + " is served", Duration.ofSeconds(20), () -> retry(victim, node));
          assertThat(victim.buyer().fetches())
              .as("%s, whose first result is lost or stale", victim)
              .isEqualTo(2);
          return assertThat(victim.buyer().centsSpent()).as("%s", victim).isEqualTo(1);
        });
    buyer.awaitStates("void");
    assertThat(buyer.centsSpent()).isZero();
  }

  private static Repair startAndHold(
      Victim victim, Server node, CountDownLatch held, CountDownLatch killed) {
    FaultyProxy.Fault hold =
        call -> {
          if (victim.moment() == Moment.AFTER_THE_TRANSFER) {
            call.forward();
          }
          held.countDown();
          killed.await();
        };
    Buyer buyer = victim.buyer();
    Repair fault =
        victim.moment() == Moment.DURING_THE_JOB ? buyer.onFetch(hold) : buyer.onSettle(hold);
    // Or the node would find the transfer by itself before it is killed.
    Repair blind = buyer.world.rpc().inject(call -> {}, buyer.address().substring(2));
    Future<Answer> sale = buyer.startPaying(node, victim.cheque());
    return () -> {
      fault.close();
      blind.close();
      assertThat(sale).failsWithin(Duration.ofSeconds(10));
    };
  }

  private static boolean retry(Victim victim, Server node) {
    if (victim.signsAgain()) {
      Sandbox.Purchase purchase = victim.buyer().buyWithOfficialClient(Sandbox.Client.V2, node);
      assertThat(purchase.status()).as(purchase.body()).isEqualTo(200);
      return true;
    }
    Answer answer = victim.buyer().pay(node, victim.cheque(), victim.buyer().request);
    assertThat(answer.outcome()).isIn("200", "409 PAYMENT_IN_PROGRESS");
    return answer.status() == 200;
  }
}
