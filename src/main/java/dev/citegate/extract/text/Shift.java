package dev.citegate.extract.text;

/** Type set above or below the line. Ten to the sixth is not 106, so its digits must stay so. */
public enum Shift {
  RAISED("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺", "⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", '^'),
  LOWERED("₀₁₂₃₄₅₆₇₈₉₋₋₋₊", "", '_');

  /** A minus is written as a hyphen, a minus sign or an en dash. */
  private static final String PLAIN = "0123456789-−–+";

  private static final String PLAIN_OTHERS = "()abcdefghijklmnoprstuvwxyz";

  private final String forms;
  private final String otherForms;
  private final char sign;

  Shift(String forms, String otherForms, char sign) {
    this.forms = forms;
    this.otherForms = otherForms;
    this.sign = sign;
  }

  /** All of the text shifted; or, where Unicode has no such characters, as in {@code ^(0.5)}. */
  public String write(String text) {
    String all = forms + otherForms;
    StringBuilder shifted = new StringBuilder();
    for (char plain : text.replace(" ", "").toCharArray()) {
      int index = (PLAIN + PLAIN_OTHERS).indexOf(plain);
      if (index < 0 || index >= all.length()) {
        return sign + (text.length() == 1 ? text : "(" + text + ")");
      }
      shifted.append(all.charAt(index));
    }
    return shifted.toString();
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
