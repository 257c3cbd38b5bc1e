package dev.citegate.weather;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.citegate.error.Failure;
import dev.citegate.net.ServiceClient.JsonReply;
import dev.citegate.work.Deadline;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/**
 * One kind of question to the weather service, whose answers are kept as long as it allows, up to
 * {@code maxAge}.
 */
final class Lookup<T> {
  private static final int MAX_ENTRIES = 2000;

  record Dated<T>(T value, Instant retrievedAt, Instant freshUntil) {}

  private final Cache<URI, Dated<T>> answers =
      Caffeine.newBuilder().maximumSize(MAX_ENTRIES).executor(Runnable::run).build();
  private final WeatherService service;
  private final InstantSource clock;
  private final Duration maxAge;
  private final Function<JsonNode, T> reader;
  private final Supplier<Failure> notFound;

  Lookup(
      WeatherService service,
      InstantSource clock,
      Duration maxAge,
      Function<JsonNode, T> reader,
      Supplier<Failure> notFound) {
    this.service = service;
    this.clock = clock;
    this.maxAge = maxAge;
    this.reader = reader;
    this.notFound = notFound;
  }

  Dated<T> get(URI url, Deadline deadline) {
    Instant now = clock.instant();
    Dated<T> kept = answers.getIfPresent(url);
    if (kept != null && now.isBefore(kept.freshUntil())) {
      return kept;
    }
    JsonReply reply = service.get(url, notFound, deadline);
    var answer =
        new Dated<>(
            reader.apply(reply.json()),
            now.truncatedTo(ChronoUnit.SECONDS),
            now.plus(Collections.min(List.of(Freshness.of(reply.headers()), maxAge))));
    answers.put(url, answer);
    return answer;
  }

  void forget(URI url) {
    answers.invalidate(url);
  }
}
