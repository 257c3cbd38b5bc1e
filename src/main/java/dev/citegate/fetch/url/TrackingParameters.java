package dev.citegate.fetch.url;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Drops the parameters that only say where a visitor came from. They are dropped before the fetch
 * and not just from the cache's key, or a page that echoes one would be quoted to every caller.
 */
public final class TrackingParameters {
  private static final Pattern TRACKING =
      Pattern.compile(
          "(?i)(utm_[a-z_]+|gclid|gclsrc|dclid|gbraid|wbraid|srsltid|fbclid|msclkid|yclid|twclid"
              + "|ttclid|igshid|li_fat_id|mc_cid|mc_eid|mkt_tok|_hsenc|_hsmi|_ga|_gl)(=.*)?"
              // GitHub adds it to a repository's front page, and its robots.txt then disallows
              // that.
              + "|tab=readme-ov-file");

  private TrackingParameters() {}

  public static WebUrl drop(WebUrl url) {
    String query = url.query();
    if (query == null) {
      return url;
    }
    List<String> kept =
        Arrays.stream(query.split("&", -1)).filter(TRACKING.asMatchPredicate().negate()).toList();
    return url.withQuery(kept.isEmpty() ? null : String.join("&", kept));
  }
}
