package dev.citegate.error;

/** Every error code of the API, with the HTTP status that carries it. */
public enum ErrorCode {
  INVALID_REQUEST(400),
  INVALID_URL(400),
  BLOCKED_URL(400),
  SSRF_ATTEMPT(400),
  PAYMENT_MALFORMED(400),
  UNAUTHORIZED(401),
  PAYMENT_REQUIRED(402),
  PAYMENT_INVALID(402),
  PAYMENT_EXPIRED(402),
  FORBIDDEN_ORIGIN(403),
  NOT_FOUND(404),
  METHOD_NOT_ALLOWED(405),
  BUYER_LEFT(408),
  PAYMENT_REUSED(409),
  PAYMENT_IN_PROGRESS(409),
  RESULT_EXPIRED(410),
  REQUEST_TOO_LARGE(413),
  UNSUPPORTED_CONTENT(415),
  ROBOTS_DISALLOWED(422),
  CONTENT_UNAVAILABLE(422),
  EXTRACTION_FAILURE(422),
  NOTHING_JUDGED(422),
  LOCATION_NOT_COVERED(422),
  RATE_LIMIT(429),
  INTERNAL_ERROR(500),
  UPSTREAM_HTTP_FAILURE(502),
  REDIRECT_LIMIT(502),
  RESPONSE_TOO_LARGE(502),
  NOT_CONFIGURED(503),
  PAYMENT_UNAVAILABLE(503),
  PAYMENT_PENDING(503),
  MODELS_UNAVAILABLE(503),
  OVERLOADED(503),
  TIMEOUT(504);

  private final int httpStatus;

  ErrorCode(int httpStatus) {
    this.httpStatus = httpStatus;
  }

  public int httpStatus() {
    return httpStatus;
  }

  /** Whether clients answer it by signing a new payment. */
  public boolean asksForPayment() {
    return httpStatus == 402;
  }

  /** Seconds after which the same request is worth sending again, or 0 if it is not. */
  public int retryAfterSeconds() {
    return switch (this) {
      case OVERLOADED, RATE_LIMIT -> 1;
      case PAYMENT_IN_PROGRESS -> 2;
      case PAYMENT_PENDING, PAYMENT_UNAVAILABLE, TIMEOUT -> 5;
      case MODELS_UNAVAILABLE -> 30;
      default -> 0;
    };
  }
}
