package dev.citegate.cli.check;

import static java.util.stream.Collectors.joining;

import dev.citegate.document.PastedUrl;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Each pattern covers an address and all beneath it. "*" is any text, and the scheme is optional.
 */
final class IgnoredUrls implements Predicate<@Nullable String> {
  private final List<Pattern> patterns;

  IgnoredUrls(List<String> patterns) {
    this.patterns = patterns.stream().map(IgnoredUrls::compiled).toList();
  }

  @Override
  public boolean test(@Nullable String url) {
    return url != null
        && patterns.stream().anyMatch(each -> each.matcher(PastedUrl.complete(url)).lookingAt());
  }

  private static Pattern compiled(String written) {
    String pattern = written.strip().replaceFirst("/$", "");
    return Pattern.compile(
        "(?is)(?:https?://(?:www\\.)?|\\./)?"
            + Arrays.stream(pattern.split("\\*+", -1)).map(Pattern::quote).collect(joining(".*"))
            + "(?:[/?#]|:\\d|$)");
  }
}
