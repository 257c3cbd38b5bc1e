package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.ops.Metrics;
import dev.citegate.source.Source;
import dev.citegate.source.Sources;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Job;
import dev.citegate.work.JobRunner;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A job whose own sources are too large to be read all at once, or at all. */
class CrowdedJobTest {
  private static final String CLAIM = "Acme makes pumps.";

  private final Judge judge = Judge.open(TestSettings.of().evidence());
  private final Shop shop = new Shop(judge);
  private final CpuPool cpu = new CpuPool(1, 64);
  private final List<String> urls =
      IntStream.range(0, 20).mapToObj(n -> shop.page("https://acme.example/" + n, CLAIM)).toList();

  @AfterEach
  void close() {
    cpu.close();
    shop.close();
    judge.close();
  }

  @Test
  void sourcesThatDoNotFitInTheTimeFailByNameAndTheRestAreJudged() {
    shop.settings = TestSettings.of("JOB_TIMEOUT_MS", "1000");
    JsonNode report =
        check(
            Job.timeLimit(Duration.ofSeconds(1), urls.size()),
            (url, maxAge, deadline) -> {
              try {
                return cpu.call(deadline, () -> slowly(Duration.ofMillis(400), url, deadline));
              } catch (Failure failure) {
                return new Source.Unreadable(failure, null);
              }
            });

    assertThat(report.get("citations").findValuesAsString("status"))
        .contains("supported", "unreadable");
    assertThat(report.findValuesAsString("code"))
        .contains("REQUEST_TOO_LARGE")
        .doesNotContain("OVERLOADED");
  }

  @Test
  void sourcesThatDoNotFitInMemoryTogetherAreReadOneByOne() {
    var held = new AtomicInteger();
    JsonNode report =
        check(
            Duration.ofMinutes(1),
            (url, maxAge, deadline) -> {
              try {
                return held.incrementAndGet() > 2
                    ? new Source.Unreadable(new Failure(ErrorCode.OVERLOADED, "No room."), null)
                    : slowly(Duration.ofMillis(20), url, deadline);
              } finally {
                held.decrementAndGet();
              }
            });

    assertThat(report.findValuesAsString("link_status")).hasSize(20).containsOnly("ok");
  }

  private Source slowly(Duration time, String url, Deadline deadline) {
    deadline.pause(time);
    return shop.read(url, Duration.ZERO, deadline);
  }

  private JsonNode check(Duration timeLimit, Sources sources) {
    var request =
        CitationsRequest.parse(
            Json.MAPPER.valueToTree(
                Map.of(
                    "citations",
                    urls.stream().map(url -> Map.of("claim", CLAIM, "url", url)).toList())));
    var citations =
        new Citations(new Checker(() -> shop.settings, sources, judge, cpu, new Metrics()));
    var job =
        new Job(
            "citations",
            request,
            Duration.ZERO,
            timeLimit,
            urls.size(),
            () -> {},
            deadline -> citations.check(request, "req_1", deadline));
    return Json.MAPPER.readTree(new JobRunner(() -> shop.settings, cpu).run(job));
  }
}
