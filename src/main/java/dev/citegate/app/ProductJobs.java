package dev.citegate.app;

import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Product;
import dev.citegate.json.Arguments;
import dev.citegate.report.Checker;
import dev.citegate.weather.AlertsRequest;
import dev.citegate.weather.ForecastRequest;
import dev.citegate.weather.Weather;
import dev.citegate.work.Deadline;
import dev.citegate.work.Job;
import java.time.Duration;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Which code makes which product. */
record ProductJobs(Checker checker, Weather weather) implements Jobs {
  @Override
  public Job prepare(Product product, JsonNode arguments) {
    return switch (product) {
      case ANSWERS, EVIDENCE, CITATIONS -> new ReportJobs(checker).prepare(product, arguments);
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

  private Job lookUp(
      Product product, Object request, Duration maxAge, Function<Deadline, Object> work) {
    Duration timeLimit = checker.settings().get().limits().jobTimeout();
    return new Job(product.id(), request, maxAge, timeLimit, 0, () -> {}, work);
  }
}
