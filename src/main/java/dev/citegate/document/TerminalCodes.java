package dev.citegate.document;

import java.util.regex.Pattern;

/** The control codes that text has when it was copied from a terminal. No reader sees them. */
public final class TerminalCodes {
  /**
   * From ECMA-48: a control sequence such as a colour, a command such as a link, or a short escape.
   * Also a character that a backspace takes back. It has no groups, and stays within a line.
   */
  public static final Pattern ANY =
      Pattern.compile(
          "(?:\\e\\[|\\x9B)[0-?]*+[ -/]*+[@-~]"
              + "|\\e][^\\a\\e\\r\\n]*+(?:\\a|\\e\\\\)"
              + "|\\e[ -/]*+[0-~]"
              + "|.\\x08");

  private TerminalCodes() {}
}
