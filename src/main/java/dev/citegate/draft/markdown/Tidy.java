package dev.citegate.draft.markdown;

import dev.citegate.document.TerminalCodes;
import dev.citegate.extract.markdown.FrontMatter;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.jsoup.parser.Parser;

/** Rewrites what editors, assistants and Markdown's dialects add, as plain CommonMark. */
public final class Tidy {
  private static final Pattern UNSEEN =
      Pattern.compile(
          TerminalCodes.ANY.pattern() + "|[\\u00AD\\u200B\\u2060\\uFEFF\\uE203-\\uE206]");
  private static final Pattern LINE_END = Pattern.compile("\\r\\n?|[\\u2028\\u2029\\f]");
  private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");
  private static final Pattern TRAILING_SPACE = Pattern.compile("(?m)(?<![ \\t])[ \\t]++$");
  private static final Pattern FENCED_WHOLE =
      Pattern.compile("(?s)\\A\\s*+`{3,}+(?:markdown|md)\\n(.*)\\n`{3,}+\\n*+\\z");
  private static final Pattern TYPED_BULLET = Pattern.compile("(?m)^([ \\t]{0,8})[•◦▪●‣][ \\t]");
  private static final Pattern ADMONITION =
      Pattern.compile(
          "(?m)^[ \\t]{0,8}(?:(?:!!!|\\?\\?\\?\\+?) ?[\\w-]++|:{3,}+ ?\\{?[\\w.-]*+}?"
              + "|\\{% ?(?:end)?hint[^%\\n]{0,60}%})(.*)"
              + "|(?<=> )\\[![A-Za-z]{3,12}][+-]?");

  private static final Pattern OPENS_AS_PROSE =
      Pattern.compile(
          "[^\\p{L}#/$]{0,12}+https?://|[^\\p{L}#/$<]{0,40}+[\\p{Lu}\\p{Lo}](?s:.{0,200}?)\\p{L}[,:*]{0,3} \\p{L}");
  private static final Pattern SIGN_OF_CODE = Pattern.compile("(?m)[;{]$|^\\s{0,40}\\S{1,60} :?= ");

  private static final Pattern HIDDEN =
      Pattern.compile(
          "(?is)<!--(?:(?!<!--|-->).)*+-->|\\{/\\*(?:(?!\\{/\\*|\\*/}).)*+\\*/}"
              + "|(?m:^\\[(?://|comment|_)]: ?(?:#|<>)[^\\n]*+)"
              + "|<(script|style|think)\\b(?:(?!</?\\1\\b).)*+</\\1>"
              + "|<(span|div)\\b[^<>]{0,200}display: ?none[^<>]{0,200}>(?:(?!</?\\2\\b).)*+</\\2>");

  /** ChatGPT's pictures and cards. The group is the name that an entity's card shows. */
  private static final Pattern WIDGET =
      Pattern.compile(
          "\\uE200(?!(?:file)?cite)(?:entity\\uE202\\[\"[^\"]{0,40}\", ?\"([^\"]{1,200})\")?"
              + "[^\\uE200\\uE201]*+\\uE201");

  private static final Pattern HTML_LINK =
      Pattern.compile(
          "(?is)<a\\s[^<>]{0,200}?\\bhref\\s?=\\s?[\"']?((?<=\")[^\"]{1,2000}+|(?<=')[^']{1,2000}+"
              + "|[^\\s<>]{1,2000}+)[^<>]{0,500}+>((?:(?!</?a[\\s>]).)*+)</a>");
  private static final Pattern LATEX_LINK =
      Pattern.compile("\\\\(?:url|href)\\{([^{}\\s]++)}(?:\\{([^{}]*+)})?");
  private static final Pattern INLINE_NOTE =
      Pattern.compile(
          "(?:\\\\footnote\\{|\\^\\[(?=[^\\]]{0,200}http))((?:[^{}\\[\\]]|\\[[^\\[\\]]*+])*+)[}\\]]");

  /** ChatGPT leaves spaces in an address and bars in a title, which would end a link or a cell. */
  private static final Pattern LOOSE_LINK =
      Pattern.compile(
          "\\[((?:[^\\[\\]]|\\[[^\\[\\]]{0,40}+]){0,300}+)]\\((https?://"
              + "(?:[^()\\s]|\\([^()\\n]{0,200}+\\)|[ \\n](?![\"'\\s)]))*+)(?=\\)| [\"'])");

  /** Right under a list or a table, Markdown would take such a line for a part of its last item. */
  private static final Pattern LINE_UNDER_A_LIST =
      Pattern.compile(
          "(?m)^[ \\t]{0,12}(?:[-*+] |\\d{1,3}[.)] |\\|).*+\\n()"
              + "(?:[*_(]{0,3}(?:(?i:sources?)[*_]{0,2}:|Table \\d{1,3}[.:*]).++|(?:\\[\\^?\\d{1,3}],? ?)++$)");

  private Traced text;
  private final BitSet code = new BitSet();

  private Tidy(String written) {
    Traced whole = Traced.of(written);
    text = whole.writer().copy(FrontMatter.of(written).end(), written.length()).finish();
  }

  public static Traced of(String written) {
    var tidy = new Tidy(written);
    tidy.evenOut();
    tidy.findCode();
    tidy.rewriteLinks();
    return tidy.text;
  }

  /** A link's destination as Markdown needs it, whatever the address holds. */
  public static String destination(String url) {
    String plain = url.strip().replaceAll("\\s", "%20").replace("|", "%7C").replace("\\", "%5C");
    return "(<" + plain.replace("<", "%3C").replace(">", "%3E") + ">)";
  }

  private void evenOut() {
    text =
        text.replaced(UNSEEN, "")
            .replaced(LINE_END, "\n")
            .replaced(ODD_SPACE, " ")
            .replaced(TRAILING_SPACE, "")
            .rewritten(FENCED_WHOLE, (found, out) -> out.copy(found.start(1), found.end(1)))
            .rewritten(
                TYPED_BULLET,
                (found, out) ->
                    out.copy(found.start(), found.end(1)).put("- ", found.end(1), found.end()))
            .rewritten(
                ADMONITION,
                (found, out) ->
                    out.put(found.group(1) == null ? "" : "\n", found.start(), found.start())
                        .copy(found.start(1), found.end(1))
                        .put(found.group(1) == null ? "" : "\n", found.end(), found.end()));
  }

  /** Indented code is dropped, and text that is only indented is brought to the margin. */
  private void findCode() {
    var dropped = new BitSet();
    String all = text.text();
    Markdown.parse(all)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(Code span) {
                noteCode(span);
              }

              @Override
              public void visit(FencedCodeBlock block) {
                noteCode(block);
              }

              @Override
              public void visit(IndentedCodeBlock block) {
                Node before = block.getPrevious();
                boolean inANote =
                    before != null && all.startsWith("[^", Markdown.range(before).start());
                if (!inANote && isProse(block.getLiteral())) {
                  noteIndents(block.getSourceSpans(), dropped);
                } else if (!inANote) {
                  dropped.set(Markdown.range(block).start(), Markdown.range(block).end());
                }
              }
            });
    Traced.Writer out = text.writer();
    int at = 0;
    for (int next = dropped.nextSetBit(0); next >= 0; next = dropped.nextSetBit(at)) {
      out.copy(at, next);
      at = dropped.nextClearBit(next);
    }
    text = out.copy(at, all.length()).finish();
  }

  private static boolean isProse(String block) {
    return OPENS_AS_PROSE.matcher(block).lookingAt()
        && (block.contains("```") || !SIGN_OF_CODE.matcher(block).find());
  }

  private void noteIndents(List<SourceSpan> lines, BitSet dropped) {
    int width = Integer.MAX_VALUE;
    for (SourceSpan line : lines) {
      int start = line.getInputIndex();
      int own = 0;
      while (own < Math.min(width, line.getLength())
          && Character.isWhitespace(text.text().charAt(start + own))) {
        own++;
      }
      dropped.set(start, start + own);
      width = width == Integer.MAX_VALUE ? own : width;
    }
  }

  private void noteCode(Node node) {
    Block.Range range = Markdown.range(node);
    if (range.end() > range.start()) {
      code.set(text.origin(range.start()), text.origin(range.end() - 1) + 1);
    }
  }

  private void rewriteLinks() {
    outsideCode(HIDDEN, (found, out) -> {});
    outsideCode(WIDGET, (found, out) -> out.copy(found.start(1), found.end(1)));
    outsideCode(
        HTML_LINK, (found, out) -> link(found, Parser.unescapeEntities(found.group(1), true), out));
    outsideCode(LATEX_LINK, (found, out) -> link(found, found.group(1).replace("\\", ""), out));
    outsideCode(
        INLINE_NOTE,
        (found, out) ->
            out.put(" (", found.start(), found.start(1))
                .copy(found.start(1), found.end(1))
                .put(")", found.end(1), found.end()));
    outsideCode(LOOSE_LINK, this::tighten);
    outsideCode(
        LINE_UNDER_A_LIST,
        (found, out) ->
            out.copy(found.start(), found.end(1))
                .put("\n", found.end(1), found.end(1))
                .copy(found.end(1), found.end())
                .put("\n", found.end(), found.end()));
  }

  private static void link(MatchResult found, String url, Traced.Writer out) {
    out.put("[", found.start(), found.start())
        .copy(found.start(2), found.end(2))
        .put("]" + destination(url), Math.max(found.end(1), found.end(2)), found.end());
  }

  private void tighten(MatchResult link, Traced.Writer out) {
    for (int at = link.start(); at < link.end(); at++) {
      char c = text.text().charAt(at);
      boolean inAddress = at >= link.start(2);
      if (c == '|') {
        out.put(inAddress ? "%7C" : "-", at, at);
      } else if (inAddress && Character.isWhitespace(c)) {
        out.put("%20", at, at);
      } else {
        out.copy(at, at + 1);
      }
    }
  }

  private void outsideCode(Pattern pattern, BiConsumer<MatchResult, Traced.Writer> replacement) {
    text =
        text.rewritten(
            pattern,
            (found, out) -> {
              if (code.get(text.origin(found.start()))) {
                out.copy(found.start(), found.end());
              } else {
                replacement.accept(found, out);
              }
            });
  }
}
