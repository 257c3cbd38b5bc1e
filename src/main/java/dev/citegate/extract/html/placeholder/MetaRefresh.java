package dev.citegate.extract.html.placeholder;

import dev.citegate.extract.html.Layout;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Finds where a near-empty page sends its reader. */
public final class MetaRefresh {
  private static final int NEAR_EMPTY = 300;
  private static final int LONGEST_VALUE = 8192;

  /** A longer wait is a session timeout or a periodic reload. */
  private static final int LONGEST_WAIT_SECONDS = 30;

  private static final Pattern CONTENT =
      Pattern.compile(
          "(?i)\\s*+(\\d{1,6}+)[\\d.]*+\\s*+[;,]?+\\s*+(?:url\\s*+=\\s*+)?+(['\"]?+)(.+?)\\2?");

  private MetaRefresh() {}

  public static Optional<String> target(Element page, Layout layout) {
    if (layout.length() >= NEAR_EMPTY) {
      return Optional.empty();
    }
    for (Element meta : page.select("meta[http-equiv=refresh]")) {
      String value = meta.attr("content").stripTrailing();
      Matcher content = CONTENT.matcher(value);
      // One meant for browsers without scripts is worth following only if there is nothing to read.
      if (value.length() < LONGEST_VALUE
          && content.matches()
          && Integer.parseInt(content.group(1)) <= LONGEST_WAIT_SECONDS
          && (layout.length() == 0 || meta.closest("noscript, template") == null)) {
        return Optional.of(content.group(3).strip());
      }
    }
    return Optional.empty();
  }
}
