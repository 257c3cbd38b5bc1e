package dev.citegate.extract;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Recognises pages that stand in the way of the content that was asked for. */
final class Obstacles {
  private static final Pattern REFRESH =
      Pattern.compile(
          "\\s*+[\\d.]++\\s*+[;,\\s]?\\s*+(?:url\\s*+=\\s*+)?+(?:'([^']++)|\"([^\"]++)|([^;,\\s].*))",
          CASE_INSENSITIVE);

  private Obstacles() {}

  static Optional<String> refreshTarget(Element page) {
    for (Element meta : page.select("meta[http-equiv=refresh]")) {
      Matcher refresh = REFRESH.matcher(meta.attr("content"));
      if (refresh.lookingAt() && meta.closest("noscript, template") == null) {
        int group = refresh.group(1) != null ? 1 : refresh.group(2) != null ? 2 : 3;
        return Optional.of(refresh.group(group).strip());
      }
    }
    return Optional.empty();
  }
}
