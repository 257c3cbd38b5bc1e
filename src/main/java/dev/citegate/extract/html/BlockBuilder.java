package dev.citegate.extract.html;

import dev.citegate.document.Passage.Kind;
import dev.citegate.document.TextRange;
import dev.citegate.extract.html.StyledGaps.Piece;
import dev.citegate.extract.html.css.PageStyles;
import dev.citegate.extract.html.css.PageStyles.Rendering;
import dev.citegate.extract.html.css.Tags;
import dev.citegate.extract.html.css.Visibility;
import dev.citegate.extract.html.math.DelimitedTex;
import dev.citegate.extract.html.math.Formulas;
import dev.citegate.extract.text.SymbolFont;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Walks a body once, without recursion, and breaks its visible text into blocks. */
final class BlockBuilder implements NodeFilter {
  /** What the text inside an element inherits. */
  private record Inherited(
      Box box,
      Box container,
      Kind kind,
      int level,
      boolean linked,
      Rendering rendering,
      @Nullable ShiftMarkup shifted,
      List<String> labels) {}

  private static final int NODES_BETWEEN_DEADLINE_CHECKS = 1024;
  private static final int MOST_LABELS = 4;
  private static final Pattern SYMBOL_FAMILY =
      Pattern.compile("(?i)(?<![\\w-])font-family: ?[\"']?symbol[\"']?(?:[,;]|$)");

  final List<TextBlock> blocks = new ArrayList<>();
  final List<Box> boxes = new ArrayList<>();
  final List<Frame> frames = new ArrayList<>();

  private final PageStyles styles;
  private final boolean scripting;
  private final Deadline deadline;
  private final Formulas formulas;
  private final Choices choices;
  private final Tables tables = new Tables(blocks);
  private final DescriptionLists descriptions = new DescriptionLists(blocks);
  private final List<Inherited> open = new ArrayList<>();
  private final PendingText text;
  private int visited;

  /** How many characters of the block so far are in links. */
  private int linked;

  private final List<Box> sources = new ArrayList<>();
  private boolean doubtful;
  private boolean afterBreak;

  /** The least depth that the walk has been at since the block began. */
  private int shallowest;

  /** The innermost box that holds all of the block so far. */
  private Box holder;

  private Piece lastWritten;

  /** A tick box that is yet to be written, at the latest where {@link #signScope} ends. */
  private String sign = "";

  private @Nullable Box signScope;

  /** Without {@code scripting}, the page is read as a browser with JavaScript off shows it. */
  BlockBuilder(Document page, PageStyles styles, boolean scripting, Deadline deadline) {
    this.styles = styles;
    this.scripting = scripting;
    this.deadline = deadline;
    formulas = new Formulas(page, this::isSeen);
    choices =
        new Choices(
            page,
            label -> {
              deadline.check();
              return isSeen(label);
            });
    text = new PendingText(new ShiftSpeller(page));
    holder = new Box(page.body(), null, 0);
    lastWritten = new Piece("", holder);
    boxes.add(holder);
    open.add(
        new Inherited(
            holder,
            holder,
            Kind.PARAGRAPH,
            0,
            false,
            styles.renderingOf(page.body(), true),
            null,
            List.of()));
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (++visited % NODES_BETWEEN_DEADLINE_CHECKS == 0) {
      deadline.check();
    }
    if (node instanceof TextNode words) {
      write(words);
    } else if (depth > 0 && node instanceof Element element && !enter(element)) {
      return FilterResult.SKIP_ENTIRELY;
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element) {
      Box box = open.getLast().box();
      if (box.equals(signScope)) {
        writeSign();
      }
      if (depth == 0 || Tags.isBlock(box.tag)) {
        endBlock();
      } else if (open.getLast().rendering().ownLine()) {
        text.lineBreak();
      } else if (box.tag.equals("q")) {
        text.seam();
      }
      box.end = blocks.size();
      tables.leave(box);
      descriptions.leave(box);
      open.removeLast();
      shallowest = Math.min(shallowest, box.depth - 1);
    }
    return FilterResult.CONTINUE;
  }

  /** False if the element's content is to be passed over. */
  private boolean enter(Element element) {
    Inherited outer = open.getLast();
    Rendering rendering = styles.renderingOf(element, outer.rendering().legible());
    boolean seen = rendering.visibility() == Visibility.SHOWN;
    if (!seen) {
      descriptions.passOver(element.normalName(), outer.box());
    }
    String formula =
        (seen || Formulas.isSource(element)) && rendering.legible() && outer.rendering().legible()
            ? formulas.read(element)
            : null;
    if (formula != null) {
      writeFormula(formula, Tags.isBlock(element.normalName()));
      return false;
    }
    if (rendering.visibility() == Visibility.REMOVED || (scripting && element.nameIs("noscript"))) {
      return false;
    }
    if (element.nameIs("br")) {
      lineBreak();
      return false;
    }
    if (seen && element.nameIs("select") && rendering.legible()) {
      String chosen = Choices.chosenIn(element);
      writeFormula(chosen, true);
      doubtful = doubtful || (!chosen.isEmpty() && styles.mayBeHidden(element));
    }
    Box box = new Box(element, outer.box(), boxes.size());
    boolean read = seen && !Tags.isReplaced(box.tag);
    if (Tags.isBlock(box.tag)) {
      endBlock();
    } else if (rendering.ownLine()) {
      text.lineBreak();
    } else if (seen && !read && takesRoom(element)) {
      text.picture();
    } else if (!read || box.tag.equals("q")) {
      text.seam();
    }
    box.position = blocks.size();
    box.first = blocks.size();
    box.end = blocks.size();
    // An unseen cell still takes up its column.
    tables.enter(box, read);
    if (!read) {
      if (seen) {
        noteSign(element);
      }
      outer.box().images += box.tag.equals("img") ? 1 : 0;
      if (seen && Frame.isOne(element)) {
        frames.add(new Frame(element, outer.box()));
      }
      return false;
    }
    boxes.add(box);
    open.add(inherit(outer, box, rendering));
    noteSign(element);
    return true;
  }

  /** A box that opens its block waits for its words, which may be in a block of their own. */
  private void noteSign(Element element) {
    if (!choices.signOf(element).isEmpty()) {
      writeSign();
      sign = choices.signOf(element);
      signScope = open.getLast().box();
      if (!text.isEmpty() && element.nameIs("input")) {
        writeSign();
      }
    }
  }

  private void writeSign() {
    String waiting = sign;
    sign = "";
    if (!waiting.isEmpty()) {
      writeFormula(waiting, true);
    }
  }

  /** Of a picture or a control. An image with no source draws nothing. */
  private static boolean takesRoom(Element replaced) {
    return !replaced.nameIs("img") || replaced.attributesSize() > 0;
  }

  private boolean isSeen(Element element) {
    Rendering rendering = styles.renderingOf(element, true);
    return rendering.visibility() == Visibility.SHOWN && rendering.legible();
  }

  private Inherited inherit(Inherited outer, Box box, Rendering rendering) {
    int level = Tags.headingLevel(box.tag);
    Kind kind =
        switch (box.tag) {
          case "li", "dt", "dd" -> Kind.LIST_ITEM;
          default ->
              Tags.isPreformatted(box.tag) ? Kind.CODE : level > 0 ? Kind.HEADING : outer.kind();
        };
    boolean block = Tags.isBlock(box.tag);
    return new Inherited(
        box,
        block ? box : outer.container(),
        kind,
        level > 0 ? level : outer.level(),
        outer.linked() || (box.tag.equals("a") && box.element.hasAttr("href")),
        rendering,
        block
            ? null
            : ShiftMarkup.inside(
                box.element,
                rendering.shift(),
                outer.shifted(),
                text.last() > ' ' && !box.isCode()),
        labelsInside(box, outer.labels()));
  }

  private List<String> labelsInside(Box box, List<String> outer) {
    String label =
        box.tag.equals("dd") ? descriptions.labelOf(box) : styles.panels().tabNameOf(box.element);
    return label.isEmpty()
        ? outer
        : Stream.concat(
                outer.stream().skip(Math.max(0, outer.size() + 1 - MOST_LABELS)), Stream.of(label))
            .toList();
  }

  private void write(TextNode node) {
    Inherited context = open.getLast();
    String words = drawn(node.getWholeText(), context.box().element);
    if (!context.rendering().legible() && !words.isBlank()) {
      text.seam();
      return;
    }
    if (!words.isBlank()) {
      writeSign();
    }
    if (context.shifted() == null) {
      separateFromLast(node, context);
    }
    boolean first = text.isEmpty();
    int added;
    if (context.shifted() != null) {
      added = text.appendShifted(words, context.shifted());
    } else if (context.box().isCode()) {
      added = context.kind() == Kind.CODE ? text.appendLines(words) : text.append(words);
    } else {
      added = writeWithTex(words, context.box().element);
    }
    noteWritten(words, added, first);
  }

  /** Pages saved from Word, and older ones, set the µ of µg as an m in the Symbol font. */
  private static String drawn(String words, Element parent) {
    String style = parent.attr("style");
    boolean symbol =
        parent.attr("face").equalsIgnoreCase("symbol")
            || (style.contains("ymbol") && SYMBOL_FAMILY.matcher(style).find());
    return symbol ? SymbolFont.translate(words, "symbol") : words;
  }

  private void separateFromLast(TextNode node, Inherited context) {
    if (text.endsShifted() || text.last() == ' ') {
      return;
    }
    boolean dropCapital =
        text.length() == 1
            && Character.isLetter(text.last())
            && lastWritten.box().element.hasAttr("class");
    if (!context.box().isCode()
        && (WordBoundaries.startsWord(node, text.last(), lastWritten.box().element)
            || (!dropCapital
                && StyledGaps.separate(
                    lastWritten,
                    text.last(),
                    new Piece(node.getWholeText(), context.box()),
                    styles)))) {
      text.lineBreak();
    } else if (dropCapital) {
      // It is floated apart from its word.
      text.seam();
    }
  }

  private int writeWithTex(String words, Element parent) {
    List<TextRange> found = DelimitedTex.find(words);
    int added = 0;
    int from = 0;
    for (TextRange tex :
        found.isEmpty() || formulas.typesetsTexIn(parent) ? found : List.<TextRange>of()) {
      deadline.check();
      added += text.append(words.substring(from, tex.start()));
      added +=
          text.appendFormula(
              formulas.ofTex(
                  words.substring(
                      tex.start() + DelimitedTex.DELIMITER, tex.end() - DelimitedTex.DELIMITER)));
      from = tex.end();
    }
    return added + text.append(words.substring(from));
  }

  private void writeFormula(String formula, boolean ownLine) {
    deadline.check();
    String gap = ownLine ? " " : "";
    boolean first = text.isEmpty();
    if (!formula.isEmpty()) {
      noteWritten(
          formula, text.append(gap) + text.appendFormula(formula) + text.append(gap), first);
    }
  }

  private void noteWritten(String words, int added, boolean first) {
    Inherited context = open.getLast();
    if (added > 0) {
      afterBreak = false;
      lastWritten = new Piece(words, context.box());
      // A sign or an icon that may be hidden changes nothing that the block says.
      if (words.chars().anyMatch(Character::isLetterOrDigit)) {
        sources.add(context.box());
        doubtful = doubtful || styles.mayBeHidden(context.box().element);
      }
      linked += context.linked() ? added : 0;
      shallowest = first ? context.box().depth : shallowest;
      holder = open.get(shallowest).box();
    }
  }

  /** Two breaks in a row are how older pages end a paragraph. */
  private void lineBreak() {
    if (afterBreak) {
      endBlock();
    }
    text.lineBreak();
    afterBreak = true;
  }

  private void endBlock() {
    TextBlock.Content written = text.take();
    if (written != null) {
      Inherited context = open.getLast();
      TextBlock block = new TextBlock(written, context.kind(), holder, context.container(), linked);
      block.level = context.kind() == Kind.HEADING ? context.level() : 0;
      block.labels = context.labels();
      block.doubtful = doubtful;
      block.sources = List.copyOf(sources);
      blocks.add(block);
    }
    sources.clear();
    doubtful = false;
    linked = 0;
  }
}
