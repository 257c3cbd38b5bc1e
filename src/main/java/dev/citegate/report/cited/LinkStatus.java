package dev.citegate.report.cited;

import dev.citegate.error.SourceFault;
import dev.citegate.source.Source;

/** What became of a source's link. */
public enum LinkStatus {
  OK,
  /** There is no such page or host. */
  DEAD,
  /** The site keeps us out. The page may well exist. */
  BLOCKED,
  UNREACHABLE,
  /** It exists, in a form that we cannot read. */
  UNREADABLE,
  /** By our own policy. */
  REFUSED;

  static LinkStatus of(Source.Unreadable source) {
    return source.isDead()
        ? DEAD
        : SourceFault.of(source.failure()).map(LinkStatus::of).orElseGet(() -> byCode(source));
  }

  private static LinkStatus of(SourceFault fault) {
    return fault == SourceFault.PLACEHOLDER ? UNREADABLE : BLOCKED;
  }

  private static LinkStatus byCode(Source.Unreadable source) {
    return switch (source.failure().code()) {
      case INVALID_URL, BLOCKED_URL, SSRF_ATTEMPT, REQUEST_TOO_LARGE -> REFUSED;
      case ROBOTS_DISALLOWED -> BLOCKED;
      case UNSUPPORTED_CONTENT, CONTENT_UNAVAILABLE, EXTRACTION_FAILURE, RESPONSE_TOO_LARGE ->
          UNREADABLE;
      case UPSTREAM_HTTP_FAILURE ->
          source.answer() == null ? UNREACHABLE : byHttpStatus(source.answer().status());
      default -> UNREACHABLE;
    };
  }

  private static LinkStatus byHttpStatus(int status) {
    return switch (status) {
      case 401, 402, 403, 406, 429, 451, 999 -> BLOCKED;
      default -> UNREACHABLE;
    };
  }
}
