package dev.citegate.app;

import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Product;
import dev.citegate.config.Settings;
import dev.citegate.evidence.Citations;
import dev.citegate.evidence.CitationsRequest;
import dev.citegate.evidence.Evidence;
import dev.citegate.evidence.EvidenceRequest;
import dev.citegate.json.Arguments;
import dev.citegate.ops.RequestId;
import dev.citegate.weather.AlertsRequest;
import dev.citegate.weather.ForecastRequest;
import dev.citegate.weather.Weather;
import dev.citegate.work.Job;
import java.time.Duration;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Which code makes which product. */
record ProductJobs(
    Supplier<Settings> settings, Evidence evidence, Citations citations, Weather weather)
    implements Jobs {
  @Override
  public Job prepare(Product product, JsonNode arguments) {
    Duration timeLimit = settings.get().limits().jobTimeout();
    return switch (product) {
      case EVIDENCE -> {
        EvidenceRequest request = EvidenceRequest.parse(arguments);
        yield new Job(
            product.id(),
            request,
            request.maxAge(settings.get()),
            timeLimit,
            () -> request.checkLimits(settings.get()),
            deadline -> evidence.report(request, RequestId.required(), deadline));
      }
      case CITATIONS -> {
        CitationsRequest request = CitationsRequest.parse(arguments);
        yield new Job(
            product.id(),
            request,
            request.maxAge(settings.get()),
            timeLimit,
            () -> request.checkLimits(settings.get()),
            deadline -> citations.check(request, RequestId.required(), deadline));
      }
      case WEATHER_ALERTS -> {
        AlertsRequest request = Arguments.read(arguments, AlertsRequest::read);
        yield new Job(
            product.id(),
            request,
            AlertsRequest.MAX_AGE,
            timeLimit,
            () -> {},
            deadline -> weather.alerts(request, deadline));
      }
      case WEATHER_FORECAST -> {
        ForecastRequest request = Arguments.read(arguments, ForecastRequest::read);
        yield new Job(
            product.id(),
            request,
            ForecastRequest.MAX_AGE,
            timeLimit,
            () -> {},
            deadline -> weather.forecast(request, deadline));
      }
    };
  }
}
