package dev.citegate.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a URL of what people paste. The result still has to pass every guard. */
public final class PastedUrl {
  private static final Pattern DOI = Pattern.compile("(?i)(?:doi: ?)?(10\\.\\d{4,9}/\\S+)");
  private static final Pattern HOST_FIRST =
      Pattern.compile(
          "(?s)(?://)?([\\p{L}\\p{N}-]++\\.[\\p{L}\\p{N}.-]++(?::\\d{1,5})?(?:[/?#].*)?)");

  private PastedUrl() {}

  public static String complete(String pasted) {
    boolean bracketed = pasted.startsWith("<") && pasted.endsWith(">");
    String url = bracketed ? pasted.substring(1, pasted.length() - 1).strip() : pasted;
    Matcher doi = DOI.matcher(url);
    if (doi.matches()) {
      return "https://doi.org/" + doi.group(1).replace("#", "%23").replace("?", "%3F");
    }
    Matcher hostFirst = HOST_FIRST.matcher(url);
    return hostFirst.matches() ? "https://" + hostFirst.group(1) : url;
  }
}
