package dev.citegate.extract.markdown;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;

/** CommonMark with GitHub's tables, within limits. */
public final class MarkdownSyntax {
  /** Short rows are filled up with empty cells, so a little text can make very many. */
  public static final int MAX_CELLS = 250_000;

  public static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.builder().maxCells(MAX_CELLS).build());

  /** The parser's tree is walked by recursion. */
  private static final int MAX_NESTING = 50;

  private MarkdownSyntax() {}

  /** Its parser throws {@link IllegalArgumentException} past {@link #MAX_CELLS}. */
  public static Parser.Builder parser() {
    return Parser.builder()
        .extensions(EXTENSIONS)
        .maxOpenBlockParsers(MAX_NESTING)
        .maxInlineNesting(MAX_NESTING);
  }
}
