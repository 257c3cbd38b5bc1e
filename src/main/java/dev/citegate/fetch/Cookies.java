package dev.citegate.fetch;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.psl.PublicSuffixMatcherLoader;
import org.jspecify.annotations.Nullable;

/**
 * The cookies of one fetch, for sites that set one and redirect to see whether it comes back. None
 * leaves the registrable domain of the host that set it.
 */
final class Cookies {
  private static final int MAX_COOKIES = 64;
  private static final Pattern PAIR =
      Pattern.compile("(([!-:<>-~]{1,256}) *=[ -:<-~]{0,4096})(;.*)?", Pattern.DOTALL);
  private static final Pattern SECURE = Pattern.compile("(?i);\\s*+secure\\s*+(;|$)");
  private static final Pattern DOMAIN =
      Pattern.compile("(?i);\\s*+domain\\s*+=\\s*+\\.?([\\w.-]{1,253}+)\\s*+(;|$)");

  /** {@code scope} is a server, or a domain after a dot. */
  private record Key(String scope, String name) {
    boolean covers(WebUrl url) {
      return scope.startsWith(".") ? isWithin(url, scope) : scope.equals(url.server());
    }
  }

  private record Cookie(String pair, boolean secureOnly) {}

  private final Map<Key, Cookie> jar = new LinkedHashMap<>();

  void remember(WebUrl url, List<String> setCookieHeaders) {
    for (String header : setCookieHeaders) {
      Matcher cookie = PAIR.matcher(header);
      if (cookie.matches()) {
        var key = new Key(scope(url, header), cookie.group(2));
        if (jar.size() < MAX_COOKIES || jar.containsKey(key)) {
          jar.put(key, new Cookie(cookie.group(1), SECURE.matcher(header).find()));
        }
      }
    }
  }

  @Nullable String headerFor(WebUrl url) {
    String header =
        jar.entrySet().stream()
            .filter(entry -> entry.getKey().covers(url))
            .map(Map.Entry::getValue)
            .filter(cookie -> url.secure() || !cookie.secureOnly())
            .map(Cookie::pair)
            .collect(joining("; "));
    return header.isEmpty() ? null : header;
  }

  /** A domain that is not the host's to name, such as a public suffix, is passed over. */
  private static String scope(WebUrl url, String header) {
    Matcher attribute = DOMAIN.matcher(header);
    if (attribute.find()) {
      String domain = "." + attribute.group(1).toLowerCase(Locale.ROOT);
      if (isWithin(url, domain)) {
        return domain;
      }
    }
    return url.server();
  }

  /** Asked again for each host that would get the cookie, since a suffix may lie in between. */
  private static boolean isWithin(WebUrl url, String domain) {
    String host = url.host().bare();
    if (url.literalAddress() != null || !("." + host).endsWith(domain)) {
      return false;
    }
    String registrable = PublicSuffixMatcherLoader.getDefault().getDomainRoot(host);
    return registrable != null && labels(domain.substring(1)) >= labels(registrable);
  }

  /** Counted, because the list may give a name back in another spelling than its ASCII one. */
  private static long labels(String name) {
    return name.chars().filter(character -> character == '.').count() + 1;
  }
}
