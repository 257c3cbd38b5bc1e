package dev.citegate.error;

import java.util.Map;

/**
 * An expected refusal or fault. Its message and details go to the caller, so they hold no secret.
 */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ErrorCode code;
  private final transient Map<String, Object> details;
  private final int retryAfterSeconds;

  public Failure(ErrorCode code, String message) {
    this(code, message, Map.of(), code.retryAfterSeconds());
  }

  private Failure(
      ErrorCode code, String message, Map<String, Object> details, int retryAfterSeconds) {
    // No stack trace: refusals are ordinary traffic, and a flood of them must stay cheap.
    super(message, null, false, false);
    this.code = code;
    this.details = Map.copyOf(details);
    this.retryAfterSeconds = retryAfterSeconds;
  }

  /** What a caller is told of a bug. The cause belongs in the log. */
  public static Failure internal() {
    return new Failure(ErrorCode.INTERNAL_ERROR, "Something went wrong on our side.");
  }

  public Failure withDetails(Map<String, Object> details) {
    return new Failure(code, getMessage(), details, retryAfterSeconds);
  }

  public Failure withRetryAfter(int seconds) {
    return new Failure(code, getMessage(), details, seconds);
  }

  public ErrorCode code() {
    return code;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  public Map<String, Object> details() {
    return details;
  }

  /** 0 when a retry would fail the same way. */
  public int retryAfterSeconds() {
    return retryAfterSeconds;
  }
}
