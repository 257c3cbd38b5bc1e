package dev.citegate.extract.text;

/** Type set above or below the line. Ten to the sixth is not 106, so its digits must stay so. */
public enum Shift {
  RAISED("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺"),
  LOWERED("₀₁₂₃₄₅₆₇₈₉₋₋₋₊");

  /** A minus is written as a hyphen, a minus sign or an en dash. */
  private static final String PLAIN = "0123456789-−–+";

  private final String forms;

  Shift(String forms) {
    this.forms = forms;
  }

  /** The text, with the digits and signs that it starts with shifted. */
  public String apply(String text) {
    StringBuilder shifted = new StringBuilder(text);
    for (int i = 0; i < text.length() && PLAIN.indexOf(text.charAt(i)) >= 0; i++) {
      shifted.setCharAt(i, forms.charAt(PLAIN.indexOf(text.charAt(i))));
    }
    return shifted.toString();
  }

  public boolean hasShifted(char character) {
    return forms.indexOf(character) >= 0;
  }
}
