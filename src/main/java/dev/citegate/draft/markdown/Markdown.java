package dev.citegate.draft.markdown;

import dev.citegate.draft.markdown.Block.Place;
import dev.citegate.draft.markdown.Block.Range;
import dev.citegate.extract.markdown.MarkdownSyntax;
import dev.citegate.json.Arguments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.CustomNode;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * The blocks of an answer, and two copies of its text in which every character keeps its place: one
 * to look for citations in, and one with only the words that a reader sees.
 */
public final class Markdown {
  /** Stands for a character that is left out. */
  public static final char DROPPED = '\u2060';

  private static final Parser WITH_INDENTED_CODE = parser(List.of(IndentedCodeBlock.class));

  /** Once a text is tidy, whatever is still indented is prose. */
  private static final Parser OF_TIDY_TEXT = parser(List.of());

  private static final Pattern CITING_TAG = Pattern.compile("(?i)<(?:a\\s|/?sup\\b)");
  private static final Pattern BREAKING_TAG =
      Pattern.compile("(?i)</?(?:br|p|li|div|td|summary)\\b");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(\\p{Punct})|&#?\\w{1,10};");

  private final String text;
  private final char[] searched;
  private final char[] words;
  private final BitSet code = new BitSet();
  private final List<Block> blocks = new ArrayList<>();
  private final String searchedText;

  private Markdown(String text) {
    this.text = text;
    this.searched = new char[text.length()];
    this.words = new char[text.length()];
    for (int at = 0; at < text.length(); at++) {
      searched[at] = ' ';
      words[at] = text.charAt(at) == '\n' || text.charAt(at) == '\r' ? ' ' : DROPPED;
    }
    parse(OF_TIDY_TEXT, text).accept(new BlockReader());
    this.searchedText = new String(searched);
  }

  public static Markdown of(String text) {
    return new Markdown(text);
  }

  /** Where a line of a fenced block opens. An indented line may still belong to a source list. */
  public static BitSet codeBlocks(String text) {
    var lines = new BitSet();
    parse(OF_TIDY_TEXT, text)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(FencedCodeBlock block) {
                block
                    .getSourceSpans()
                    .forEach(span -> lines.set(span.getInputIndex() - span.getColumnIndex()));
              }
            });
    return lines;
  }

  public List<Block> blocks() {
    return blocks;
  }

  /** The answer without code, pictures and the signs that open a line. */
  public String searched() {
    return searchedText;
  }

  /** {@link #DROPPED} where a reader sees nothing. */
  public char wordAt(int offset) {
    return words[offset];
  }

  public String text() {
    return text;
  }

  public boolean isCode(int offset) {
    return code.get(offset);
  }

  public boolean isSpace(int offset) {
    return Character.isWhitespace(text.charAt(offset))
        || Character.isSpaceChar(text.charAt(offset));
  }

  /** As any reader of Markdown would, before it is tidied. */
  public static Node parse(String text) {
    return parse(WITH_INDENTED_CODE, text);
  }

  /** HTML is read inline, so that a citation inside a tag such as "details" is still found. */
  private static Parser parser(List<Class<? extends org.commonmark.node.Block>> further) {
    var types =
        new LinkedHashSet<Class<? extends org.commonmark.node.Block>>(
            List.of(
                BlockQuote.class,
                Heading.class,
                FencedCodeBlock.class,
                ThematicBreak.class,
                ListBlock.class));
    types.addAll(further);
    return MarkdownSyntax.parser()
        .enabledBlockTypes(types)
        .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
        .build();
  }

  private static Node parse(Parser parser, String text) {
    try {
      return parser.parse(text);
    } catch (IllegalArgumentException tooManyCells) {
      throw Arguments.invalid(
          "answer", "has tables of more than " + MarkdownSyntax.MAX_CELLS + " cells");
    }
  }

  static Range range(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    return spans.isEmpty()
        ? new Range(0, 0)
        : new Range(spans.getFirst().getInputIndex(), end(spans.getLast()));
  }

  private static int end(SourceSpan span) {
    return span.getInputIndex() + span.getLength();
  }

  public static List<Node> children(Node parent) {
    var children = new ArrayList<Node>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      children.add(child);
    }
    return children;
  }

  private void copy(Node node, char[] into) {
    node.getSourceSpans()
        .forEach(
            span -> text.getChars(span.getInputIndex(), end(span), into, span.getInputIndex()));
  }

  private void hide(Node node) {
    Arrays.fill(searched, range(node).start(), range(node).end(), DROPPED);
  }

  private final class BlockReader extends AbstractVisitor {
    private int item = -1;
    private int list = -1;
    private int depth;

    @Override
    public void visit(ListItem listItem) {
      int outer = item;
      item = range(listItem).start();
      list = depth++ == 0 ? range(listItem.getParent()).start() : list;
      visitChildren(listItem);
      list = --depth == 0 ? -1 : list;
      item = outer;
    }

    @Override
    public void visit(Paragraph paragraph) {
      boolean opens = paragraph.getParent() instanceof ListItem && paragraph.getPrevious() == null;
      add(
          opens ? Block.Kind.LIST_ITEM : Block.Kind.PARAGRAPH,
          paragraph,
          new Place(depth > 0 ? item : range(paragraph).start(), list, depth));
    }

    @Override
    public void visit(Heading heading) {
      add(Block.Kind.HEADING, heading, new Place(range(heading).start(), -1, heading.getLevel()));
    }

    @Override
    public void visit(CustomBlock table) {
      Block.Kind kind = Block.Kind.HEADER_ROW;
      int start = range(table).start();
      for (Node row : children(table).stream().flatMap(part -> children(part).stream()).toList()) {
        add(kind, row, new Place(range(row).start(), start, 0));
        kind = Block.Kind.ROW;
      }
    }

    private void add(Block.Kind kind, Node node, Place place) {
      copy(node, searched);
      var inlines = new InlineReader();
      children(node).forEach(child -> child.accept(inlines));
      Range range = range(node);
      List<Range> cells =
          node instanceof CustomNode
              ? children(node).stream().map(Markdown::range).toList()
              : List.of();
      blocks.add(new Block(kind, range.start(), range.end(), place, inlines.links, cells));
    }
  }

  private final class InlineReader extends AbstractVisitor {
    final List<Mark> links = new ArrayList<>();

    @Override
    public void visit(Text node) {
      copy(node, words);
      Matcher escape = ESCAPE.matcher(text).region(range(node).start(), range(node).end());
      while (escape.find()) {
        String meant =
            escape.group(1) != null
                ? escape.group(1)
                : org.jsoup.parser.Parser.unescapeEntities(escape.group(), false);
        Arrays.fill(words, escape.start(), escape.end(), DROPPED);
        meant.getChars(0, meant.length(), words, escape.end() - meant.length());
      }
    }

    @Override
    public void visit(Code node) {
      copy(node, words);
      code.set(range(node).start(), range(node).end());
      hide(node);
    }

    @Override
    public void visit(Image image) {
      hide(image);
    }

    @Override
    public void visit(HtmlInline tag) {
      if (!CITING_TAG.matcher(tag.getLiteral()).lookingAt()) {
        hide(tag);
      }
      if (BREAKING_TAG.matcher(tag.getLiteral()).lookingAt()) {
        words[range(tag).start()] = ' ';
      }
    }

    @Override
    public void visit(Link link) {
      visitChildren(link);
      Range range = range(link);
      if (BareUrls.isOnTheWeb(link.getDestination())) {
        Mark mark = Mark.bare(range.start(), range.end(), link.getDestination());
        boolean worded = text.charAt(range.start()) == '[' && link.getLastChild() != null;
        links.add(
            worded
                ? mark.withWordsTo(Math.max(range.start(), range(link.getLastChild()).end()))
                : mark);
      }
    }
  }
}
