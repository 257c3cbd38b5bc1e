package dev.citegate.evidence;

import dev.citegate.config.Settings;
import dev.citegate.json.Arguments;
import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The fields that both requests have. */
final class Fields {
  static final int MAX_CLAIM_LENGTH = 2000;
  static final int MAX_URL_LENGTH = 8192;
  static final String MAX_AGE = "max_age_seconds";
  private static final int DEFAULT_MAX_AGE_SECONDS = 3600;

  private static final Pattern USER_INFO =
      Pattern.compile("(?is)^([a-z][a-z0-9+.-]*:[/\\\\]+|//|)[^/\\\\?#]*@");

  private Fields() {}

  /**
   * A URL as it may be echoed and stored: without a user name or password, even if it is malformed.
   */
  static String shown(String url) {
    return USER_INFO.matcher(url).replaceFirst("$1***@");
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
