package dev.citegate.ops;

import dev.citegate.error.Failure;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** This node's Prometheus metrics. Labels are our own constants, never a caller's text. */
public final class Metrics {
  public static final String CONTENT_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;

  private final PrometheusRegistry registry = new PrometheusRegistry();
  private final Counter requests = counter("requests", "Replies sent", "route", "status");
  private final Counter errors = counter("errors", "Requests refused or failed", "route", "code");
  private final RecentFailures recentFailures = new RecentFailures();
  private final Counter revenue = counter("revenue_usd", "USDC settled by this node", "product");
  private final Counter fetches = counter("fetches", "Sources fetched, by outcome", "outcome");
  private final Counter cacheLookups = counter("cache_lookups", "Cache lookups", "result");
  private final Counter verdicts = counter("verdicts", "Verdicts given", "status", "reason");
  private final Counter chatCalls =
      counter("chat_calls", "Claims passed on to the chat model", "outcome");
  private final Counter chatTokens =
      counter("chat_tokens", "Tokens that the chat model took", "kind");
  private final Histogram latency =
      Histogram.builder()
          .name("citegate_request_duration_seconds")
          .help("Time from request to reply")
          .labelNames("route")
          .classicOnly()
          .classicUpperBounds(0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
          .withoutExemplars()
          .register(registry);

  public void replied(String route, int status, Duration took) {
    requests.labelValues(route, Integer.toString(status)).inc();
    latency.labelValues(route).observe(took.toNanos() / 1e9);
  }

  public void failed(String route, Failure failure) {
    errors.labelValues(route, label(failure.code())).inc();
    recentFailures.add(route, failure);
  }

  public RecentFailures recentFailures() {
    return recentFailures;
  }

  public void earned(String product, BigDecimal usd) {
    revenue.labelValues(product).inc(usd.doubleValue());
  }

  public void fetched(Enum<?> outcome) {
    fetches.labelValues(label(outcome)).inc();
  }

  /** A verdict with no reason is counted under {@code none}. */
  public void verdict(Enum<?> status, @Nullable Enum<?> reason) {
    verdicts.labelValues(label(status), reason == null ? "none" : label(reason)).inc();
  }

  public void chatCall(Enum<?> outcome, long promptTokens, long completionTokens) {
    chatCalls.labelValues(label(outcome)).inc();
    chatTokens.labelValues("prompt").inc(promptTokens);
    chatTokens.labelValues("completion").inc(completionTokens);
  }

  public void cacheLookup(boolean hit) {
    cacheLookups.labelValues(hit ? "hit" : "miss").inc();
  }

  /** Registers a gauge with one label, read at each scrape. */
  public void gauge(
      String name, String help, String label, Supplier<Map<String, ? extends Number>> values) {
    GaugeWithCallback.builder()
        .name("citegate_" + name)
        .help(help)
        .labelNames(label)
        .callback(
            gauge -> values.get().forEach((key, value) -> gauge.call(value.doubleValue(), key)))
        .register(registry);
  }

  public void writeTo(OutputStream out) throws IOException {
    PrometheusTextFormatWriter.create().write(out, registry.scrape());
  }

  /** From an enum, so that the label's values are bounded. */
  private static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private Counter counter(String name, String help, String... labels) {
    return Counter.builder()
        .name("citegate_" + name + "_total")
        .help(help)
        .labelNames(labels)
        .withoutExemplars()
        .register(registry);
  }
}
