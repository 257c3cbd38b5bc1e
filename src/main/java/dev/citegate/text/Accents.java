package dev.citegate.text;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Lets "Müller" be compared with "Muller". */
public final class Accents {
  private static final Pattern MARKS = Pattern.compile("\\p{M}");

  private Accents() {}

  /** Ligatures and the like are spelt out too, so the length may change. */
  public static String removedFrom(String text) {
    return MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
  }
}
