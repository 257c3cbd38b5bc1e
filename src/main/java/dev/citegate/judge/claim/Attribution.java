package dev.citegate.judge.claim;

import dev.citegate.text.Wording;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** "According to X". A page never says that of itself, so on X's own page it is left out. */
final class Attribution {
  private static final List<Pattern> FORMS =
      List.of(
          Pattern.compile("(?i:according to|per|as reported by) (?<who>[^,]{2,80}), (?<what>.+)"),
          Pattern.compile("(?<what>.+?),? (?:according to|as reported by) (?<who>[^,]{2,80}?)\\.?"),
          Pattern.compile(
              "(?<who>[^,]{2,60}?) (?:says?|said|(?:state|note|argue)[sd]?|(?:report|explain)(?:s|ed)?"
                  + "|writes?|wrote) that (?<what>.+)"));

  private static final Pattern THE_PAGE =
      Pattern.compile(
          "(?i)(?:the|this|its) (?:official )?"
              + "(?:article|page|paper|post|source|site|website|authors?|docs|documentation)");

  private Attribution() {}

  /** What is said, or null unless it is attributed to the page or its publisher. */
  static @Nullable Wording removed(Wording claim, Predicate<String> isPublisher) {
    for (Pattern form : FORMS) {
      Matcher parts = form.matcher(claim.text());
      if (parts.matches()
          && (THE_PAGE.matcher(parts.group("who")).matches()
              || isPublisher.test(parts.group("who")))) {
        return claim.slice(parts.start("what"), parts.end("what"));
      }
    }
    return null;
  }
}
