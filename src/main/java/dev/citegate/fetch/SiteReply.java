package dev.citegate.fetch;

import dev.citegate.error.Failure;
import dev.citegate.fetch.body.ByteBudget;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.utils.DateUtils;
import org.jspecify.annotations.Nullable;

/** One hop's answer. Its body counts against the byte budget until the reply is closed. */
public final class SiteReply implements AutoCloseable {
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final Pattern SECONDS = Pattern.compile("\\d{1,12}");

  /** A validator is sent back in a header, so it must be fit for one. */
  private static final Pattern VALIDATOR = Pattern.compile("[ -~]{1,512}");

  private static final Pattern RAW_BYTE = Pattern.compile("[\\x80-\\xFF]");
  private static final Pattern UNPRINTABLE = Pattern.compile("[^ -~]");
  private static final int MAX_CONTENT_TYPE_LENGTH = 256;

  private final int status;
  private final Map<String, List<String>> headers;
  private final ByteBudget.Lease lease;
  private byte[] body = new byte[0];
  private @Nullable Failure bodyFailure;

  /** {@code headers} ignores the case of its keys. */
  SiteReply(int status, Map<String, List<String>> headers, ByteBudget.Lease lease) {
    this.status = status;
    this.headers = headers;
    this.lease = lease;
  }

  /** The successes that carry a whole body: not 204 or 205, which have none, nor 206, a part. */
  public static boolean isPage(int status) {
    return status >= 200 && status <= 203;
  }

  public boolean isGone() {
    return status == 404 || status == 410;
  }

  public boolean isUnchanged() {
    return status == 304;
  }

  /** The site is busy or down, and may answer later. */
  public boolean isPassingFault() {
    return status == 408 || status == 429 || (status >= 502 && status <= 504);
  }

  public int status() {
    return status;
  }

  /** As the server wrote it, but short and printable. Of several, browsers take the last. */
  public @Nullable String contentType() {
    List<String> values = header(HttpHeaders.CONTENT_TYPE);
    String type = values.isEmpty() ? "" : UNPRINTABLE.matcher(values.getLast()).replaceAll("");
    return type.isBlank()
        ? null
        : type.substring(0, Math.min(type.length(), MAX_CONTENT_TYPE_LENGTH));
  }

  /** Where a redirect points, unresolved, or null if this is not one. */
  public @Nullable String location() {
    List<String> values = header(HttpHeaders.LOCATION);
    if (!REDIRECTS.contains(status) || values.isEmpty()) {
      return null;
    }
    // Each character is one byte from the wire, so it must not be encoded as UTF-8 again.
    return RAW_BYTE
        .matcher(values.getFirst())
        .replaceAll(
            raw -> "%" + HexFormat.of().withUpperCase().toHexDigits((byte) raw.group().charAt(0)));
  }

  public CacheControl cacheControl() {
    return CacheControl.of(this);
  }

  public Validators validators() {
    return new Validators(validator(HttpHeaders.ETAG), validator(HttpHeaders.LAST_MODIFIED));
  }

  /** How long a busy site asks us to wait, or null if it is not busy or does not say. */
  public @Nullable Duration retryAfter() {
    if (status != 429 && status != 503) {
      return null;
    }
    String value = first(HttpHeaders.RETRY_AFTER);
    return SECONDS.matcher(value).matches() ? seconds(value) : timeUntil(value);
  }

  /** As {@link #retryAfter}, but a 429 that names no wait asks for {@code unstated}. */
  public @Nullable Duration retryAfterOr(Duration unstated) {
    Duration asked = retryAfter();
    return asked == null && status == 429 ? unstated : asked;
  }

  /** Null if the header is absent, or no date. */
  public @Nullable Instant date(String header) {
    return DateUtils.parseStandardDate(first(header));
  }

  /**
   * The decoded body of a page. A body that could not be read fails here and not earlier, so that
   * the caller still learns the status and type.
   */
  public byte[] body() {
    if (bodyFailure != null) {
      throw bodyFailure;
    }
    return body;
  }

  @Override
  public void close() {
    lease.close();
  }

  List<String> header(String name) {
    return headers.getOrDefault(name, List.of());
  }

  /** Empty if there is none. */
  public String first(String name) {
    return header(name).stream().findFirst().orElse("").strip();
  }

  /** By the site's own clock, if it gives the time. Never negative, and null if it is no date. */
  @Nullable Duration timeUntil(String date) {
    Instant then = DateUtils.parseStandardDate(date);
    if (then == null) {
      return null;
    }
    Instant now = date(HttpHeaders.DATE);
    Duration left = Duration.between(now == null ? Instant.now() : now, then);
    return left.isNegative() ? Duration.ZERO : left;
  }

  /** By its {@code Date}, in whole seconds. Zero if it has none, and negative if our clock lags. */
  Duration timeSinceSent() {
    Instant sent = date(HttpHeaders.DATE);
    return Duration.ofSeconds(sent == null ? 0 : Duration.between(sent, Instant.now()).toSeconds());
  }

  static @Nullable Duration seconds(String value) {
    return SECONDS.matcher(value).matches() ? Duration.ofSeconds(Long.parseLong(value)) : null;
  }

  private @Nullable String validator(String name) {
    return VALIDATOR.matcher(first(name)).matches() ? first(name) : null;
  }

  ByteBudget.Lease lease() {
    return lease;
  }

  void complete(byte[] body) {
    this.body = body;
  }

  void fail(Failure failure) {
    bodyFailure = failure;
    body = new byte[0];
    lease.close();
  }
}
