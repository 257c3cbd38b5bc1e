package dev.citegate.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BodyBudgetTest {
  private static final long MIB = 1024 * 1024;

  private final BodyBudget budget = new BodyBudget();
  private final List<String> displaced = new ArrayList<>();

  @Test
  void aLargeSlowBodyGivesWayBeforeASmallOneThatIsSlower() throws InterruptedException {
    open("small", 1000);
    BodyBudget.Charge large = open("large", 47 * MIB);
    Thread.sleep(10);

    open("quick", MIB);

    assertThat(displaced).containsExactly("large");
    assertThat(budget.used()).isEqualTo(MIB + 1000);
    assertOverloaded(() -> large.add(1));
  }

  @Test
  void bodiesThatHaveArrivedStayAndLeaveRoomForOrdinaryOnes() {
    BodyBudget.Charge working = open("working", 48 * MIB);
    working.arrived();

    assertOverloaded(() -> open("large", MIB));
    open("ordinary", 20_000).close();
    working.close();

    assertThat(displaced).containsExactly("large");
    assertThat(budget.used()).isZero();
  }

  @Test
  void aLargeBodyThatCannotFitAnywayDisplacesNoOther() throws InterruptedException {
    open("working", 48 * MIB).arrived();
    open("ordinary", 20_000);
    Thread.sleep(10);

    assertOverloaded(() -> open("large", MIB));

    assertThat(displaced).containsExactly("large");
    assertThat(budget.used()).isEqualTo(48 * MIB + 20_000);
  }

  private BodyBudget.Charge open(String name, long bytes) {
    BodyBudget.Charge charge = budget.open(failure -> displaced.add(name));
    charge.add(bytes);
    return charge;
  }

  private static void assertOverloaded(Runnable step) {
    assertThatThrownBy(step::run)
        .isInstanceOfSatisfying(
            Failure.class, failure -> assertThat(failure.code()).isEqualTo(ErrorCode.OVERLOADED));
  }
}
