package dev.citegate.draft.format;

/** A link of a DOCX or PDF file: its words, and those on either side by which they are found. */
record Anchor(String before, String words, String after, String url) {
  private static final int CONTEXT = 30;

  /** From its place in the text that was gathered around it. */
  static Anchor in(CharSequence text, int start, int end, String url) {
    return new Anchor(
        text.subSequence(Math.max(0, start - CONTEXT), start).toString(),
        text.subSequence(start, end).toString(),
        text.subSequence(end, Math.min(text.length(), end + CONTEXT)).toString(),
        url);
  }
}
