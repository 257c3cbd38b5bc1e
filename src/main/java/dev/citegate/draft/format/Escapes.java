package dev.citegate.draft.format;

/** Keeps a document's own characters from being read as Markdown. */
final class Escapes {
  private static final String SIGNS = "\\*`|<";

  private Escapes() {}

  /** Brackets stay as they are outside a link's words, since they may be marks. */
  static String of(char c, boolean inLink) {
    boolean escaped = SIGNS.indexOf(c) >= 0 || (inLink && (c == '[' || c == ']'));
    return escaped ? "\\" + c : String.valueOf(c);
  }

  static String of(String text, boolean inLink) {
    var escaped = new StringBuilder();
    text.chars().forEach(c -> escaped.append(of((char) c, inLink)));
    return escaped.toString();
  }
}
