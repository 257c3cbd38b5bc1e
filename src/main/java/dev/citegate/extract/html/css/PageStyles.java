package dev.citegate.extract.html.css;

import dev.citegate.extract.text.Shift;
import dev.citegate.work.Deadline;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Says how each element of a page is drawn. */
public final class PageStyles {
  /**
   * How an element is drawn.
   *
   * @param legible whether the text directly inside it is large enough, and in another colour than
   *     its background
   * @param ownLine it is an inline element that is set on a line of its own
   */
  public record Rendering(
      Visibility visibility, boolean legible, @Nullable Shift shift, boolean ownLine) {}

  /** With its quotation mark. */
  private static final int LONGEST_DROP_CAPITAL = 2;

  private final Cascade cascade;
  private final FoldedPanels panels;
  private final Doubts doubts;
  private final boolean allSheetsRead;
  private final IdentityHashMap<Element, TextAppearance> appearances = new IdentityHashMap<>();
  private final IdentityHashMap<Element, Placement> placements = new IdentityHashMap<>();

  public PageStyles(PageSheets sheets, LinkedSheets linked, Deadline deadline) {
    PageSheets.Resolved resolved = sheets.resolve(linked);
    allSheetsRead = resolved.complete;
    cascade = new Cascade(sheets.page, resolved.sheets, sheets.trees, deadline);
    panels = new FoldedPanels(sheets.page);
    Set<String> fadesOut = new HashSet<>();
    resolved.sheets.forEach(applied -> fadesOut.addAll(applied.sheet().fadesOut));
    doubts = new Doubts(cascade, panels, fadesOut, allSheetsRead);
  }

  /** For HTML that another format carries, whose links lead nowhere. */
  public static PageStyles ofSnippet(Element page, Deadline deadline) {
    return new PageStyles(new PageSheets(page, deadline), LinkedSheets.NONE, deadline);
  }

  public boolean allSheetsRead() {
    return allSheetsRead;
  }

  /** Whether a rule in a sheet that was read names the class or id, given with its sign. */
  public boolean knows(String name) {
    return cascade.wanted.contains(name);
  }

  /** Of the text directly inside an element that is not surely hidden. */
  public boolean mayBeHidden(Element element) {
    return doubts.mayBeHidden(element);
  }

  public FoldedPanels panels() {
    return panels;
  }

  public Rendering renderingOf(Element element, boolean parentLegible) {
    DeclarationBlock declarations = DeclarationBlock.parse(element.attr("style"));
    ElementStyle inline = declarations.alone();
    boolean altered =
        (!declarations.isEmpty() && inline.mayAlterText()) || cascade.mayAlterText(element);
    ElementStyle style = altered ? cascade.styleOf(element, declarations) : inline;
    boolean mayBeIllegible =
        !parentLegible || style.setsAppearance() || TextAppearance.isSetByAttributes(element);
    Visibility visibility = VisibilityRules.of(element, inline, style, panels);
    return new Rendering(
        visibility,
        visibility != Visibility.SHOWN || !mayBeIllegible || appearanceOf(element).isLegible(),
        switch (element.normalName()) {
          case "sup" -> Shift.RAISED;
          case "sub" -> Shift.LOWERED;
          default -> altered ? style.shift() : null;
        },
        element.nameIs("button")
            || FoldedPanels.isTabLabel(element)
            || startsLine(element, inline));
  }

  public Placement placementOf(Element element) {
    return placements.computeIfAbsent(element, unused -> Placement.of(styleOf(element)));
  }

  /** A floated sign or drop capital stays in the line, as does a counter's digit in its own box. */
  private boolean startsLine(Element element, ElementStyle inline) {
    if (!inline.startsLine()) {
      return false;
    }
    Element parent = element.parent();
    boolean brief =
        element.childNodeSize() == 1
            && element.firstChild() instanceof TextNode text
            && text.getWholeText().length() <= LONGEST_DROP_CAPITAL;
    return !brief
        || !(placementOf(element).flow() == Placement.Flow.FLOAT
            || (parent != null
                && parent.childNodeSize() == 1
                && placementOf(parent).flow() == Placement.Flow.INLINE_BOX));
  }

  private ElementStyle styleOf(Element element) {
    return cascade.styleOf(element, DeclarationBlock.parse(element.attr("style")));
  }

  /** The parser bounds the depth of this recursion. */
  private TextAppearance appearanceOf(@Nullable Element element) {
    if (element == null) {
      return TextAppearance.ofPage(allSheetsRead);
    }
    TextAppearance appearance = appearances.get(element);
    if (appearance == null) {
      appearance = appearanceOf(element.parent()).inside(element, styleOf(element), allSheetsRead);
      appearances.put(element, appearance);
    }
    return appearance;
  }
}
