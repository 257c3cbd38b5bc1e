package dev.citegate.extract.html.css;

import dev.citegate.extract.text.Shift;
import dev.citegate.work.Deadline;
import java.util.IdentityHashMap;
import org.jsoup.nodes.Element;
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

  private record Display(boolean startsLine, boolean arrangesChildren) {}

  private final Cascade cascade;
  private final FoldedPanels panels;
  private final boolean allSheetsRead;
  private final IdentityHashMap<Element, TextAppearance> appearances = new IdentityHashMap<>();
  private final IdentityHashMap<Element, Display> displays = new IdentityHashMap<>();

  public PageStyles(PageSheets sheets, LinkedSheets linked, Deadline deadline) {
    PageSheets.Resolved resolved = sheets.resolve(linked);
    allSheetsRead = resolved.complete;
    cascade = new Cascade(sheets.page, resolved.sheets, sheets.trees, deadline);
    panels = new FoldedPanels(sheets.page);
  }

  /** For HTML that another format carries, whose links lead nowhere. */
  public static PageStyles ofSnippet(Element page, Deadline deadline) {
    return new PageStyles(new PageSheets(page, deadline), LinkedSheets.NONE, deadline);
  }

  public boolean allSheetsRead() {
    return allSheetsRead;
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
        element.nameIs("button") || FoldedPanels.isTabLabel(element) || inline.startsLine());
  }

  /** Whether a style makes a block of the element, so that its text touches no other. */
  public boolean startsLine(Element element) {
    return displayOf(element).startsLine();
  }

  /** Whether a style lays out what is directly inside the element as boxes side by side. */
  public boolean arrangesChildren(Element element) {
    return displayOf(element).arrangesChildren();
  }

  private Display displayOf(Element element) {
    return displays.computeIfAbsent(
        element,
        unused -> {
          ElementStyle style = styleOf(element);
          return new Display(style.startsLine(), style.arrangesChildren());
        });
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
