package dev.citegate.extract.markdown;

import org.commonmark.node.HtmlInline;
import org.commonmark.parser.delimiter.DelimiterProcessor;
import org.commonmark.parser.delimiter.DelimiterRun;

/** Renders GitHub's {@code ~~struck out~~} as {@code <del>}, so that it is never quoted. */
public final class Strikethrough implements DelimiterProcessor {
  @Override
  public char getOpeningCharacter() {
    return '~';
  }

  @Override
  public char getClosingCharacter() {
    return '~';
  }

  @Override
  public int getMinLength() {
    return 2;
  }

  @Override
  public int process(DelimiterRun opening, DelimiterRun closing) {
    if (opening.length() < 2 || closing.length() < 2) {
      return 0;
    }
    opening.getOpener().insertAfter(tag("<del>"));
    closing.getCloser().insertBefore(tag("</del>"));
    return 2;
  }

  private static HtmlInline tag(String html) {
    HtmlInline tag = new HtmlInline();
    tag.setLiteral(html);
    return tag;
  }
}
