package dev.citegate.extract.html;

import dev.citegate.extract.html.Block.Shape;
import dev.citegate.extract.html.css.Style;
import dev.citegate.extract.html.css.Tags;
import dev.citegate.extract.html.css.TextAppearance;
import dev.citegate.extract.html.css.Visibility;
import dev.citegate.extract.html.css.VisibilityRules;
import dev.citegate.extract.text.TextRun;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Walks a body once, without recursion, and breaks its visible text into blocks. */
final class BlockBuilder implements NodeFilter {
  /** What the text inside an element inherits. A {@code shifter} is a sup or sub element. */
  private record Context(
      Box box,
      Box container,
      Shape shape,
      int level,
      boolean ownLine,
      boolean linked,
      @Nullable Element shifter,
      TextAppearance appearance) {}

  private static final int NODES_BETWEEN_DEADLINE_CHECKS = 1024;

  final List<Block> blocks = new ArrayList<>();
  final List<Box> boxes = new ArrayList<>();

  private final VisibilityRules rules;
  private final Deadline deadline;

  private final Tables tables = new Tables(blocks);
  private final List<Context> open = new ArrayList<>();
  private final TextRun run = new TextRun();
  private int visited;

  /** How many characters of the block so far are in links. */
  private int linked;

  private boolean afterBreak;

  /** The least depth that the walk has been at since the block began. */
  private int shallowest;

  /** The innermost box that holds all of the block so far. */
  private Box holder;

  private Element lastWritten;
  private @Nullable Element lastShifter;

  BlockBuilder(Element body, VisibilityRules rules, TextAppearance appearance, Deadline deadline) {
    this.rules = rules;
    this.deadline = deadline;
    holder = new Box(body, null, 0);
    lastWritten = body;
    boxes.add(holder);
    open.add(new Context(holder, holder, Shape.PARAGRAPH, 0, false, false, null, appearance));
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (++visited % NODES_BETWEEN_DEADLINE_CHECKS == 0) {
      deadline.check();
    }
    if (node instanceof TextNode text) {
      write(text);
    } else if (depth > 0 && node instanceof Element element && !enter(element)) {
      return FilterResult.SKIP_ENTIRELY;
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element) {
      Box box = open.getLast().box();
      if (depth == 0 || Tags.isBlock(box.tag)) {
        endBlock();
      } else if (open.getLast().ownLine()) {
        run.lineBreak();
      } else if (box.tag.equals("q")) {
        run.seam();
      }
      box.end = blocks.size();
      tables.leave(box);
      open.removeLast();
      shallowest = Math.min(shallowest, box.depth - 1);
    }
    return FilterResult.CONTINUE;
  }

  /** False if the element's content is to be passed over. */
  private boolean enter(Element element) {
    String tag = element.normalName();
    String declarations = element.attr("style");
    Style style = declarations.isEmpty() ? null : new Style(declarations);
    Visibility visibility = rules.of(element, style);
    if (visibility == Visibility.REMOVED) {
      return false;
    }
    if (tag.equals("br")) {
      lineBreak();
      return false;
    }
    if (Tags.isBlock(tag)) {
      endBlock();
    } else if (ownsLine(tag, style)) {
      run.lineBreak();
    } else if (visibility == Visibility.OMITTED || tag.equals("q")) {
      run.seam();
    }
    Context outer = open.getLast();

    Box box = new Box(element, outer.box(), boxes.size());
    box.position = blocks.size();
    box.first = blocks.size();
    box.end = blocks.size();
    // An unseen cell still takes up its column.
    tables.enter(box, visibility == Visibility.SHOWN);
    if (visibility == Visibility.OMITTED) {
      outer.box().images += tag.equals("img") ? 1 : 0;
      return false;
    }
    boxes.add(box);
    open.add(inherit(outer, box, style));
    return true;
  }

  private static boolean ownsLine(String tag, @Nullable Style style) {
    return tag.equals("button") || (style != null && style.startsLine());
  }

  private static Context inherit(Context outer, Box box, @Nullable Style style) {
    int level = Tags.headingLevel(box.tag);
    Shape shape =
        switch (box.tag) {
          case "li", "dt", "dd" -> Shape.ITEM;
          case "pre", "xmp", "listing" -> Shape.CODE;
          default -> level > 0 ? Shape.HEADING : outer.shape();
        };

    return new Context(
        box,
        Tags.isBlock(box.tag) ? box : outer.container(),
        shape,
        level > 0 ? level : outer.level(),
        ownsLine(box.tag, style),
        outer.linked() || (box.tag.equals("a") && box.element.hasAttr("href")),
        box.tag.equals("sup") || box.tag.equals("sub") ? box.element : outer.shifter(),
        outer.appearance().inside(box.element, style));
  }

  private void write(TextNode node) {
    Context context = open.getLast();
    String text =
        WordBoundaries.shift(node.getWholeText(), context.shifter(), run.last(), lastShifter);
    if (!context.appearance().shows() && !text.isBlank()) {
      run.seam();
      return;
    }
    if (run.last() != ' '
        && !context.box().isCode()
        && WordBoundaries.startsWord(node, run.last(), lastWritten)) {
      run.lineBreak();
    } else if (run.length() == 1
        && Character.isLetter(run.last())
        && lastWritten.hasAttr("class")) {
      // A drop capital, which is floated apart from its word.
      run.seam();
    }
    boolean first = run.isEmpty();
    int added = context.shape() == Shape.CODE ? writeLines(text) : run.append(text);
    if (added > 0) {
      afterBreak = false;
      lastWritten = context.box().element;
      lastShifter = context.shifter();
      linked += context.linked() ? added : 0;
      shallowest = first ? context.box().depth : shallowest;
      holder = open.get(shallowest).box();
    }
  }

  private int writeLines(String text) {
    int added = 0;
    int start = 0;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      added += run.append(text.substring(start, end));
      run.lineBreak();
      start = end + 1;
    }
    return added + run.append(text.substring(start));
  }

  /** Two breaks in a row are how older pages end a paragraph. */
  private void lineBreak() {
    if (afterBreak) {
      endBlock();
    }
    run.lineBreak();
    afterBreak = true;
  }

  private void endBlock() {
    if (!run.isEmpty()) {
      Context context = open.getLast();
      Block block =
          new Block(run.text(), run.seams(), context.shape(), holder, context.container(), linked);
      block.level = context.shape() == Shape.HEADING ? context.level() : 0;
      blocks.add(block);
      run.clear();
    }
    linked = 0;
  }
}
