package dev.citegate.app;

import dev.citegate.catalog.Product;
import dev.citegate.config.Settings;
import dev.citegate.ops.RequestId;
import dev.citegate.report.AnswerPage;
import dev.citegate.report.AnswerRequest;
import dev.citegate.report.Answers;
import dev.citegate.report.Brief;
import dev.citegate.report.Checker;
import dev.citegate.report.Citations;
import dev.citegate.report.CitationsRequest;
import dev.citegate.report.ClaimsRequest;
import dev.citegate.report.Evidence;
import dev.citegate.report.EvidenceRequest;
import dev.citegate.work.Deadline;
import dev.citegate.work.Job;
import java.util.function.BiFunction;
import tools.jackson.databind.JsonNode;

/** Makes the jobs of the three products that give verdicts, for the service and ./run mcp. */
public record ReportJobs(Checker checker) {
  /** Parses the arguments, or fails with {@code INVALID_REQUEST}. Nothing runs yet. */
  public Job prepare(Product product, JsonNode arguments) {
    return switch (product) {
      case ANSWERS -> {
        AnswerRequest request = AnswerRequest.parse(arguments);
        AnswerPage page = request.toCheck();
        yield judging(
            product,
            request,
            page.size(),
            (id, deadline) -> new Answers(checker).check(request, page, id, deadline));
      }
      case EVIDENCE -> {
        EvidenceRequest request = EvidenceRequest.parse(arguments);
        yield judging(
            product,
            request,
            request.urls().size(),
            (id, deadline) -> new Evidence(checker).report(request, id, deadline));
      }
      case CITATIONS -> {
        CitationsRequest request = CitationsRequest.parse(arguments);
        yield judging(
            product,
            request,
            request.citations().size(),
            (id, deadline) -> new Citations(checker).check(request, id, deadline));
      }
      case WEATHER_ALERTS, WEATHER_FORECAST ->
          throw new IllegalArgumentException(product + " gives no verdicts");
    };
  }

  private Job judging(
      Product product,
      ClaimsRequest request,
      int claims,
      BiFunction<String, Deadline, Object> report) {
    Settings settings = checker.settings().get();
    return new Job(
        product.id(),
        request,
        request.maxAge(settings),
        Job.timeLimit(settings.limits().jobTimeout(), claims),
        claims,
        () -> {
          request.checkLimits(checker.settings().get());
          checker.judge().checkReady();
        },
        deadline -> {
          Object full = report.apply(RequestId.required(), deadline);
          return request.brief() ? Brief.of(full) : full;
        });
  }
}
