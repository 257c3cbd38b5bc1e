package dev.citegate.fetch.url;

import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/**
 * An http or https URL, parsed once as a browser would, so that what is checked is what is sent. It
 * keeps neither fragment nor userinfo, and {@link #toString} leaves the query out.
 */
public final class WebUrl {
  private final boolean secure;
  private final boolean hadCredentials;
  private final Host host;
  private final int port;
  private final String path;
  private final @Nullable String query;

  WebUrl(
      boolean secure,
      boolean hadCredentials,
      Host host,
      int port,
      String path,
      @Nullable String query) {
    this.secure = secure;
    this.hadCredentials = hadCredentials;
    this.host = host;
    this.port = port;
    this.path = path;
    this.query = query;
  }

  /** Fails with {@code INVALID_URL}, in words that never repeat the input. */
  public static WebUrl parse(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isInvisible(text.charAt(start))) {
      start++;
    }
    while (start < end && isInvisible(text.charAt(end - 1))) {
      end--;
    }
    return UrlParser.parse(text.substring(start, end), null);
  }

  /** Where a link or redirect on this page leads. */
  public WebUrl resolve(String reference) {
    return UrlParser.parse(reference, this);
  }

  /** {@code query} is already percent-encoded. */
  public WebUrl withQuery(@Nullable String query) {
    return withPath(path, query);
  }

  public @Nullable String query() {
    return query;
  }

  public String origin() {
    return (secure ? "https://" : "http://") + authority();
  }

  /** The path and query, as they stand in the request line. */
  public String requestTarget() {
    return query == null ? path : path + "?" + query;
  }

  public String href() {
    return origin() + requestTarget();
  }

  @Override
  public String toString() {
    return origin() + path;
  }

  WebUrl withPath(String path, @Nullable String query) {
    return new WebUrl(secure, hadCredentials, host, port, path, query);
  }

  public boolean secure() {
    return secure;
  }

  boolean hadCredentials() {
    return hadCredentials;
  }

  public Host host() {
    return host;
  }

  /** Null where the host is a name. */
  public @Nullable InetAddress literalAddress() {
    return host.address();
  }

  public int port() {
    return port;
  }

  String path() {
    return path;
  }

  public String authority() {
    return host.text() + portSuffix();
  }

  /** The same for a host's http and https sides, and with or without its trailing dot. */
  public String server() {
    return host.bare() + portSuffix();
  }

  static int defaultPort(boolean secure) {
    return secure ? 443 : 80;
  }

  /** What comes along unseen when a URL is copied out of a document. */
  private static boolean isInvisible(char character) {
    return character <= ' '
        || Character.isSpaceChar(character)
        || character == 0x200B
        || character == 0xFEFF;
  }

  private String portSuffix() {
    return port == defaultPort(secure) ? "" : ":" + port;
  }
}
