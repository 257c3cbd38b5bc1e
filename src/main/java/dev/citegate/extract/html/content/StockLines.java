package dev.citegate.extract.html.content;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.regex.Pattern.UNICODE_CASE;

import dev.citegate.document.Passage.Kind;
import dev.citegate.extract.html.TextBlock;
import java.util.regex.Pattern;

/** Stock lines that sites set among an article's paragraphs, with no markup to tell them by. */
final class StockLines {
  private static final int LONGEST = 200;

  private static final Pattern WHOLE_LINE =
      words(
          """
          \\p{P}*+ ?(?:advert(?:isement)?|sponsored|anzeige|werbung|publicidade?|publicité|pubblicità|\
          reklama|реклама|share(?: this(?: \\w+)?)?|teilen|partager|compartir|(?:\\d+ )?(?:comments?|\
          kommentare?)|(?:story|article) continues below.*|loading) ?\\p{P}*+""");
  private static final Pattern CREDIT =
      words(
          """
          ©|\\(?(?:(?:photo|image|picture)s?(?: credits?| source)?|fotos?|bild(?:er|quelle)?|\
          crédits?(?: photos?)?|credit) ?:""");

  /** These count only on a line with a link. */
  private static final Pattern POINTER =
      words(
          """
          \\W*+(?:(?:read (?:more|also|next)|also read|see also|related(?: \\w+)?|lesen sie auch|\
          auch interessant|mehr zum thema|(?:à )?lire aussi|le[ae] también|leia também|leggi anche) ?:|\
          (?:sign up|subscribe) (?:for|to|here|now)|follow (?:us|@?\\w+(?: \\w+)?) on |click here to )""");

  private StockLines() {}

  static boolean isStockLine(TextBlock block) {
    return block.length() < LONGEST
        && block.kind() != Kind.TABLE_ROW
        && block.kind() != Kind.CODE
        && (WHOLE_LINE.matcher(block.text()).matches()
            || CREDIT.matcher(block.text()).lookingAt()
            || (block.linkLength() > 0 && POINTER.matcher(block.text()).lookingAt()));
  }

  private static Pattern words(String pattern) {
    return Pattern.compile(pattern, CASE_INSENSITIVE | UNICODE_CASE);
  }
}
