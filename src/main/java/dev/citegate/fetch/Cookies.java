package dev.citegate.fetch;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The cookies of one fetch, for sites that set one and redirect to themselves. Each goes back only
 * to the host that set it, whatever its {@code Domain} says.
 */
final class Cookies {
  private static final int MAX_PER_HOST = 32;
  private static final Pattern PAIR =
      Pattern.compile("(([!-:<>-~]{1,256}) *=[ -:<-~]{0,4096})(;.*)?", Pattern.DOTALL);
  private static final Pattern SECURE = Pattern.compile("(?i);\\s*secure\\s*(;|$)");

  private record Cookie(String pair, boolean secureOnly) {}

  private final Map<String, Map<String, Cookie>> byHost = new HashMap<>();

  void remember(WebUrl url, List<String> setCookieHeaders) {
    Map<String, Cookie> jar = byHost.computeIfAbsent(url.server(), host -> new LinkedHashMap<>());
    for (String header : setCookieHeaders) {
      Matcher cookie = PAIR.matcher(header);
      if (cookie.matches() && (jar.size() < MAX_PER_HOST || jar.containsKey(cookie.group(2)))) {
        jar.put(cookie.group(2), new Cookie(cookie.group(1), SECURE.matcher(header).find()));
      }
    }
  }

  @Nullable String headerFor(WebUrl url) {
    String header =
        byHost.getOrDefault(url.server(), Map.of()).values().stream()
            .filter(cookie -> url.secure() || !cookie.secureOnly())
            .map(Cookie::pair)
            .collect(joining("; "));
    return header.isEmpty() ? null : header;
  }
}
