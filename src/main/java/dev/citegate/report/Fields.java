package dev.citegate.report;

import dev.citegate.config.Settings;
import dev.citegate.json.Arguments;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that several requests have. */
final class Fields {
  static final int MAX_CLAIM_LENGTH = 2000;
  static final int MAX_URL_LENGTH = 8192;
  static final String MAX_AGE = "max_age_seconds";
  static final String FULL = "full";
  static final String BRIEF = "brief";
  private static final int DEFAULT_MAX_AGE_SECONDS = 3600;

  private static final int MAX_TEXT_LENGTH = 1_000_000;

  private Fields() {}

  static @Nullable String url(Arguments arguments) {
    return arguments.optionalText("url", MAX_URL_LENGTH);
  }

  /** The page itself, which may stand in for the {@code url} that was read before it. */
  static @Nullable String text(Arguments arguments, @Nullable String url) {
    String text = arguments.optionalText("text", MAX_TEXT_LENGTH);
    if (url == null && text == null) {
      arguments.reject("url", "is required, unless text is given");
    }
    return text;
  }

  static boolean isBrief(Arguments arguments, String usualDetail) {
    return arguments.choice("detail", List.of(FULL, BRIEF), usualDetail).equals(BRIEF);
  }

  static void checkMaxAge(@Nullable Integer seconds, Settings settings) {
    long most = settings.cache().ttl().toSeconds();
    if (seconds != null && seconds > most) {
      throw Arguments.invalid(MAX_AGE, "must be at most " + most);
    }
  }

  static Duration maxAge(@Nullable Integer seconds, Settings settings) {
    return Duration.ofSeconds(
        Math.min(
            seconds == null ? DEFAULT_MAX_AGE_SECONDS : seconds,
            settings.cache().ttl().toSeconds()));
  }
}
