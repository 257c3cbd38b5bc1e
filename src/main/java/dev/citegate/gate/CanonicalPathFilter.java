package dev.citegate.gate;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.regex.Pattern;

/**
 * Refuses a path with more than one reading. The container routes {@code /v1;x/evidence} and {@code
 * /v1/evidence/} to the same resource, so a rule about paths holds only for plain ones.
 */
final class CanonicalPathFilter extends GateFilter {
  private static final Pattern PLAIN_CHARACTERS = Pattern.compile("/[A-Za-z0-9._/-]*");
  private static final Pattern ODD_SEGMENT = Pattern.compile("//|/[.]{1,2}(/|$)|./$");

  @Override
  boolean admit(Exchange exchange, HttpServletRequest request, HttpServletResponse response) {
    if (!PLAIN_CHARACTERS.matcher(exchange.path()).matches()
        || ODD_SEGMENT.matcher(exchange.path()).find()) {
      throw new Failure(
          ErrorCode.NOT_FOUND,
          "There is no such route. Write the path plainly, with no trailing or doubled slash, dot segment, semicolon or escape.");
    }
    return true;
  }
}
