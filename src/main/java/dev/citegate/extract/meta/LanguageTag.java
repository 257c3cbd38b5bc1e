package dev.citegate.extract.meta;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The language that a document declares, in standard form. */
public final class LanguageTag {
  private static final int MAX_LABEL_LENGTH = 64;

  private LanguageTag() {}

  /** A well-formed BCP 47 tag for a label such as {@code en_us}, or null. */
  public static @Nullable String of(@Nullable String label) {
    if (label == null || label.length() > MAX_LABEL_LENGTH) {
      return null;
    }
    Locale locale = Locale.forLanguageTag(label.strip().split("[,; ]", 2)[0].replace('_', '-'));
    int letters = locale.getLanguage().length();
    return letters == 2 || letters == 3 ? locale.stripExtensions().toLanguageTag() : null;
  }
}
