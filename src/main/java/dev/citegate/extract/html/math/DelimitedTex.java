package dev.citegate.extract.html.math;

import dev.citegate.extract.text.TextRange;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds TeX that stands in running text, between the delimiters that MathJax and KaTeX look for.
 */
public final class DelimitedTex {
  /** The length of each delimiter. */
  public static final int DELIMITER = 2;

  private static final Pattern OPENING = Pattern.compile("\\\\[(\\[]|\\$\\$");

  private DelimitedTex() {}

  /** Each span includes its delimiters. The search ends at one that is never closed. */
  public static List<TextRange> find(String text) {
    if (text.indexOf('\\') < 0 && !text.contains("$$")) {
      return List.of();
    }
    List<TextRange> found = new ArrayList<>();
    Matcher opening = OPENING.matcher(text);
    for (int from = 0; opening.find(from); ) {
      int closing =
          text.indexOf(opening.group().replace('(', ')').replace('[', ']'), opening.end());
      if (closing < 0) {
        break;
      }
      from = closing + DELIMITER;
      found.add(new TextRange(opening.start(), from));
    }
    return found;
  }
}
