package dev.citegate.fetch;

import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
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
  /** For a reply that gives no lifetime, but says that it has already lain in another cache. */
  private static final Duration ASSUMED_LIFETIME = Duration.ofDays(1);

  static CacheControl of(SiteReply reply) {
    Map<String, String> directives = new HashMap<>();
    reply.header(HttpHeaders.CACHE_CONTROL).stream()
        .flatMap(header -> Arrays.stream(header.toLowerCase(Locale.ROOT).split("[,;]")))
        .map(directive -> directive.split("=", 2))
        .forEach(
            parts ->
                directives.putIfAbsent(
                    parts[0].strip(), parts.length == 2 ? parts[1].replace('"', ' ').strip() : ""));
    // Such a reply depends on more than the request, so it answers no other.
    boolean variesWithAnything =
        reply.header(HttpHeaders.VARY).stream().anyMatch(names -> names.contains("*"));
    return new CacheControl(
        !directives.containsKey("no-store")
            && !directives.containsKey("private")
            && !variesWithAnything,
        lifetime(reply, directives));
  }

  /** A value that cannot be read means that the reply is stale already. */
  private static @Nullable Duration lifetime(SiteReply reply, Map<String, String> directives) {
    if (directives.containsKey("no-cache")
        || (directives.isEmpty() && reply.first("Pragma").equalsIgnoreCase("no-cache"))) {
      return Duration.ZERO;
    }
    String maxAge = directives.getOrDefault("s-maxage", directives.get("max-age"));
    if (maxAge == null && reply.header(HttpHeaders.EXPIRES).isEmpty()) {
      Duration age = statedAge(reply);
      return age.isZero() ? null : left(ASSUMED_LIFETIME, age);
    }
    Duration whole =
        maxAge == null
            ? reply.timeUntil(reply.first(HttpHeaders.EXPIRES))
            : SiteReply.seconds(maxAge);
    return left(whole, Collections.max(List.of(statedAge(reply), reply.timeSinceSent())));
  }

  private static Duration statedAge(SiteReply reply) {
    String first = reply.first("Age").split(",", -1)[0].strip();
    return Objects.requireNonNullElse(SiteReply.seconds(first), Duration.ZERO);
  }

  private static Duration left(@Nullable Duration whole, Duration spent) {
    return whole == null || whole.compareTo(spent) < 0 ? Duration.ZERO : whole.minus(spent);
  }
}
