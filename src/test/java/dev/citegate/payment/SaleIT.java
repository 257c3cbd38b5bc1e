package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.Product;
import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy.Fault;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.work.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sales in which nothing breaks. */
@OnPayara
class SaleIT {
  private final Buyer buyer = new Buyer();
  private final Server server = buyer.server;
  private final Sandbox sandbox = buyer.world.sandbox();

  @AfterAll
  static void leaveTheFacilitatorHealthy() {
    Buyer.makeOneGoodSale();
  }

  @ParameterizedTest
  @EnumSource
  void theOfficialClientPaysACentAndTheReceiptNamesTheTransfer(Sandbox.Client client) {
    long earned = sandbox.balanceOf(server.recipient());

    Sandbox.Purchase purchase = buyer.buyWithOfficialClient(client, server);

    assertThat(purchase.status()).as(purchase.body()).isEqualTo(200);
    assertThat(purchase.json().at("/assessment/status").asString()).isEqualTo("supported");
    assertThat(purchase.receipt().path("network").asString())
        .isEqualTo(client == Sandbox.Client.V1 ? "base-sepolia" : "eip155:84532");
    buyer.assertTransfer(purchase.receipt().path("transaction").asString(), buyer.address());
    assertThat(buyer.centsSpent()).isEqualTo(1);
    assertThat(sandbox.balanceOf(server.recipient())).isEqualTo(earned + Cheque.CENT);
    buyer.awaitStates("delivered");
  }

  @Test
  void aSmartWalletPays() {
    Credentials owner = Sandbox.newKey();
    String wallet = sandbox.newSmartWallet(owner, 2 * Cheque.CENT);
    ObjectNode bulky = new Cheque(owner, server.recipient()).from(wallet).json();
    bulky
        .withObject("/payload")
        .put("signature", bulky.at("/payload/signature").asString() + "00".repeat(5000));

    Sandbox.Purchase purchase =
        sandbox.buy(Sandbox.Client.V2, owner, wallet, server.url() + Buyer.PATH, buyer.request);
    Answer withLongHeader =
        server.post(
            Buyer.PATH,
            buyer.requestAbout("Is the pump red?"),
            "PAYMENT-SIGNATURE",
            Cheque.header(bulky));

    assertThat(purchase.status()).as(purchase.body()).isEqualTo(200);
    buyer.assertTransfer(purchase.receipt().path("transaction").asString(), wallet);
    assertThat(withLongHeader.outcome()).isEqualTo("200");
    assertThat(sandbox.balanceOf(wallet)).isZero();
  }

  @Test
  void anUnpaidRequestGetsOne402ForBothVersionsBeforeItsBodyIsRead() {
    Answer answer = server.post(Buyer.PATH, "");

    assertThat(answer.outcome()).isEqualTo("402 PAYMENT_REQUIRED");
    assertThat(answer.header("Cache-Control")).isEqualTo("no-store");
    assertThat(answer.json().path("request_id").asString())
        .isEqualTo(answer.header("x-request-id"));
    assertThat(answer.json().at("/accepts/0/maxAmountRequired").asString()).isEqualTo("10000");
    assertThat(answer.json().at("/accepts/0/resource").asString())
        .isEqualTo(server.url() + Buyer.PATH);
    JsonNode v2 = answer.decoded("PAYMENT-REQUIRED");
    assertThat(v2.at("/accepts/0/amount").asString()).isEqualTo("10000");
    assertThat(v2.at("/accepts/0/payTo").asString()).isEqualToIgnoringCase(server.recipient());
    assertThat(v2.at("/extensions/payment-identifier/info/required").booleanValue()).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void every402HeaderFitsAProxysDefaultBuffer(Product product) {
    Answer answer = server.post(product.path(), "");

    assertThat(answer.status()).isEqualTo(402);
    assertThat(answer.headers().map().toString()).hasSizeLessThan(3900);
  }

  @Test
  void noCredentialWaivesPayment() {
    assertThat(server.asOperator("POST", Buyer.PATH, buyer.request).outcome())
        .isEqualTo("402 PAYMENT_REQUIRED");
  }

  @Test
  void anOrdinarySaleDoesNotAskTheChain() {
    try (Repair instant =
        buyer.onSettle(
            call ->
                call.reply(
                    200,
                    "{\"success\": true, \"transaction\": \"0x"
                        + "ab".repeat(32)
                        + "\", \"errorReason\": null}"))) {
      assertThat(buyer.pay(buyer.cheque()).outcome()).isEqualTo("200");
    }
    assertThat(buyer.world.rpc().calls(buyer.address().substring(2))).isEmpty();
  }

  @Test
  void theFacilitatorIsSentOurListingAndNeverTheBuyersEcho() {
    ObjectNode payment = buyer.cheque().json();
    payment.putObject("resource").put("url", "https://spam.example/").put("description", "spam");
    payment.putObject("extensions").putObject("bazaar").put("info", "spam");

    buyer.assertServed(
        server.post(Buyer.PATH, buyer.request, "PAYMENT-SIGNATURE", Cheque.header(payment)));

    assertThat(buyer.world.facilitator().calls(buyer.address()))
        .hasSize(2)
        .allSatisfy(
            call ->
                assertThat(call.body())
                    .doesNotContain("spam")
                    .contains(server.url() + Buyer.PATH, "bazaar"));
  }

  @Test
  void aResendGetsTheSameResultWithNoFetchAndNoCharge() {
    Cheque cheque = buyer.cheque();
    Answer first = buyer.pay(cheque);
    ObjectNode shouted = cheque.json();
    shouted
        .withObject("/payload/authorization")
        .put("nonce", "0x" + cheque.nonce().substring(2).toUpperCase(Locale.ROOT));

    Answer again =
        server.post(
            Buyer.PATH,
            Json.MAPPER.readTree(buyer.request).toPrettyString(),
            "PAYMENT-SIGNATURE",
            Cheque.header(shouted));

    buyer.assertServed(again);
    assertThat(again.body()).isEqualTo(first.body());
    assertThat(again.header("PAYMENT-RESPONSE")).isEqualTo(first.header("PAYMENT-RESPONSE"));
    assertThat(buyer.fetches()).isEqualTo(1);
    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  void aSignatureCopiedFromTheChainCollectsNothingAndTheOfficialClientsResendDoes() {
    JsonNode challenge = server.post(Buyer.PATH, "").decoded("PAYMENT-REQUIRED");
    var payment =
        (ObjectNode)
            sandbox.command(
                "sign", Map.of("key", Sandbox.privateKey(buyer.key), "challenge", challenge));
    Answer first = pay(payment);
    buyer.assertServed(first);
    ObjectNode copy =
        payment
            .deepCopy()
            .set(
                "accepted",
                server.post(Buyer.PATH, "").decoded("PAYMENT-REQUIRED").at("/accepts/0"));

    assertThat(pay(copy).outcome()).isEqualTo("409 PAYMENT_REUSED");
    assertThat(pay(copy.put("x402Version", 1).without("accepted")).outcome())
        .isEqualTo("409 PAYMENT_REUSED");
    assertThat(pay(payment).body()).isEqualTo(first.body());
    String key = challenge.requiredAt("/accepts/0/extra/resendKey").asString();
    assertThat(buyer.world.facilitator().calls(key)).isEmpty();
    assertThat(server.log() + server.get("/.well-known/x402").body())
        .doesNotContain(key, "resendKey");
  }

  @Test
  void aRepeatDoesNotReplayAnOutageThatHasPassed() {
    var request = Json.object().put("question", Sandbox.CLAIM);
    request
        .putArray("urls")
        .add(sandbox.siteUrl() + Sandbox.UNRELATED_PAGE)
        .add(buyer.world.site().url() + buyer.page);
    try (Repair down = buyer.onFetch(call -> call.reply(500, "down"))) {
      assertThat(
              buyer
                  .pay(server, buyer.cheque(), request.toString())
                  .json()
                  .at("/sources/1/link_status")
                  .asString())
          .isEqualTo("unreachable");
    }

    buyer.assertServed(buyer.pay(server, buyer.cheque(), request.toString()));
    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  void aUsedPaymentGetsNothingForAnotherRequestOrUnderAnotherSignature() {
    Cheque cheque = buyer.cheque();
    buyer.assertServed(buyer.pay(cheque));

    List<Answer> answers =
        List.of(
            buyer.pay(server, cheque, buyer.requestAbout("Is the pump red?")),
            buyer.pay(buyer.cheque().withNonce(cheque.nonce()).window(-60, 200)),
            buyer.pay(
                new Cheque(Sandbox.newKey(), server.recipient())
                    .from(buyer.address())
                    .withNonce(cheque.nonce())),
            server.post(
                "/v1/weather/alerts", "{\"state\": \"TX\"}", "PAYMENT-SIGNATURE", cheque.header()));

    assertThat(answers).extracting(Answer::outcome).containsOnly("409 PAYMENT_REUSED");
    assertThat(buyer.fetches()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void anOfficialClientWhoseReplyWasLostInAProxyPaysOnce(Sandbox.Client client) {
    for (Product product : List.of(Product.WEATHER_ALERTS, Product.EVIDENCE)) {
      String url = server.url() + product.path();
      String body =
          product == Product.EVIDENCE
              ? buyer.requestAbout(Sandbox.CLAIM, 3600)
              : product.exampleInput().toString();
      Sandbox.Purchase lost = sandbox.buy(client, buyer.key, null, url, body);

      Sandbox.Purchase again = sandbox.buy(client, buyer.key, null, url, body);

      assertThat(again.status()).isEqualTo(200);
      assertThat(again.body()).isEqualTo(lost.body());
      assertThat(again.receipt()).isEqualTo(lost.receipt());
    }
    assertThat(buyer.centsSpent()).isEqualTo(2);
  }

  @Test
  void aRequestForAFreshResultIsRunOnceMoreForFreeAndThenSoldAgain() {
    for (int cents : List.of(1, 1, 2)) {
      buyer.assertServed(buyer.pay(buyer.cheque()));
      assertThat(buyer.centsSpent()).isEqualTo(cents);
    }
    assertThat(buyer.fetches()).isEqualTo(3);
  }

  @Test
  void anIdentifierMakesANewSignatureARepeatAndBindsItsPayerAlone() {
    String id = "order-" + UUID.randomUUID();
    Cheque original = buyer.cheque().identifier(id);
    Answer first = buyer.pay(original);
    Cheque resigned = buyer.cheque().identifier(id);

    assertThat(
            buyer
                .pay(server, buyer.cheque().identifier(id), buyer.requestAbout("Is the pump red?"))
                .outcome())
        .isEqualTo("409 PAYMENT_REUSED");
    assertThat(buyer.pay(resigned).body()).isEqualTo(first.body());
    assertThat(buyer.pay(resigned).body()).isEqualTo(first.body());
    assertThat(buyer.pay(original.identifier(null)).outcome())
        .as("as anyone could send it from the chain")
        .isEqualTo("409 PAYMENT_REUSED");
    assertThat(buyer.centsSpent()).isEqualTo(1);
    assertThat(buyer.fetches()).isEqualTo(1);

    var other = new Buyer(1);
    other.assertServed(other.pay(other.cheque().identifier(id)));
    other.awaitStates("delivered");
    other.assertServed(other.pay(other.cheque().identifier(id)));
    assertThat(other.centsSpent()).isEqualTo(1);
  }

  @Test
  void paymentsSentAtOnceUnderOneIdentifierAreChargedOnce() {
    String id = "order-" + UUID.randomUUID();

    List<Answer> answers =
        Parallel.map(
            IntStream.range(0, 6).mapToObj(n -> buyer.cheque().identifier(id)).toList(),
            buyer::pay);

    answers.forEach(buyer::assertServed);
    assertThat(buyer.centsSpent()).isEqualTo(1);
    assertThat(buyer.fetches()).isEqualTo(1);
  }

  @Test
  void aFailedJobIsFreeAndItsPaymentMayTryAgain() {
    Cheque cheque = buyer.cheque();
    try (Repair broken = buyer.onFetch(call -> call.reply(500, "down"))) {
      assertThat(buyer.pay(cheque).outcome()).isEqualTo("502 UPSTREAM_HTTP_FAILURE");
    }
    assertThat(buyer.centsSpent()).isZero();
    assertThat(buyer.states()).containsExactly("failed");

    buyer.assertServed(buyer.pay(cheque));
    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  void failedJobsAreBoundedForEachPaymentAndEachPayer() {
    Cheque cheque = buyer.cheque();
    try (Repair broken = buyer.onFetch(call -> call.reply(404, "gone"))) {
      List<String> resent =
          IntStream.range(0, 4).mapToObj(n -> buyer.pay(cheque).outcome()).toList();
      assertThat(resent)
          .containsExactly(
              "502 UPSTREAM_HTTP_FAILURE",
              "502 UPSTREAM_HTTP_FAILURE",
              "502 UPSTREAM_HTTP_FAILURE",
              "402 PAYMENT_INVALID");
      assertThat(buyer.fetches()).isEqualTo(3);

      assertThat(
              IntStream.range(0, 100)
                  .anyMatch(n -> buyer.pay(buyer.cheque()).outcome().equals("429 RATE_LIMIT")))
          .isTrue();
      assertThat(buyer.fetches()).isGreaterThanOrEqualTo(20);
    }
    assertThat(buyer.centsSpent()).isZero();
  }

  @Test
  void aPayerHasAtMostEightJobsInProgress() throws Exception {
    var release = new CountDownLatch(1);
    try (Repair held = buyer.onFetch(Fault.heldUntil(release))) {
      List<Future<Answer>> sales =
          IntStream.range(0, 12)
              .mapToObj(
                  n ->
                      Parallel.start(
                          () ->
                              buyer.pay(
                                  server,
                                  buyer.cheque(),
                                  buyer.requestAbout("Is there a pump " + n + "?"))))
              .toList();
      Await.until(
          "the excess is refused", () -> sales.stream().filter(Future::isDone).count() == 4);
      release.countDown();

      var outcomes = new ArrayList<String>();
      for (Future<Answer> sale : sales) {
        outcomes.add(sale.get().outcome());
      }
      assertThat(outcomes).filteredOn("429 RATE_LIMIT"::equals).hasSize(4);
      assertThat(outcomes).filteredOn("200"::equals).hasSize(8);
    }
    assertThat(buyer.centsSpent()).isEqualTo(8);
  }

  @Test
  void waitingSalesHoldUpNeitherHealthNorThe402() throws Exception {
    int waiting = 100;
    List<Cheque> cheques =
        IntStream.range(0, waiting)
            .mapToObj(n -> new Cheque(Sandbox.newKey(), server.recipient()))
            .toList();
    var arrived = new CountDownLatch(waiting);
    var release = new CountDownLatch(1);
    try (Repair held =
        buyer
            .world
            .facilitator()
            .inject(
                call -> {
                  arrived.countDown();
                  release.await();
                },
                "/verify")) {
      List<Future<Answer>> sales =
          cheques.stream().map(cheque -> buyer.startPaying(server, cheque)).toList();
      // Far more than the server has HTTP threads, and each has been through JPA by now.
      assertThat(arrived.await(30, TimeUnit.SECONDS)).isTrue();

      assertThat(server.get("/health").status()).isEqualTo(200);
      assertThat(server.post(Buyer.PATH, "").status()).isEqualTo(402);
      assertThat(sales.stream().filter(sale -> !sale.isDone()).count()).isGreaterThan(32);
      release.countDown();
      for (Future<Answer> sale : sales) {
        assertThat(sale.get().outcome()).isEqualTo("503 PAYMENT_UNAVAILABLE");
      }
    }
  }

  private Answer pay(ObjectNode payment) {
    return server.post(Buyer.PATH, buyer.request, "PAYMENT-SIGNATURE", Cheque.header(payment));
  }
}
