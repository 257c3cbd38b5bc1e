package dev.citegate.extract.html.css;

import dev.citegate.extract.html.css.StyleSheet.Import;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.select.NodeFilter;

/** The style sheets that a page holds or links to, in the order in which they apply. */
public final class PageSheets {
  record Applied(StyleSheet sheet, Media media, int tree) {}

  /** The sheets that apply, each after those that it imports, and whether they are all. */
  static final class Resolved {
    final List<Applied> sheets = new ArrayList<>();
    boolean complete = true;
    private final Set<Applied> seen = new HashSet<>();

    /** Counts a sheet again for each shadow root that links to it. */
    private long linkedSize;

    private void add(Applied applied, LinkedSheets linked) {
      for (Import link : applied.sheet().imports) {
        LinkedSheets.Sheet sheet = linked.byLink().get(link.href());
        if (sheet == null || linkedSize > StyleSheet.MAX_CONDITIONS) {
          complete = false;
          continue;
        }
        var imported =
            new Applied(sheet.rules(), applied.media().and(link.media()), applied.tree());
        if (seen.add(imported)) {
          linkedSize += sheet.rules().size();
          add(imported, sheet.imported());
        }
      }
      sheets.add(applied);
    }
  }

  private static final int MAX_LINKS = 100;
  private static final Pattern IMPORT = Pattern.compile("@(?i:import)");

  final Element page;
  final ShadowTrees trees;

  /** The {@code <style>} and {@code <link>} elements that apply on some screen. */
  private final List<Element> elements = new ArrayList<>();

  private final Deadline deadline;

  /** Changes the page, by putting its shadow roots in place. */
  public PageSheets(Element page, Deadline deadline) {
    this.page = page;
    this.deadline = deadline;
    trees = new ShadowTrees(page);
    page.filter(
        (node, depth) -> {
          if (node instanceof Element element) {
            if (element.nameIs("noscript") || element.nameIs("template")) {
              return NodeFilter.FilterResult.SKIP_ENTIRELY;
            }
            if ((holdsSheet(element) || (element.nameIs("link") && linksToSheet(element)))
                && mediaOf(element).possibly() != 0) {
              elements.add(element);
            }
          }
          return NodeFilter.FilterResult.CONTINUE;
        });
  }

  /** The addresses of the sheets that it needs, as they are written. */
  public List<String> links() {
    // Pages hold megabytes of rules, which are not worth parsing only to find no import.
    return elements.stream()
        .filter(element -> element.nameIs("link") || IMPORT.matcher(element.data()).find())
        .flatMap(element -> sheetOf(element).importedLinks().stream())
        .distinct()
        .limit(MAX_LINKS)
        .toList();
  }

  Resolved resolve(LinkedSheets linked) {
    Resolved resolved = new Resolved();
    int size = 0;
    for (Element element : elements) {
      StyleSheet sheet = sheetOf(element);
      size += sheet.size();
      StyleSheet.refuseIfTooLarge(size);
      resolved.add(new Applied(sheet, mediaOf(element), trees.treeOf(element)), linked);
    }
    return resolved;
  }

  /** A link stands for a sheet that only imports it. */
  private StyleSheet sheetOf(Element element) {
    return element.nameIs("link")
        ? new StyleSheet(
            List.of(), List.of(new Import(element.attr("href").strip(), Media.ALWAYS)), Set.of(), 0)
        : StyleSheet.parse(element.data(), deadline);
  }

  /** A sheet is kept from delaying the page by calling it a print sheet until it has loaded. */
  private static Media mediaOf(Element element) {
    return element.hasAttr("onload") ? Media.ALWAYS : Media.of(element.attr("media"));
  }

  private static boolean holdsSheet(Element element) {
    return element.nameIs("style")
        && (element.attr("type").isEmpty() || element.attr("type").equalsIgnoreCase("text/css"));
  }

  private static boolean linksToSheet(Element link) {
    String relation = link.attr("rel").toLowerCase(Locale.ROOT);
    boolean preloaded = link.attr("as").equals("style") && link.hasAttr("onload");
    return (preloaded || (relation.contains("stylesheet") && !relation.contains("alternate")))
        && !link.hasAttr("disabled")
        && !link.attr("href").isBlank();
  }
}
