package dev.citegate.extract;

import dev.citegate.document.TerminalCodes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a log or a manual page line by line as a terminal shows it, without its control codes. */
final class TerminalScreen {
  /** The code that sets a style, with its values. */
  private static final Pattern STYLE = Pattern.compile("(?:\\e\\[|\\x9B)([0-?]*+)m");

  private boolean concealed;
  private boolean struckOut;

  String apply(String line) {
    if (!concealed
        && !struckOut
        && line.chars().noneMatch(c -> c == 0x1B || c == 0x9B || c == '\b')) {
      return line;
    }
    StringBuilder shown = new StringBuilder();
    int from = 0;
    for (Matcher code = TerminalCodes.ANY.matcher(line); code.find(); from = code.end()) {
      show(line.substring(from, code.start()), shown);
      Matcher style = STYLE.matcher(code.group());
      if (style.matches()) {
        setStyle(style.group(1).split(";", -1));
      }
    }
    show(line.substring(from), shown);
    return shown.toString();
  }

  private void show(String text, StringBuilder shown) {
    shown.append(!text.isEmpty() && (concealed || struckOut) ? " " : text);
  }

  private void setStyle(String[] values) {
    for (int i = 0; i < values.length; i++) {
      switch (values[i]) {
        case "", "0", "00" -> {
          concealed = false;
          struckOut = false;
        }
        case "8", "08", "28" -> concealed = !values[i].equals("28");
        case "9", "09", "29" -> struckOut = !values[i].equals("29");
        // A colour follows, as one number after a 5 or as three after a 2.
        case "38", "48", "58" -> i += i + 1 < values.length && values[i + 1].equals("5") ? 2 : 4;
        default -> {}
      }
    }
  }
}
