package dev.citegate.weather;

import dev.citegate.json.Arguments;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;

/** A point, in decimal degrees. */
public record ForecastRequest(double latitude, double longitude) {
  /** How old an answer may be, for a buyer who asks again. */
  public static final Duration MAX_AGE = Duration.ofHours(1);

  public static ForecastRequest read(Arguments arguments) {
    return new ForecastRequest(
        arguments.number("latitude", -90, 90), arguments.number("longitude", -180, 180));
  }

  /** As the weather service spells it: it redirects anything with over four decimals. */
  String point() {
    return rounded(latitude) + "," + rounded(longitude);
  }

  private static String rounded(double degrees) {
    return BigDecimal.valueOf(degrees)
        .setScale(4, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
