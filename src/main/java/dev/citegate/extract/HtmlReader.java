package dev.citegate.extract;

import dev.citegate.extract.Passage.Cell;
import dev.citegate.extract.Passage.Kind;
import dev.citegate.extract.html.Block;
import dev.citegate.extract.html.Layout;
import dev.citegate.extract.html.content.MainContent;
import dev.citegate.extract.meta.PageFacts;
import dev.citegate.work.Deadline;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/** HTML and XHTML. */
final class HtmlReader {
  /** Less than this in a noscript element is an apology, not the content. */
  private static final int LEAST_FALLBACK = 400;

  private final Layout layout;
  private final PageFacts facts;
  private final Placeholders placeholders;

  private HtmlReader(org.jsoup.nodes.Document page, Layout layout) {
    this.layout = layout;
    facts = new PageFacts(page, layout);
    MainContent.mark(layout, facts.headlineBlock());
    placeholders = new Placeholders(page, layout, facts.title());
  }

  static Extraction read(byte[] body, @Nullable Charset charset, String url, Deadline deadline) {
    return read(Markup.parse(body, charset, url, Parser.htmlParser(), deadline), deadline);
  }

  /** Any element may close itself, a script included. */
  static Extraction readXhtml(
      byte[] body, @Nullable Charset charset, String url, Deadline deadline) {
    Parser parser = Parser.htmlParser();
    parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
    return read(Markup.parse(body, charset, url, parser, deadline), deadline);
  }

  private static Extraction read(org.jsoup.nodes.Document page, Deadline deadline) {
    Layout layout = Layout.of(page, deadline);
    HtmlReader reader = new HtmlReader(page, layout);
    deadline.check();
    Optional<String> target = MetaRefresh.target(page, layout);
    if (target.isPresent()) {
      return new Extraction.Refresh(target.get());
    }
    reader.placeholders.refuseWallOrMissingPage();
    if (reader.placeholders.isShell()) {
      // Some forums send a shell, and the whole thread for readers who have scripts off.
      reader = new HtmlReader(page, Layout.withoutScripts(page, deadline));
      if (reader.layout.length() < layout.length() + LEAST_FALLBACK
          || reader.placeholders.isShell()) {
        throw Placeholders.needsScript();
      }
      reader.placeholders.refuseWallOrMissingPage();
    }
    return new Extraction.Read(outline(reader.layout.blocks()).toDocument(metadata(reader.facts)));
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
        facts.openGraph());
  }

  static Outline outline(List<Block> blocks) {
    Outline outline = new Outline();
    for (Block block : blocks) {
      if (block.main()) {
        outline.closeOtherHeadings();
      }
      List<Cell> cells =
          block.fields().stream().map(field -> new Cell(field.header(), field.text())).toList();
      Kind kind =
          switch (block.shape()) {
            case PARAGRAPH -> Kind.PARAGRAPH;
            case HEADING -> Kind.HEADING;
            case ITEM -> Kind.LIST_ITEM;
            case ROW -> Kind.TABLE_ROW;
            case CODE -> Kind.CODE;
          };
      if (kind == Kind.HEADING) {
        outline.heading(block.text(), block.level(), block.main(), block.seams());
      } else {
        outline.add(block.text(), kind, block.main(), cells, block.seams());
      }
    }
    return outline;
  }
}
