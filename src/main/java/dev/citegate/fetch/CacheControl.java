package dev.citegate.fetch;

import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a reply allows a cache that is shared between callers to do, by RFC 9111.
 *
 * @param lifetime how long it may be used without asking the site, or null if the site does not say
 */
public record CacheControl(boolean storable, @Nullable Duration lifetime) {
  static CacheControl of(Reply reply) {
    Map<String, String> directives = new HashMap<>();
    reply.header(HttpHeaders.CACHE_CONTROL).stream()
        .flatMap(header -> Arrays.stream(header.toLowerCase(Locale.ROOT).split("[,;]")))
        .map(directive -> directive.split("=", 2))
        .forEach(
            parts ->
                directives.putIfAbsent(
                    parts[0].strip(), parts.length == 2 ? parts[1].replace('"', ' ').strip() : ""));
    return new CacheControl(
        !directives.containsKey("no-store") && !directives.containsKey("private"),
        lifetime(reply, directives));
  }

  /** A value that cannot be read means that the reply is stale already. */
  private static @Nullable Duration lifetime(Reply reply, Map<String, String> directives) {
    if (directives.containsKey("no-cache")
        || (directives.isEmpty() && reply.first("Pragma").equalsIgnoreCase("no-cache"))) {
      return Duration.ZERO;
    }
    String maxAge = directives.getOrDefault("s-maxage", directives.get("max-age"));
    if (maxAge == null && reply.header(HttpHeaders.EXPIRES).isEmpty()) {
      return null;
    }
    Duration whole =
        maxAge == null ? reply.timeUntil(reply.first(HttpHeaders.EXPIRES)) : Reply.seconds(maxAge);
    Duration spent = Objects.requireNonNullElse(Reply.seconds(reply.first("Age")), Duration.ZERO);
    return whole == null || whole.compareTo(spent) < 0 ? Duration.ZERO : whole.minus(spent);
  }
}
