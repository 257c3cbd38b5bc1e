package dev.citegate.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy.Fault;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.work.Parallel;
import java.net.Socket;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Buyers whose clients give up before the job has ended. */
@OnPayara
class ImpatientBuyerIT {
  private final Buyer buyer = new Buyer();
  private final Server server = buyer.server;
  private final String request = buyer.requestAbout(Sandbox.CLAIM, 3600);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void oneWhoClosesOrResetsIsChargedOnlyOnComingBack(boolean resets) {
    Cheque first = buyer.cheque();
    buyer.hangUpDuringJob(server, first, request, resets);

    buyer.awaitStates("failed");
    assertThat(server.payments(buyer.address()).at("/0/reason").asString()).isEqualTo("BUYER_LEFT");
    assertThat(buyer.centsSpent()).isZero();
    Answer answer = buyer.pay(server, resets ? first : buyer.cheque(), request);

    buyer.assertServed(answer);
    assertThat(answer.json().at("/sources/0/from_cache").asBoolean())
        .as("the first run's")
        .isFalse();
    assertThat(buyer.fetches()).isEqualTo(1);
    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  void oneWhoWantsAFreshResultAndKeepsTimingOutGetsTheSecondRunAndPaysOnce() {
    for (int timeouts = 0; timeouts < 2; timeouts++) {
      buyer.hangUpDuringJob(server, buyer.cheque(), buyer.request, false);
    }
    assertThat(buyer.centsSpent()).isZero();

    buyer.assertServed(buyer.pay(buyer.cheque()));
    assertThat(buyer.fetches()).isEqualTo(2);
    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  void retriesThatWereGivenUpHoldNoPlaceInLineAndTheOneThatWaitsIsServed() throws Exception {
    var release = new CountDownLatch(1);
    try (Repair held = buyer.onFetch(Fault.heldUntil(release))) {
      for (int tries = 1; tries <= 3; tries++) {
        int rows = tries;
        try (Socket socket = Buyer.openAndPay(server, buyer.cheque(), request)) {
          Await.until(
              "it is taken up", () -> buyer.states().size() == rows && buyer.fetches() == 1);
        }
      }
      buyer.awaitStates("claimed", "failed", "failed");
      Future<Answer> patient = Parallel.start(() -> buyer.pay(server, buyer.cheque(), request));
      buyer.awaitStates("claimed", "failed", "failed", "claimed");
      release.countDown();

      buyer.assertServed(patient.get());
    }
    buyer.awaitStates("failed", "failed", "failed", "delivered");
    assertThat(buyer.centsSpent()).isEqualTo(1);
  }
}
