package dev.citegate.draft.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the web addresses in running text. */
public final class BareUrls {
  /** With no scheme, only a common ending and a path tell a host from "Node.js/Deno". */
  private static final String OPENING =
      "(?i:https?://|www\\.|doi: ?(?=10\\.\\d))"
          + "|(?:[a-z\\d-]{1,63}\\.){1,5}(?:com|org|net|gov|edu|int|io|dev|info|example|(?:co|ac|gov|org)\\.[a-z]{2})/(?=\\S)";

  private static final Pattern START = Pattern.compile("(?<![\\w.@/-])(?:" + OPENING + ")");
  private static final Pattern WEB_ADDRESS = Pattern.compile("(?://|" + OPENING + ")");
  private static final Pattern ESCAPED = Pattern.compile("\\\\(\\p{Punct})");

  /** Some older DOIs hold a page in angle brackets, as in "49:8<693::AID-ASI4>3.0.CO;2-0". */
  private static final Pattern PAGE_IN_A_DOI =
      Pattern.compile("<[\\w.-]{0,20}:[\\w:.-]{1,60}\\\\?>(?=\\d)");

  private static final String NEVER_INSIDE = "<>\"“”«»|`【】。，、）—…{}\uE200\uE201\uE202";
  private static final String NEVER_LAST = ".,;:!?'’*_~\\";

  private BareUrls() {}

  /** Whether a link's destination is on the web, and not a file beside the answer. */
  public static boolean isOnTheWeb(String destination) {
    return WEB_ADDRESS.matcher(destination).lookingAt();
  }

  /** In order. A closing full stop, or a bracket that the address did not open, is left out. */
  public static List<Mark> in(String text, int from, int to) {
    var found = new ArrayList<Mark>();
    Matcher start = START.matcher(text).useTransparentBounds(true);
    int at = from;
    while (start.region(at, to).find()) {
      at = end(text, start.end(), to);
      int end = at;
      boolean delimited =
          text.startsWith("](", start.start() - 2)
              || text.startsWith("<", start.start() - 1)
              || text.startsWith("=\"", start.start() - 2);
      while (!delimited && end > start.end() && NEVER_LAST.indexOf(text.charAt(end - 1)) >= 0) {
        end--;
      }
      if (end > start.end()) {
        found.add(Mark.bare(start.start(), end, unescaped(text.substring(start.start(), end))));
      }
    }
    return found;
  }

  private static String unescaped(String url) {
    return ESCAPED.matcher(url).replaceAll("$1").replace("&amp;", "&");
  }

  private static int end(String text, int from, int to) {
    int open = 0;
    boolean inQuery = false;
    for (int at = from; at < to; at++) {
      char c = text.charAt(at);
      if (c == '<') {
        Matcher page = PAGE_IN_A_DOI.matcher(text).region(at, to);
        if (page.lookingAt()) {
          at = page.end() - 1;
          continue;
        }
      }
      open += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
      inQuery |= c == '?';
      // As in "…/page[2]", but not in a query's "a[0]".
      boolean opensMark = c == '[' && (!inQuery || NEVER_LAST.indexOf(text.charAt(at - 1)) >= 0);
      boolean opensNext = (c == ',' || c == ';') && text.startsWith("http", at + 1);
      boolean space =
          Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.isISOControl(c);
      if (open < 0
          || opensMark
          || opensNext
          || space
          || c == Markdown.DROPPED
          || NEVER_INSIDE.indexOf(c) >= 0) {
        return at;
      }
    }
    return to;
  }
}
