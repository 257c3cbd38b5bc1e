package dev.citegate.gate;

import dev.citegate.catalog.Routes;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.gate.Exchange.Caller;
import dev.citegate.work.RateLimiter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.function.Supplier;

/** Bounds each client address. The operator's calls and /health are exempt. */
final class RateLimitFilter extends GateFilter {
  private final Supplier<Settings> settings;
  private final RateLimiter clients;

  RateLimitFilter(Supplier<Settings> settings) {
    this.settings = settings;
    clients =
        new RateLimiter(
            () -> {
              Settings.Limits limits = settings.get().limits();
              return new RateLimiter.Rate(limits.rateLimitPerMinute(), limits.rateLimitBurst());
            });
  }

  @Override
  boolean admit(Exchange exchange, HttpServletRequest request, HttpServletResponse response) {
    if (exchange.caller() != Caller.OPERATOR && !exchange.path().equals(Routes.HEALTH)) {
      count(exchange, request);
    }
    return true;
  }

  /** Fails with {@code RATE_LIMIT} past the limit. */
  void count(Exchange exchange, HttpServletRequest request) {
    Settings current = settings.get();
    if (current.limits().rateLimitPerMinute() == 0) {
      return;
    }
    int wait =
        clients.count(
            ClientAddress.key(request, current.access(), exchange.caller() == Caller.EDGE));
    if (wait > 0) {
      throw new Failure(ErrorCode.RATE_LIMIT, "Too many requests from your address.")
          .withRetryAfter(wait);
    }
  }
}
