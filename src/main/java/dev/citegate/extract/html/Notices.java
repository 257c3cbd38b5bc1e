package dev.citegate.extract.html;

import java.util.regex.Pattern;

/** Stock lines that sites set among an article's paragraphs, with no markup to tell them by. */
final class Notices {
  private static final Pattern WHOLE_LINE =
      Pattern.compile(
          "(?iu)\\W*+(?:advertisement|anzeige|werbung|publicidad|publicité|share|teilen)\\W*+");

  private Notices() {}

  static boolean isNotice(Block block) {
    return block.length < 40 && WHOLE_LINE.matcher(block.text).matches();
  }
}
