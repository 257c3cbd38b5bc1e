package dev.citegate.weather;

import dev.citegate.json.Arguments;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** A point, in decimal degrees. */
public record ForecastRequest(double latitude, double longitude) {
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
