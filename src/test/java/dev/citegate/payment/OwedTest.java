package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy.Repair;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a payer gets, and is charged, for sending a request again. */
class OwedTest {
  private final CheckoutRig shop = new CheckoutRig(10);

  @AfterEach
  void close() {
    shop.close();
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
}
