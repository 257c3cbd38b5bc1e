package dev.citegate.app;

import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Product;
import dev.citegate.config.Settings;
import dev.citegate.json.Arguments;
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
import dev.citegate.weather.AlertsRequest;
import dev.citegate.weather.ForecastRequest;
import dev.citegate.weather.Weather;
import dev.citegate.work.Deadline;
import dev.citegate.work.Job;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Which code makes which product. */
record ProductJobs(Checker checker, Weather weather) implements Jobs {
  @Override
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
      case WEATHER_ALERTS -> {
        AlertsRequest request = Arguments.read(arguments, AlertsRequest::read);
        yield lookUp(
            product, request, AlertsRequest.MAX_AGE, deadline -> weather.alerts(request, deadline));
      }
      case WEATHER_FORECAST -> {
        ForecastRequest request = Arguments.read(arguments, ForecastRequest::read);
        yield lookUp(
            product,
            request,
            ForecastRequest.MAX_AGE,
            deadline -> weather.forecast(request, deadline));
      }
    };
  }

  @Override
  public void checkAvailable(Product product) {
    switch (product) {
      case ANSWERS, EVIDENCE, CITATIONS -> checker.judge().checkReady();
      case WEATHER_ALERTS, WEATHER_FORECAST -> {}
    }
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

  private Job lookUp(
      Product product, Object request, Duration maxAge, Function<Deadline, Object> work) {
    Duration timeLimit = checker.settings().get().limits().jobTimeout();
    return new Job(product.id(), request, maxAge, timeLimit, 0, () -> {}, work);
  }
}
