package dev.citegate.report;

import dev.citegate.config.Settings;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the three requests have in common. The ledger knows a request by its JSON, so a field that
 * is added to one must stay out of that JSON while it has its usual value.
 */
public sealed interface ClaimsRequest permits AnswerRequest, CitationsRequest, EvidenceRequest {
  @Nullable Integer maxAgeSeconds();

  boolean brief();

  /** The oldest copy of a page that will do. */
  default Duration maxAge(Settings settings) {
    return Fields.maxAge(maxAgeSeconds(), settings);
  }

  /** The checks that depend on settings, which may change between a purchase and its replay. */
  default void checkLimits(Settings settings) {
    Fields.checkMaxAge(maxAgeSeconds(), settings);
  }
}
