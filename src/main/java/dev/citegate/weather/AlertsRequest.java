package dev.citegate.weather;

import dev.citegate.json.Arguments;
import java.time.Duration;

/** {@code state} is the weather service's own code for the area. */
public record AlertsRequest(String state) {
  /**
   * How old an answer may be, for a buyer who asks again. A warning can be issued at any minute.
   */
  public static final Duration MAX_AGE = Duration.ofMinutes(1);

  private static final int MAX_NAME_LENGTH = 40;

  public static AlertsRequest read(Arguments arguments) {
    String code = Areas.code(arguments.text("state", MAX_NAME_LENGTH));
    if (code == null) {
      arguments.reject("state", "must be a US state, territory or marine area, such as TX");
      return new AlertsRequest("");
    }
    return new AlertsRequest(code);
  }
}
