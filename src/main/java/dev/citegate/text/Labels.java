package dev.citegate.text;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Titles, headings and table headers, made fit to stand in running text. */
public final class Labels {
  /** Such as "Weight (kg)". The groups are what is measured, and the unit. */
  public static final Pattern WITH_A_UNIT = Pattern.compile("(.+) \\((?:in )?([^()]{1,20})\\)");

  private static final int MAX_LABEL_LENGTH = 120;
  private static final Pattern LINK_SIGN = Pattern.compile(" ?(?:[#¶§]|\\[edit])$");

  private Labels() {}

  /** A title, heading or header, cut to a length that is cheap to read with every sentence. */
  public static String label(@Nullable String text) {
    if (text == null) {
      return "";
    }
    return text.length() <= MAX_LABEL_LENGTH
        ? LINK_SIGN.matcher(text).replaceFirst("")
        : text.substring(0, Sentences.wordEnd(text, 0, MAX_LABEL_LENGTH));
  }

  /** With a full stop, so that it does not run into what follows. */
  public static String closed(String text) {
    return text.isEmpty() || ".!?:;,\"”".indexOf(text.charAt(text.length() - 1)) >= 0
        ? text
        : text + ".";
  }
}
