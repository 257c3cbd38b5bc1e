package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.HostedReplies;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a payer gets, and is charged, for sending a request again. */
class OwedTest {
  private final CheckoutRig shop = new CheckoutRig(10);

  @AfterEach
  void close() {
    shop.close();
  }

  @Test
  void aReplyThatWasLostUnseenIsServedAgainUnderANewPaymentForTheRetentionTime() {
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
    shop.skip(Duration.ofMinutes(9));
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
    assertThat(shop.centsCharged()).isEqualTo(1);

    shop.skip(Duration.ofMinutes(2));

    assertThat(shop.buy(shop.cheque())).as("a repeat does not extend the time").isEqualTo("run 2");
    assertThat(shop.states()).containsExactly("delivered", "replaced", "delivered");
    assertThat(shop.centsCharged()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"P29D, run 1, 1", "P31D, run 2, 2"})
  void aResultThatWasSeenToGoUndeliveredIsOwedForThirtyDays(
      Duration later, String outcome, int cents) {
    shop.maxAge = Duration.ofDays(60);
    shop.sell(shop.cheque()).close();
    shop.skip(later);

    assertThat(shop.buy(shop.cheque())).isEqualTo(outcome);
    assertThat(shop.centsCharged()).isEqualTo(cents);
  }

  @Test
  void aResultIsAsOldAsItsOldestSource() {
    shop.sourceAge = Duration.ofMinutes(61);
    shop.buy(shop.cheque());
    shop.sourceAge = Duration.ofMinutes(59);

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 2");
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 2");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"last Tuesday", "2001-01-01T00:00:00Z"})
  void whatAPageSaysOfItselfHasNoBearingOnAResultsAge(String time) {
    shop.pageData = Map.of("retrieved_at", time);
    shop.sell(shop.cheque()).close();

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void aStaleResultIsMadeAgainOnceAndThenBoughtAnew() {
    shop.maxAge = Duration.ZERO;
    shop.buy(shop.cheque());

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 2");
    assertThat(shop.centsCharged()).isEqualTo(1);
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 3");
    assertThat(shop.centsCharged()).isEqualTo(2);
  }

  @Test
  void aDeliveredPaymentsSignatureGetsItsOwnBytesAndNeverAnotherRun() {
    shop.maxAge = Duration.ZERO;
    Cheque first = shop.cheque();
    Cheque second = shop.cheque();

    assertThat(Stream.of(first, first, second, first, second).map(shop::buy))
        .containsExactly("run 1", "run 1", "run 2", "run 1", "run 2");

    shop.skip(Duration.ofMinutes(11));
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 3");
    assertThat(shop.buy(first)).isEqualTo("RESULT_EXPIRED");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anUndeliveredResultThatHasGrownStaleIsNeverServed(boolean signsAgain) {
    shop.maxAge = Duration.ZERO;
    Cheque first = shop.cheque();
    shop.sell(first).close();

    assertThat(shop.buy(signsAgain ? shop.cheque() : first)).isEqualTo("run 2");
    assertThat(shop.buy(first)).isEqualTo("run 2");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void aSecondRunThatFailsIsStillOwed() {
    shop.maxAge = Duration.ZERO;
    shop.buy(shop.cheque());
    Cheque second = shop.cheque();
    shop.duringJob = OwedTest::failJob;
    assertThat(shop.buy(second)).isEqualTo("UPSTREAM_HTTP_FAILURE");

    shop.duringJob = () -> {};

    assertThat(shop.buy(second)).isEqualTo("run 2");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void anUnpaidSaleIsSettledOnlyOnceItHasAFreshResultAndKeepsItsOneMoreRun() {
    shop.maxAge = Duration.ZERO;
    shop.refuseAtSettlement(shop.cheque());
    shop.duringJob = OwedTest::failJob;
    assertThat(shop.buy(shop.cheque())).isEqualTo("UPSTREAM_HTTP_FAILURE");
    assertThat(shop.centsCharged()).isZero();

    shop.duringJob = () -> {};

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 2");
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 3");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void anotherIdentifierIsAnotherPurchaseAndTheSameOneNeverIs() {
    shop.maxAge = Duration.ZERO;

    assertThat(
            Stream.of("first", "first", "first", "second", "first")
                .map(name -> shop.buy(shop.cheque().identifier(name + "-order-of-the-day"))))
        .containsExactly("run 1", "run 1", "run 1", "run 2", "run 1");
    assertThat(shop.centsCharged()).isEqualTo(2);
  }

  @Test
  void aPaymentWithNoIdentifierCollectsWhatWasBoughtWithOne() {
    shop.buy(shop.cheque().identifier("first-order-of-the-day"));

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
  }

  @Test
  void anotherPayerIsOwedNothing() {
    shop.buy(shop.cheque());

    assertThat(shop.buy(new Cheque(shop.sandbox.newPayer(Cheque.CENT), shop.recipient)))
        .isEqualTo("run 2");
  }

  @Test
  void newPaymentsAndResendsOfARefusedOneSentAllAtOnceAreChargedOnce() {
    Cheque first = shop.cheque();
    shop.refuseAtSettlement(first);
    shop.facilitator.inject(
        FaultyProxy.times(2, HostedReplies.refuseToSettle("insufficient_funds")),
        "/settle",
        first.nonce());

    List<String> outcomes =
        Parallel.map(
            IntStream.range(0, 12).mapToObj(n -> n % 2 == 0 ? first : shop.cheque()).toList(),
            shop::buy);

    assertThat(outcomes.stream().filter(outcome -> outcome.startsWith("run")).distinct())
        .hasSize(1);
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void aRepeatThatCannotBeBoundToItsSaleIsNotServed() {
    shop.buy(shop.cheque());

    try (Repair dropped = shop.failWrites("new.served_by is not null")) {
      assertThat(shop.buy(shop.cheque())).isEqualTo("PAYMENT_UNAVAILABLE");
    }
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"PT1M, run 2", "PT11M, RESULT_EXPIRED"})
  void aRefusedPaymentIsNeverSettledOnceAnotherHasBoughtItsRequest(Duration later, String outcome) {
    Cheque first = shop.cheque();
    shop.refuseAtSettlement(first);
    assertThat(shop.buyWhileRefusing(shop.cheque(), first)).isEqualTo("run 2");
    shop.skip(later);

    String resent = shop.buy(first);

    assertThat(shop.centsCharged()).isEqualTo(1);
    assertThat(resent).isEqualTo(outcome);
  }

  @Test
  void aRefusedPaymentIsNotSettledWhileItsRequestIsOwedFromALaterOneWithAnIdentifier() {
    Cheque first = shop.cheque();
    shop.refuseAtSettlement(first);
    shop.buy(shop.cheque().identifier("first-order-of-the-day"));

    assertThat(shop.buy(first)).isEqualTo("PAYMENT_INVALID");
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 2");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"PT1M, run 1", "PT11M, RESULT_EXPIRED"})
  void aRepeatIsNotSoldAfreshThoughTheWriteThatMarksItReplacedWasDropped(
      Duration later, String outcome) {
    shop.sell(shop.cheque()).close();
    Cheque second = shop.cheque();
    try (Repair dropped = shop.failWrites("new.state = 'replaced'")) {
      assertThat(shop.buy(second)).isEqualTo("run 1");
    }
    shop.skip(later);

    String resent = shop.buy(second);

    assertThat(shop.centsCharged()).isEqualTo(1);
    assertThat(resent).isEqualTo(outcome);
  }

  @Test
  void nothingIsSoldAnewWhileAPaidResultIsUndelivered() {
    shop.maxAge = Duration.ZERO;
    for (int lost = 0; lost < 5; lost++) {
      shop.sell(shop.cheque()).close();
      shop.skip(Duration.ofMinutes(3));
    }

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 6");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void aFreeRunWhoseBuyerLeftIsNotUsedUp() {
    shop.maxAge = Duration.ZERO;
    shop.buy(shop.cheque());
    for (int lost = 0; lost < 3; lost++) {
      buyAndLeave(shop.cheque());
      shop.skip(Duration.ofMinutes(3));
    }

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 5");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBuyerWhoLeftPaysOnlyOnComingBackAndTheJobIsNotRunAgain(boolean signsAgain) {
    Cheque first = shop.cheque();
    buyAndLeave(first);
    assertThat(shop.facilitator.calls("/settle")).isEmpty();

    assertThat(shop.buy(signsAgain ? shop.cheque() : first)).isEqualTo("run 1");
    assertThat(shop.buy(first)).isEqualTo("run 1");
    assertThat(shop.centsCharged()).isEqualTo(1);
    shop.skip(Duration.ofMinutes(11));
    assertThat(shop.buy(shop.cheque())).as("it is sold only once").isEqualTo("run 2");
  }

  @ParameterizedTest
  @CsvSource({
    "PT0S, ok, false",
    "PT0S, ok, true",
    "PT1H, unreachable, false",
    "PT1H, unreachable, true"
  })
  void aClientThatNeverWaitsForAJobBuysItsSecondRunOnItsThirdTry(
      Duration maxAge, String linkStatus, boolean signsAgain) {
    shop.maxAge = maxAge;
    shop.linkStatus = linkStatus;
    Cheque first = shop.cheque();

    assertThat(
            Stream.generate(() -> signsAgain ? shop.cheque() : first)
                .limit(3)
                .map(this::buyImpatiently))
        .containsExactly("BUYER_LEFT", "BUYER_LEFT", "run 2");
    assertThat(shop.buy(shop.cheque())).as("once taken, it is stale").isEqualTo("run 3");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aClientThatNeverWaitsCollectsWhatItHasAlreadySignedFor(boolean refused) {
    shop.maxAge = Duration.ZERO;
    if (refused) {
      shop.refuseAtSettlement(shop.cheque());
    } else {
      shop.sell(shop.cheque()).close();
    }

    assertThat(Stream.generate(shop::cheque).limit(2).map(this::buyImpatiently))
        .containsExactly("BUYER_LEFT", "run 2");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void aClientThatNeverWaitsGetsOneFreeRunAndNoMore() {
    shop.maxAge = Duration.ZERO;
    shop.buy(shop.cheque());

    assertThat(Stream.generate(shop::cheque).limit(3).map(this::buyImpatiently))
        .containsExactly("BUYER_LEFT", "BUYER_LEFT", "run 3");
    assertThat(shop.centsCharged()).isEqualTo(1);
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 4");
    assertThat(shop.centsCharged()).isEqualTo(2);
  }

  @Test
  void anOutageIsNotReplayedToABuyerWhoLeftOnceNorAfterTheyHaveTakenIt() {
    shop.linkStatus = "unreachable";
    buyAndLeave(shop.cheque());
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 2");

    assertThat(Stream.generate(shop::cheque).limit(3).map(this::buyImpatiently))
        .containsExactly("BUYER_LEFT", "BUYER_LEFT", "run 4");
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 5");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void aKeptResultIsNoYoungerForBeingSold() {
    shop.sourceAge = null;
    buyAndLeave(shop.cheque());
    shop.skip(Duration.ofMinutes(59));
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 1");
    shop.skip(Duration.ofMinutes(2));

    assertThat(shop.buy(shop.cheque())).isEqualTo("run 2");
  }

  @Test
  void aKeptResultNeedsNoTimeForAJobLeftInItsPayment() {
    buyAndLeave(shop.cheque());

    assertThat(shop.buy(shop.cheque().window(-600, 20))).isEqualTo("run 1");
  }

  @Test
  void aKeptResultIsSoldOnlyToItsOwnPayerAndOnlyWhileItIsFresh() {
    shop.sourceAge = Duration.ofMinutes(61);
    buyAndLeave(shop.cheque());
    shop.sourceAge = Duration.ZERO;
    buyAndLeave(shop.cheque());

    assertThat(shop.buy(new Cheque(shop.sandbox.newPayer(Cheque.CENT), shop.recipient)))
        .isEqualTo("run 3");
    assertThat(shop.buy(shop.cheque())).isEqualTo("run 2");
  }

  @Test
  void leavingUsesUpNoneOfAPaymentsAttempts() {
    shop.maxAge = Duration.ZERO;
    Cheque only = shop.cheque();
    for (int lost = 0; lost < 5; lost++) {
      buyAndLeave(only);
      shop.skip(Duration.ofMinutes(3));
    }

    assertThat(shop.buy(only)).isEqualTo("run 6");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void anEarlierPaymentIsNotSettledForABuyerWhoLeftAgain() {
    shop.maxAge = Duration.ZERO;
    shop.refuseAtSettlement(shop.cheque());

    buyAndLeave(shop.cheque());

    assertThat(shop.centsCharged()).isZero();
  }

  @Test
  void aFailedSettlementIsNotTriedAgainOnceTheBuyerHasLeft() {
    shop.facilitator.inject(
        FaultyProxy.times(
            1,
            call -> {
              shop.waits = false;
              HostedReplies.GAS_ESTIMATE_FAILS.apply(call);
            }),
        "/settle");

    assertThat(shop.buy(shop.cheque())).isEqualTo("BUYER_LEFT");
    assertThat(shop.centsCharged()).isZero();
  }

  @Test
  void anOutageIsNeverReplayedAndTryingAgainIsFreeUntilItHasPassed() {
    shop.linkStatus = "unreachable";
    assertThat(Stream.generate(shop::cheque).limit(3).map(shop::buy))
        .containsExactly("run 1", "run 2", "run 3");
    shop.linkStatus = "dead";

    assertThat(Stream.generate(shop::cheque).limit(2).map(shop::buy))
        .containsExactly("run 4", "run 4");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void aResultThatNamesNoTimeIsAsOldAsItself() {
    shop.sourceAge = null;
    shop.sell(shop.cheque()).close();
    shop.skip(Duration.ofMinutes(59));
    shop.sell(shop.cheque()).close();
    assertThat(shop.runs).hasValue(1);
    shop.skip(Duration.ofMinutes(2));

    assertThat(Stream.generate(shop::cheque).limit(2).map(shop::buy))
        .containsExactly("run 2", "run 2");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSignatureWithoutItsResendKeyCollectsNothing(boolean delivered) {
    Cheque cheque = shop.cheque().resendKey("the-key-of-the-first-402");
    shop.sell(cheque).close();
    if (delivered) {
      shop.buy(cheque);
    }

    assertThat(shop.buy(cheque.resendKey(null))).isEqualTo("PAYMENT_REUSED");
    assertThat(shop.buy(cheque.resendKey("the-key-of-another-402"))).isEqualTo("PAYMENT_REUSED");
    assertThat(shop.buy(cheque.resendKey("the-key-of-the-first-402"))).isEqualTo("run 1");
  }

  @Test
  void aPaymentThatEchoedNothingIsGoodForOneDeliveryAndThenNeedsANewSignature() {
    Cheque bare = shop.cheque().resendKey(null);
    try (Purchase aboutToBeDelivered = shop.sell(bare)) {
      assertThat(shop.buy(bare)).isEqualTo("PAYMENT_IN_PROGRESS");
    }

    assertThat(shop.buy(bare)).isEqualTo("run 1");
    assertThat(shop.buy(bare)).isEqualTo("PAYMENT_REUSED");
    assertThat(shop.buy(bare.resendKey("a-key-that-came-too-late"))).isEqualTo("PAYMENT_REUSED");
    assertThat(shop.buy(shop.cheque().resendKey(null))).isEqualTo("run 1");
    assertThat(shop.centsCharged()).isEqualTo(1);
  }

  @Test
  void aPurchaseFromTheSellersOwnWalletIsExplained() {
    shop.facilitator.inject(HostedReplies.refuseToVerify("self_send_not_allowed"), "/verify");

    assertThatThrownBy(() -> shop.sell(shop.cheque()))
        .hasMessageContaining("the seller's own wallet");
  }

  private void buyAndLeave(Cheque cheque) {
    assertThat(buyImpatiently(cheque)).isEqualTo("BUYER_LEFT");
  }

  /** Leaves if a job is run. */
  private String buyImpatiently(Cheque cheque) {
    shop.duringJob = () -> shop.waits = false;
    String outcome = shop.buy(cheque);
    shop.duringJob = () -> {};
    shop.waits = true;
    return outcome;
  }

  private static void failJob() {
    throw new Failure(ErrorCode.UPSTREAM_HTTP_FAILURE, "The site is down.");
  }
}
