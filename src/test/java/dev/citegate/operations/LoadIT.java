package dev.citegate.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.testing.Await;
import dev.citegate.testing.Node;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Surroundings;
import dev.citegate.work.Parallel;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.web3j.crypto.Credentials;

/** Two buyers on one node with the real models. {@code ./run bench judge} has the times. */
@Tag("slow")
class LoadIT {
  private static final int HEAVY_JOBS = 4;
  private static final int CITATIONS_PRICE = 50_000;

  private final Sandbox sandbox = Sandbox.shared();
  private final String page = sandbox.siteUrl() + Sandbox.SUPPORTING_PAGE;

  @Test
  void aSmallBuyerIsServedBesideAHeavyOneWhoseJobsEndOrAreRefusedUncharged() {
    Map<String, String> settings =
        Surroundings.around(sandbox)
            .settings(
                "REASONER",
                "model",
                "MODEL_DIR",
                RealModels.require().modelDir().toString(),
                "JOB_TIMEOUT_MS",
                "30000");
    try (var node = new Node(settings)) {
      Server server = node.server();
      Credentials heavy = sandbox.newPayer(HEAVY_JOBS * CITATIONS_PRICE);
      Credentials small = sandbox.newPayer(30_000);
      List<Future<Sandbox.Purchase>> jobs =
          IntStream.range(0, HEAVY_JOBS)
              .mapToObj(
                  job -> Parallel.start(() -> buy(server, heavy, "/v1/citations", citations(job))))
              .toList();
      Await.until(
          "a heavy job is queueing",
          () -> !metrics(server).contains("citegate_queue_depth{queue=\"cpu\"} 0"));

      for (String model : List.of("K40", "K60", "K80")) {
        Object claim = Map.of("question", "The " + model + " weighs 18 kg.", "urls", List.of(page));
        assertThat(buy(server, small, "/v1/evidence", claim).status()).isEqualTo(200);
      }
      assertThat(jobs).as("the small ones did not wait for these").anyMatch(job -> !job.isDone());

      List<Sandbox.Purchase> ended = jobs.stream().map(Parallel::await).toList();
      long served = ended.stream().filter(each -> each.status() == 200).count();
      assertThat(served).isPositive();
      assertThat(ended)
          .filteredOn(each -> each.status() != 200)
          .allMatch(
              each -> each.body().contains("OVERLOADED") && each.headers().has("retry-after"));
      assertThat(sandbox.balanceOf(heavy.getAddress()))
          .isEqualTo((HEAVY_JOBS - served) * CITATIONS_PRICE);
    }
  }

  private Object citations(int job) {
    return Map.of(
        "citations",
        IntStream.range(0, 20)
            .mapToObj(
                n -> Map.of("claim", "Spare seals cost $" + (20 * job + n) + ".", "url", page))
            .toList());
  }

  private Sandbox.Purchase buy(Server server, Credentials payer, String path, Object request) {
    return sandbox.buy(
        Sandbox.Client.V2,
        payer,
        null,
        server.url() + path,
        Json.MAPPER.writeValueAsString(request));
  }

  private static String metrics(Server server) {
    return server.asOperator("GET", "/internal/metrics", null).body();
  }
}
