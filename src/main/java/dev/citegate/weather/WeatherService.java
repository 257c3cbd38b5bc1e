package dev.citegate.weather;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.net.ServiceClient;
import dev.citegate.net.ServiceClient.JsonReply;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The connection to the weather service, whose stray faults mostly clear on another try. */
final class WeatherService implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(WeatherService.class.getName());
  private static final int ATTEMPTS = 3;
  private static final Duration PAUSE = Duration.ofMillis(200);
  private static final int RETRY_AFTER_SECONDS = 5;

  private final ServiceClient client = new ServiceClient();
  private final Supplier<Settings> settings;

  WeatherService(Supplier<Settings> settings) {
    this.settings = settings;
  }

  /** A reply with status 200. A 404 fails with {@code notFound}. */
  JsonReply get(URI url, Supplier<Failure> notFound, Deadline jobDeadline) {
    Settings.Fetch fetch = settings.get().fetch();
    Deadline deadline = jobDeadline.within(fetch.requestTimeout());
    var headers = Map.of("User-Agent", fetch.userAgent(), "Accept", "application/geo+json");
    for (int attempt = 1; ; attempt++) {
      try {
        JsonReply reply = client.get(url, headers, deadline);
        if (reply.status() == 200) {
          return reply;
        }
        if (reply.status() < 500 || attempt == ATTEMPTS) {
          throw reply.status() == 404 ? notFound.get() : refused(reply.status());
        }
      } catch (IOException e) {
        deadline.check();
        if (attempt == ATTEMPTS) {
          LOG.log(Level.WARNING, "The weather service cannot be reached: {0}", e.toString());
          throw temporaryFailure("The weather service cannot be reached.");
        }
      }
      deadline.pause(PAUSE.multipliedBy(attempt));
      deadline.check();
    }
  }

  /** A 403 is worth another try, since that is how the service's rate limit shows. */
  static Failure refused(int status) {
    String message = "The weather service answered " + status + ".";
    return status == 403 || status == 429 || status >= 500
        ? temporaryFailure(message)
        : new Failure(ErrorCode.UPSTREAM_HTTP_FAILURE, message);
  }

  static Failure temporaryFailure(String message) {
    return new Failure(ErrorCode.UPSTREAM_HTTP_FAILURE, message)
        .withRetryAfter(RETRY_AFTER_SECONDS);
  }

  @Override
  public void close() {
    client.close();
  }
}
