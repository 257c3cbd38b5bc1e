package dev.citegate.weather;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How long a shared cache may keep a reply, by its Cache-Control and Age (RFC 9111). */
final class Freshness {
  private static final Pattern FORBIDDEN = Pattern.compile("no-store|no-cache|private");
  private static final Pattern SHARED_LIMIT = Pattern.compile("s-maxage=\"?(\\d{1,9})");
  private static final Pattern LIMIT = Pattern.compile("max-age=\"?(\\d{1,9})");
  private static final Pattern AGE = Pattern.compile("(\\d{1,9})");

  private Freshness() {}

  static Duration of(Map<String, String> headers) {
    String control = headers.getOrDefault("cache-control", "").toLowerCase(Locale.ROOT);
    if (FORBIDDEN.matcher(control).find()) {
      return Duration.ZERO;
    }
    long limit = seconds(SHARED_LIMIT, control, seconds(LIMIT, control, 0));
    long age = seconds(AGE, headers.getOrDefault("age", ""), 0);
    return Duration.ofSeconds(Math.max(0, limit - age));
  }

  private static long seconds(Pattern pattern, String header, long otherwise) {
    Matcher matcher = pattern.matcher(header);
    return matcher.find() ? Long.parseLong(matcher.group(1)) : otherwise;
  }
}
