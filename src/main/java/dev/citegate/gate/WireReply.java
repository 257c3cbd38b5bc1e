package dev.citegate.gate;

import static java.util.logging.Level.SEVERE;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.ops.RequestId;
import dev.citegate.payment.x402.ResendKey;
import dev.citegate.payment.x402.Terms;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.logging.Logger;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A refusal as it goes on the wire, from a filter or a resource alike. Making one notes it for the
 * request's log line.
 */
public record WireReply(int status, Map<String, String> headers, JsonNode body) {
  public static final String JSON = "application/json";

  private static final Logger LOG = Logger.getLogger(WireReply.class.getName());

  /**
   * The error envelope. Anything but a {@link Failure} is a bug: it is logged, and the caller
   * learns nothing of it.
   */
  public static WireReply error(Throwable thrown) {
    if (!(thrown instanceof Failure failure)) {
      LOG.log(SEVERE, "A request broke", thrown);
      return error(Failure.internal());
    }
    Exchange.note(failure);
    ObjectNode error =
        Json.object()
            .put("code", failure.code().name())
            .put("message", failure.getMessage())
            .put("request_id", RequestId.current());
    if (!failure.details().isEmpty()) {
      error.set("details", Json.MAPPER.valueToTree(failure.details()));
    }
    var headers = new HashMap<String, String>();
    if (failure.retryAfterSeconds() > 0) {
      headers.put("Retry-After", Integer.toString(failure.retryAfterSeconds()));
    }
    if (failure.code() == ErrorCode.UNAUTHORIZED) {
      headers.put("WWW-Authenticate", "Bearer");
    }
    return new WireReply(failure.code().httpStatus(), headers, Json.object().set("error", error));
  }

  /** For a status that the container or a framework chose by itself. */
  public static Failure failureFor(int status) {
    return switch (status) {
      case 404 -> new Failure(ErrorCode.NOT_FOUND, "There is no such route. GET / lists them.");
      case 405 ->
          new Failure(ErrorCode.METHOD_NOT_ALLOWED, "This route does not take that method.");
      default ->
          status < 500
              ? new Failure(
                  ErrorCode.INVALID_REQUEST, "The request's URL or headers cannot be read.")
              : Failure.internal();
    };
  }

  /** One 402 for both versions of x402: v2 clients read the header and v1 clients the body. */
  public static WireReply paymentRequired(Terms terms, Failure reason) {
    return paymentRequired(
        header(terms.paymentRequired(reason.getMessage(), ResendKey.fresh())), terms, reason);
  }

  static WireReply paymentRequired(String header, Terms terms, Failure reason) {
    Exchange.note(reason);
    return new WireReply(
        402,
        Map.of("PAYMENT-REQUIRED", header),
        terms
            .paymentRequiredV1(reason.getMessage())
            .put("code", reason.code().name())
            .put("request_id", RequestId.current()));
  }

  /** JSON as x402 puts it in a header. */
  public static String header(JsonNode json) {
    return Base64.getEncoder().encodeToString(Json.MAPPER.writeValueAsBytes(json));
  }

  public void writeTo(HttpServletResponse response) throws IOException {
    if (response.isCommitted()) {
      return;
    }
    byte[] bytes = Json.MAPPER.writeValueAsBytes(body);
    response.resetBuffer();
    response.setStatus(status);
    headers.forEach(response::setHeader);
    response.setContentType(JSON);
    response.setContentLength(bytes.length);
    response.getOutputStream().write(bytes);
  }
}
