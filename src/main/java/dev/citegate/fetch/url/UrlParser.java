package dev.citegate.fetch.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The WHATWG URL parser, for http and https alone. {@code java.net.URI} refuses many everyday URLs,
 * and a parser that reads a host differently from a browser would quote the wrong site.
 */
final class UrlParser {
  private static final int MAX_LENGTH = 8192;

  private static final Pattern TABS_AND_NEWLINES = Pattern.compile("[\t\n\r]");
  private static final Pattern SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*):");
  private static final Pattern PORT = Pattern.compile("0*([0-9]{1,5})");
  private static final String ESCAPED_IN_PATH = "\"<>^`{}";
  private static final String ESCAPED_IN_QUERY = "\"<>'";
  private static final HexFormat ESCAPES = HexFormat.of().withPrefix("%").withUpperCase();

  private UrlParser() {}

  static WebUrl parse(String text, @Nullable WebUrl base) {
    String rest = TABS_AND_NEWLINES.matcher(before('#', text.trim())).replaceAll("");
    requireShort(rest);
    int mark = rest.indexOf('?');
    String query = mark < 0 ? null : escape(rest.substring(mark + 1), ESCAPED_IN_QUERY);
    rest = before('?', rest).replace('\\', '/');

    boolean secure;
    Matcher scheme = SCHEME.matcher(rest);
    if (scheme.lookingAt()) {
      secure =
          switch (scheme.group(1).toLowerCase(Locale.ROOT)) {
            case "https" -> true;
            case "http" -> false;
            default -> throw wrongScheme();
          };
      rest = rest.substring(scheme.end());
    } else if (base != null) {
      secure = base.secure();
    } else {
      throw wrongScheme();
    }

    WebUrl url =
        base == null || base.secure() != secure || rest.startsWith("//")
            ? absolute(secure, rest, query)
            : relative(base, rest, query);
    requireShort(url.href());
    return url;
  }

  static Failure invalid(String message) {
    return new Failure(ErrorCode.INVALID_URL, message);
  }

  private static WebUrl absolute(boolean secure, String rest, @Nullable String query) {
    int start = 0;
    while (rest.startsWith("/", start)) {
      start++;
    }
    String authority = before('/', rest.substring(start));
    String path = rest.substring(start + authority.length());

    int at = authority.lastIndexOf('@');
    boolean credentials = at > 0 && !authority.substring(0, at).equals(":");
    String hostAndPort = authority.substring(at + 1);
    int colon =
        hostAndPort.indexOf(':', hostAndPort.startsWith("[") ? hostAndPort.indexOf(']') : 0);
    Host host = Host.parse(colon < 0 ? hostAndPort : hostAndPort.substring(0, colon));
    String port = colon < 0 ? "" : hostAndPort.substring(colon + 1);
    return new WebUrl(
        secure,
        credentials,
        host,
        port.isEmpty() ? WebUrl.defaultPort(secure) : port(port),
        path.isEmpty() ? "/" : normalisePath(path),
        query);
  }

  private static WebUrl relative(WebUrl base, String path, @Nullable String query) {
    if (path.isEmpty()) {
      return query == null ? base : base.withQuery(query);
    }
    String folder = base.path().substring(0, base.path().lastIndexOf('/') + 1);
    return base.withPath(normalisePath(path.startsWith("/") ? path : folder + path), query);
  }

  private static int port(String text) {
    Matcher digits = PORT.matcher(text);
    if (!digits.matches() || Integer.parseInt(digits.group(1)) > 65_535) {
      throw invalid("The URL's port is not a number from 0 to 65535.");
    }
    return Integer.parseInt(digits.group(1));
  }

  private static String normalisePath(String path) {
    var kept = new ArrayList<String>();
    String[] segments = path.substring(1).split("/", -1);
    for (int i = 0; i < segments.length; i++) {
      String dots = segments[i].replace("%2e", ".").replace("%2E", ".");
      if (dots.equals("..") && !kept.isEmpty()) {
        kept.removeLast();
      }
      if (!dots.equals(".") && !dots.equals("..")) {
        kept.add(escape(segments[i], ESCAPED_IN_PATH));
      } else if (i == segments.length - 1) {
        kept.add("");
      }
    }
    return "/" + String.join("/", kept);
  }

  /** Leaves {@code %} alone, so that existing escapes, and stray ones, arrive as written. */
  private static String escape(String text, String alsoEscaped) {
    var escaped = new StringBuilder(text.length());
    text.codePoints()
        .map(point -> Character.getType(point) == Character.SURROGATE ? 0xFFFD : point)
        .forEach(
            point -> {
              if (point > ' ' && point < 0x7F && alsoEscaped.indexOf(point) < 0) {
                escaped.append((char) point);
              } else {
                ESCAPES.formatHex(escaped, Character.toString(point).getBytes(UTF_8));
              }
            });
    return escaped.toString();
  }

  private static String before(char mark, String text) {
    int index = text.indexOf(mark);
    return index < 0 ? text : text.substring(0, index);
  }

  private static void requireShort(String url) {
    if (url.length() > MAX_LENGTH) {
      throw invalid("The URL is longer than " + MAX_LENGTH + " characters.");
    }
  }

  private static Failure wrongScheme() {
    return invalid("The URL must start with http:// or https://.");
  }
}
