package dev.citegate.extract.markdown;

import dev.citegate.extract.text.TextRun;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The settings at the head of a Markdown file: YAML between lines of {@code ---}, or TOML between
 * lines of {@code +++}.
 *
 * @param end where the text starts, after them and any byte-order mark
 * @param fields those whose value is on one line
 */
public record FrontMatter(int end, Map<String, String> fields) {
  /** A rule further down belongs to the text, and closes nothing. */
  private static final int LONGEST = 8000;

  private static final Pattern FENCED =
      Pattern.compile(
          "\\uFEFF?(---|\\+\\+\\+)\\h*+\\R([\\w-]++ ?[:=](?s:.{0,"
              + LONGEST
              + "}?))\\R\\1\\h*+(?=\\R|\\z)");
  private static final Pattern FIELD =
      Pattern.compile("(?m)^([\\w-]++) ?[:=] *+([\"']?)([^>|\\s].*?)\\2$");

  /** With no fields if the text has none. */
  public static FrontMatter of(String text) {
    Matcher fenced = FENCED.matcher(text);
    if (!fenced.lookingAt()) {
      return new FrontMatter(text.startsWith("\uFEFF") ? 1 : 0, Map.of());
    }
    Map<String, String> fields = new HashMap<>();
    // In TOML a later field of the same name belongs to a table, such as the author's.
    FIELD
        .matcher(fenced.group(2))
        .results()
        .forEach(field -> fields.putIfAbsent(field.group(1), TextRun.normalise(field.group(3))));
    return new FrontMatter(fenced.end(), Map.copyOf(fields));
  }
}
