package dev.citegate.error;

import java.util.Map;
import java.util.Optional;

/** Why a source has nothing to read, where its error code and HTTP status do not say. */
public enum SourceFault {
  /** DNS answered that there is no such host. A resolver that is down gives a timeout instead. */
  UNKNOWN_HOST(ErrorCode.INVALID_URL),

  /** A "not found" page that was sent as a success, a parked domain, or a redirect to the root. */
  SOFT_404(ErrorCode.CONTENT_UNAVAILABLE),

  /** A check for bots, or a page that asks for cookies. */
  BOT_WALL(ErrorCode.CONTENT_UNAVAILABLE),
  SIGN_IN_WALL(ErrorCode.CONTENT_UNAVAILABLE),

  /** Any other stand-in, such as a notice to wait or a shell for scripts. */
  PLACEHOLDER(ErrorCode.CONTENT_UNAVAILABLE);

  private static final String DETAIL = "fault";

  private final ErrorCode code;

  SourceFault(ErrorCode code) {
    this.code = code;
  }

  public static Optional<SourceFault> of(Failure failure) {
    return failure.details().get(DETAIL) instanceof SourceFault fault
        ? Optional.of(fault)
        : Optional.empty();
  }

  /** Whether the page is gone, or never was. */
  public boolean meansGone() {
    return switch (this) {
      case UNKNOWN_HOST, SOFT_404 -> true;
      case BOT_WALL, SIGN_IN_WALL, PLACEHOLDER -> false;
    };
  }

  public Failure failure(String message) {
    return new Failure(code, message).withDetails(Map.of(DETAIL, this));
  }
}
