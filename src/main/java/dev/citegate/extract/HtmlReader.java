package dev.citegate.extract;

import dev.citegate.document.Metadata;
import dev.citegate.document.Passage;
import dev.citegate.document.Passage.Kind;
import dev.citegate.error.Warning;
import dev.citegate.extract.html.Layout;
import dev.citegate.extract.html.TextBlock;
import dev.citegate.extract.html.content.MainContent;
import dev.citegate.extract.html.css.PageSheets;
import dev.citegate.extract.html.css.PageStyles;
import dev.citegate.extract.html.placeholder.FramedPage;
import dev.citegate.extract.html.placeholder.MetaRefresh;
import dev.citegate.extract.html.placeholder.Placeholders;
import dev.citegate.extract.meta.PageFacts;
import dev.citegate.extract.structure.Outline;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;

/** HTML and XHTML. */
final class HtmlReader {
  /** Less than this in a noscript element is an apology, not the content. */
  private static final int LEAST_FALLBACK = 400;

  private static final int LEAST_PROSE = 300;

  private static final Warning UNREAD_SHEETS =
      new Warning(
          "UNREAD_STYLE_SHEETS",
          "Some of the page's style sheets were not read, so text that they hide may be quoted.");

  private final Layout layout;
  private final PageFacts facts;
  private final Placeholders placeholders;

  private HtmlReader(org.jsoup.nodes.Document page, Layout layout) {
    this.layout = layout;
    facts = new PageFacts(page, layout);
    MainContent.mark(layout, facts.headlineBlock());
    placeholders = new Placeholders(page, layout, facts.title());
  }

  static Extraction read(byte[] body, ReadingContext context) {
    return read(MarkupParser.parse(body, context, Parser.htmlParser()), context);
  }

  /** Any element may close itself, a script included. */
  static Extraction readXhtml(byte[] body, ReadingContext context) {
    Parser parser = Parser.htmlParser();
    parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
    return read(MarkupParser.parse(body, context, parser), context);
  }

  private static Extraction read(org.jsoup.nodes.Document page, ReadingContext context) {
    Deadline deadline = context.deadline();
    boolean onGitHub = GitHubFile.isOnGitHub(context.url());
    Optional<Extraction> file = onGitHub ? GitHubFile.read(page, context) : Optional.empty();
    if (file.isPresent()) {
      return file.get();
    }
    PageSheets sheets = new PageSheets(page, deadline);
    List<String> links = context.asksForSheets() ? sheets.links() : List.of();
    if (!links.isEmpty()) {
      return new Extraction.NeedsSheets(base(page), links);
    }
    PageStyles styles = new PageStyles(sheets, context.sheets(), deadline);
    Layout layout = Layout.of(page, styles, deadline);
    HtmlReader reader = new HtmlReader(page, layout);
    deadline.check();
    // GitHub also runs on companies' own hosts. But a page with text must not swap it for data.
    file = onGitHub || reader.hasProse() ? file : GitHubFile.read(page, context);
    if (file.isPresent()) {
      return file.get();
    }
    Optional<String> target = MetaRefresh.target(page, layout);
    if (target.isPresent()) {
      return new Extraction.Refresh(target.get());
    }
    reader.placeholders.refuseStandIn();
    Optional<String> framed = FramedPage.target(layout);
    if (framed.isPresent()) {
      return new Extraction.Framed(base(page), framed.get());
    }
    if (reader.placeholders.isShell()) {
      // Some forums send a shell, and the whole thread for readers who have scripts off.
      reader = new HtmlReader(page, Layout.withoutScripts(page, styles, deadline));
      if (reader.layout.length() < layout.length() + LEAST_FALLBACK
          || reader.placeholders.isShell()) {
        throw Placeholders.needsScript();
      }
      reader.placeholders.refuseStandIn();
    }
    Outline outline = outline(reader.layout.blocks());
    if (!styles.allSheetsRead()) {
      outline.warn(UNREAD_SHEETS);
    }
    return new Extraction.Read(outline.toDocument(metadata(reader.facts)));
  }

  private boolean hasProse() {
    return layout.blocks().stream().filter(TextBlock::main).mapToInt(TextBlock::prose).sum()
        >= LEAST_PROSE;
  }

  private static String base(Element page) {
    Element base = page.selectFirst("base[href]");
    return base == null ? "" : base.attr("href");
  }

  private static Metadata metadata(PageFacts facts) {
    PageFacts.Dates dates = facts.dates();
    return new Metadata(
        facts.title(),
        facts.description(),
        facts.canonicalUrl(),
        facts.publisher(),
        facts.language(),
        dates.published(),
        dates.modified(),
        facts.jsonLd(),
        facts.openGraph(),
        facts.doi());
  }

  static Outline outline(List<TextBlock> blocks) {
    Outline outline = new Outline();
    write(blocks, outline);
    return outline;
  }

  /** Adds all of a page that another format carries. */
  static void include(byte[] page, ReadingContext context, Outline outline) {
    Layout layout =
        Layout.of(MarkupParser.parse(page, context, Parser.htmlParser()), context.deadline());
    MainContent.markAll(layout);
    write(layout.blocks(), outline);
  }

  private static void write(List<TextBlock> blocks, Outline outline) {
    for (TextBlock block : blocks) {
      if (block.main()) {
        outline.closeOtherHeadings();
      }

      Passage draft =
          new Passage(
              block.text(),
              block.kind(),
              block.labels(),
              block.main(),
              block.cells(),
              null,
              block.seams(),
              block.transcribed(),
              block.doubtful());
      if (block.kind() == Kind.HEADING) {
        outline.heading(draft, block.level());
      } else {
        outline.addByTickBox(draft);
      }
    }
  }
}
