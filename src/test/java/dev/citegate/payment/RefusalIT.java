package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Network;
import dev.citegate.gate.RequestBody;
import dev.citegate.json.Json;
import dev.citegate.payment.x402.PaymentTest;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.node.ObjectNode;

/** Payments and requests that are turned away cost nothing, and make us do nothing. */
@OnPayara
class RefusalIT {
  private final Buyer buyer = new Buyer();
  private final Server server = buyer.server;

  @SuppressWarnings("ImmutableEnumChecker") // Its lambdas hold no state.
  enum Flaw {
    TOO_LITTLE("402 PAYMENT_INVALID", cheque -> cheque.value(Cheque.CENT - 1)),
    TOO_MUCH("402 PAYMENT_INVALID", cheque -> cheque.value(Cheque.CENT + 1)),
    WRONG_RECIPIENT("402 PAYMENT_INVALID", cheque -> cheque.to(Sandbox.newKey().getAddress())),
    WRONG_NETWORK("402 PAYMENT_INVALID", cheque -> cheque.on(Network.BASE)),
    EXPIRED("402 PAYMENT_EXPIRED", cheque -> cheque.window(-600, -1)),
    EXPIRES_DURING_THE_JOB("402 PAYMENT_EXPIRED", cheque -> cheque.window(-600, 24)),
    VALID_FOR_A_YEAR("402 PAYMENT_INVALID", cheque -> cheque.window(-600, 365 * 86_400)),
    EARLY("402 PAYMENT_INVALID", cheque -> cheque.window(60, 300));

    private final String outcome;
    private final UnaryOperator<Cheque> spoil;

    Flaw(String outcome, UnaryOperator<Cheque> spoil) {
      this.outcome = outcome;
      this.spoil = spoil;
    }
  }

  @ParameterizedTest
  @EnumSource
  void aPaymentOffOurTermsIsRefusedLocally(Flaw flaw) {
    Answer answer = buyer.pay(flaw.spoil.apply(buyer.cheque()));

    assertThat(answer.outcome()).isEqualTo(flaw.outcome);
    assertThat(answer.decoded("PAYMENT-REQUIRED").at("/accepts/0/amount").asString())
        .isEqualTo("10000");
    assertUntouched();
  }

  @Test
  void theFilterRefusesWhatNeedsNoLedgerBeforeTheBodyIsRead() {
    ObjectNode otherToken = buyer.cheque().json();
    otherToken.withObject("/accepted").put("asset", Network.BASE.usdc());
    ObjectNode otherScheme = buyer.cheque().json();
    otherScheme.withObject("/accepted").put("scheme", "upto");

    for (ObjectNode payment :
        List.of(
            otherToken,
            otherScheme,
            buyer.cheque().on(Network.BASE).json(),
            buyer.cheque().window(60, 300).json(),
            buyer.cheque().window(-600, 86_400).json())) {
      assertThat(
              server
                  .post(Buyer.PATH, "not JSON", "PAYMENT-SIGNATURE", Cheque.header(payment))
                  .outcome())
          .isEqualTo("402 PAYMENT_INVALID");
    }
  }

  @Test
  void anHonestEchoDoesNotCoverWhatWasSigned() {
    for (Cheque signed : List.of(buyer.cheque().value(1), buyer.cheque().on(Network.BASE))) {
      ObjectNode payment = signed.json().set("accepted", buyer.cheque().json().get("accepted"));

      assertThat(
              server
                  .post(Buyer.PATH, buyer.request, "PAYMENT-SIGNATURE", Cheque.header(payment))
                  .outcome())
          .isEqualTo("402 PAYMENT_INVALID");
    }
    assertUntouched();
  }

  @Test
  void aForgedSignatureIsRefusedWithoutTheFacilitator() {
    Cheque forged = new Cheque(Sandbox.newKey(), server.recipient()).from(buyer.address());

    assertThat(buyer.pay(forged).outcome()).isEqualTo("402 PAYMENT_INVALID");
    assertUntouched();
  }

  @Test
  void aForgeryDressedAsASmartWalletsWritesNothing() {
    ObjectNode forged =
        new Cheque(Sandbox.newKey(), server.recipient()).from(buyer.address()).json();
    forged
        .withObject("/payload")
        .put("signature", forged.at("/payload/signature").asString() + "6492".repeat(16));

    assertThat(
            server
                .post(Buyer.PATH, buyer.request, "PAYMENT-SIGNATURE", Cheque.header(forged))
                .status())
        .isIn(402, 503);
    assertThat(buyer.fetches()).isZero();
    assertThat(buyer.states()).isEmpty();
  }

  @Test
  void anUnfundedPayerGetsNoFetch() {
    var broke = new Buyer(0);

    Answer answer = broke.pay(broke.cheque());

    assertThat(answer.outcome()).isEqualTo("402 PAYMENT_INVALID");
    assertThat(answer.json().path("error").asString()).contains("insufficient");
    assertThat(broke.fetches()).isZero();
    assertThat(broke.states()).isEmpty();
  }

  @Test
  void noMalformedHeaderGivesA5xx() {
    var random = new Random(402);
    ObjectNode unfunded =
        new Cheque(Sandbox.newKey(), server.recipient())
            .identifier("an-identifier-of-some-length")
            .json();
    for (int i = 0; i < 200; i++) {
      String header = PaymentTest.mangle(unfunded, random);

      Answer answer =
          server.post(
              Buyer.PATH,
              buyer.request,
              random.nextBoolean() ? "PAYMENT-SIGNATURE" : "X-PAYMENT",
              header);

      assertThat(answer.outcome())
          .as(header)
          .isIn("400 PAYMENT_MALFORMED", "402 PAYMENT_INVALID", "402 PAYMENT_EXPIRED");
    }
    assertThat(buyer.fetches()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      body            | {"question": "Is it?", "urls": [
      body            | []
      body            | ''
      body            | {"question": "a", "question": "b", "urls": ["http://127.0.0.1:1/"]}
      body            | {"question": "a", "urls": ["http://127.0.0.1:1/"]} {}
      question        | {"question": 7, "urls": ["http://127.0.0.1:1/"]}
      question        | {"question": "  ", "urls": ["http://127.0.0.1:1/"]}
      urls            | {"question": "Is it?", "urls": "http://127.0.0.1:1/"}
      urls[1]         | {"question": "Is it?", "urls": ["http://127.0.0.1:1/", null]}
      max_age_seconds | {"question": "Is it?", "urls": ["http://127.0.0.1:1/"], "max_age_seconds": 86401}
      max_age_seconds | {"question": "Is it?", "urls": ["http://127.0.0.1:1/"], "max_age_seconds": 1e999}
      maxAge          | {"question": "Is it?", "urls": ["http://127.0.0.1:1/"], "maxAge": 0}
      """)
  void aBadBodyIsRefusedByField(String field, String body) {
    assertRefused(body, "400 INVALID_REQUEST", field);
  }

  @Test
  void aBodyPastALimitIsRefusedByField() {
    ObjectNode many = Json.object().put("question", "Is it?");
    IntStream.range(0, 11)
        .forEach(n -> many.withArray("urls").add(buyer.world.site().url() + buyer.page + n));

    assertRefused(many.toString(), "400 INVALID_REQUEST", "urls");
    assertRefused(buyer.requestAbout("x".repeat(2001)), "400 INVALID_REQUEST", "question");
    assertRefused("{\"question\": " + "[".repeat(50_000), "400 INVALID_REQUEST", "body");
    assertRefused(
        buyer.request + " ".repeat(RequestBody.MAX_BYTES), "413 REQUEST_TOO_LARGE", "body");
  }

  private void assertRefused(String body, String outcome, String field) {
    Answer answer = buyer.pay(server, buyer.cheque(), body);

    assertThat(answer.outcome()).isEqualTo(outcome);
    assertThat(answer.json().at("/error/details/issues/0/path").asString()).isEqualTo(field);
    assertUntouched();
  }

  private void assertUntouched() {
    assertThat(buyer.fetches()).isZero();
    assertThat(buyer.facilitatorCalls()).isZero();
    assertThat(buyer.centsSpent()).isZero();
    assertThat(buyer.states()).isEmpty();
  }
}
