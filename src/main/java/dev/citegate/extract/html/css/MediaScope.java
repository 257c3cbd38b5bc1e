package dev.citegate.extract.html.css;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** When a style rule applies to a reader's screen, from the widest to the narrowest. */
enum MediaScope {
  ALWAYS,
  SOMETIMES,
  NEVER;

  private static final Pattern ANY_SCREEN =
      Pattern.compile("\\s*+(?:only\\s++)?(?:all|screen)\\s*+");

  /** Of a list of media queries. */
  static MediaScope ofMedia(String queries) {
    String list = queries.strip().toLowerCase(Locale.ROOT);
    if (list.isEmpty() || Arrays.stream(list.split(",")).anyMatch(ANY_SCREEN.asMatchPredicate())) {
      return ALWAYS;
    }
    return list.equals("print") ? NEVER : SOMETIMES;
  }

  /** Of the rules inside the block that {@code prelude} opens. */
  static MediaScope ofBlock(String prelude) {
    if (prelude.regionMatches(true, 0, "@media", 0, "@media".length())) {
      return ofMedia(prelude.substring("@media".length()));
    }
    return prelude.startsWith("@layer") ? ALWAYS : SOMETIMES;
  }

  MediaScope and(MediaScope other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
