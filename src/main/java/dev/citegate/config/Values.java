package dev.citegate.config;

import java.math.BigDecimal;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Typed, range-checked reads of raw settings. A blank value counts as unset. */
final class Values {
  private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");
  private static final Pattern DOLLARS =
      Pattern.compile("\\$?(\\d{1,4}(\\.\\d{1,6}0*)?|\\.\\d{1,6})");

  private final Function<String, @Nullable String> source;

  Values(Function<String, @Nullable String> source) {
    this.source = source;
  }

  @Nullable String optional(String name) {
    String value = source.apply(name);
    return value == null || value.isBlank() ? null : value.strip();
  }

  String text(String name, String fallback) {
    String value = optional(name);
    return value == null ? fallback : value;
  }

  @Nullable String matching(String name, String pattern, String allowed) {
    String value = optional(name);
    require(value == null || value.matches(pattern), name, "must be " + allowed);
    return value;
  }

  @Nullable Secret secret(String name) {
    String value = optional(name);
    return value == null ? null : new Secret(value);
  }

  long number(String name, long fallback, long min, long max) {
    String value = text(name, Long.toString(fallback));
    require(isNumber(value, min, max), name, "must be a whole number from " + min + " to " + max);
    return Long.parseLong(value);
  }

  int integer(String name, int fallback, int min, int max) {
    return (int) number(name, fallback, min, max);
  }

  Duration millis(String name, int fallback, int max) {
    return Duration.ofMillis(number(name, fallback, 100, max));
  }

  BigDecimal dollars(String name, String fallback) {
    var match = DOLLARS.matcher(text(name, fallback));
    BigDecimal amount = match.matches() ? new BigDecimal(match.group(1)) : BigDecimal.ZERO;
    require(amount.signum() > 0, name, "must be dollars from 0.000001 to 9999, such as 0.01");
    return amount.stripTrailingZeros();
  }

  boolean flag(String name, boolean fallback) {
    return Boolean.parseBoolean(oneOf(name, Boolean.toString(fallback), List.of("true", "false")));
  }

  String oneOf(String name, String fallback, List<String> allowed) {
    String value = text(name, fallback).toLowerCase(Locale.ROOT);
    require(allowed.contains(value), name, "must be one of " + String.join(", ", allowed));
    return value;
  }

  <E extends Enum<E>> E choice(String name, E fallback) {
    Class<E> type = fallback.getDeclaringClass();
    List<String> names =
        Arrays.stream(type.getEnumConstants()).map(e -> e.name().toLowerCase(Locale.ROOT)).toList();
    return Enum.valueOf(type, oneOf(name, fallback.name(), names).toUpperCase(Locale.ROOT));
  }

  List<String> list(String name, String fallback) {
    return Arrays.stream(text(name, fallback).split("[,\\s]+"))
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** Without a trailing slash. */
  URI url(String name, String fallback) {
    String rule = "must be an http or https URL with no user name or fragment";
    try {
      var url = new URI(text(name, fallback).replaceFirst("/+$", ""));
      boolean web = "http".equals(url.getScheme()) || "https".equals(url.getScheme());
      require(
          web && url.getHost() != null && url.getUserInfo() == null && url.getFragment() == null,
          name,
          rule);
      return url;
    } catch (URISyntaxException e) {
      throw new InvalidSettingException(name, rule);
    }
  }

  /** A URL that paths are appended to. */
  URI baseUrl(String name, String fallback) {
    URI url = url(name, fallback);
    require(url.getRawQuery() == null, name, "must have no query string");
    return url;
  }

  static boolean isNumber(String value, long min, long max) {
    return DIGITS.matcher(value).matches()
        && Long.parseLong(value) >= min
        && Long.parseLong(value) <= max;
  }

  static void require(boolean holds, String name, String rule) {
    if (!holds) {
      throw new InvalidSettingException(name, rule);
    }
  }
}
