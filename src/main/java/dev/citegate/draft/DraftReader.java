package dev.citegate.draft;

import dev.citegate.draft.cite.Bibliography;
import dev.citegate.draft.cite.Bibliography.Listing;
import dev.citegate.draft.cite.Cited;
import dev.citegate.draft.cite.ListedSource;
import dev.citegate.draft.cite.Marks;
import dev.citegate.draft.markdown.Block;
import dev.citegate.draft.markdown.Mark;
import dev.citegate.draft.markdown.Markdown;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads tidy Markdown into stretches, each with what cites for it. */
final class DraftReader {
  private static final int LONGEST_OPENING = 40;

  final Bibliography bibliography;
  final Markdown markdown;

  /** Every mark that lacks a source, wherever it stands. */
  final Set<String> lacking = new LinkedHashSet<>();

  /** The sources of lines such as "See https://…", and of linked pictures. */
  final BitSet pointedTo = new BitSet();

  /** The sources of all lines that have only links, and do not call them sources. */
  final BitSet standingAlone = new BitSet();

  private final Reach reach = new Reach();
  private final List<Listing> listings = new ArrayList<>();
  private final int sent;
  private @Nullable Rows table;
  private boolean hasMarks;

  DraftReader(String text, List<ListedSource> given) {
    this.bibliography = new Bibliography(text, given);
    this.markdown = Markdown.of(bibliography.textWithoutLists());
    this.sent = given.size();
    List<List<Mark>> marks = Marks.in(markdown, bibliography);
    for (int at = 0; at < marks.size(); at++) {
      boolean beforeATable =
          at + 1 < marks.size() && markdown.blocks().get(at + 1).kind() == Block.Kind.HEADER_ROW;
      read(markdown.blocks().get(at), marks.get(at), beforeATable);
    }
    lacking.addAll(bibliography.lackingInEntries());
    reach.spread();
  }

  List<Stretch> stretches() {
    return reach.stretches();
  }

  /** For a text whose citations did not come beside it as spans. */
  void coverSections() {
    bibliography.listings().stream().filter(each -> !each.onlyPoints()).forEach(listings::add);
    listings.sort(Comparator.comparingInt(Listing::start));
    Sections.cover(reach, listings, bibliography::isKeyToMarks);
    reach.coverWhatIsClosed();
    if (sent > 0 && stretches().stream().noneMatch(Sections::cites)) {
      List<Integer> all = IntStream.range(0, Math.min(sent, Cited.MOST_SOURCES)).boxed().toList();
      stretches().stream()
          .filter(each -> each.block.kind() != Block.Kind.HEADING)
          .forEach(each -> each.cover(new Cited(all, List.of()), CitedBy.SECTION));
    }
  }

  /** A block that stands before a table may be that one's caption. */
  private void read(Block block, List<Mark> marks, boolean beforeATable) {
    Cited all = Cited.byAll(marks.stream().map(bibliography::resolve));
    lacking.addAll(all.lacking());
    switch (block.kind()) {
      case HEADER_ROW -> table = new Rows(markdown, bibliography, block, marks);
      case ROW -> Objects.requireNonNull(table).read(block, marks).forEach(this::add);
      default ->
          readProse(block, Stretches.of(markdown, bibliography, block, marks), all, beforeATable);
    }
  }

  private void readProse(Block block, List<Stretch> own, Cited all, boolean beforeATable) {
    if (all.isEmpty()) {
      own.forEach(this::add);
      return;
    }
    String opening =
        markdown
            .searched()
            .substring(block.start(), Math.min(block.end(), block.start() + LONGEST_OPENING));
    boolean isParagraph = block.kind() == Block.Kind.PARAGRAPH;
    boolean labelled = SourceLines.opensWithLabel(opening);
    if (own.isEmpty() && !labelled) {
      all.sources().forEach(standingAlone::set);
      if (Claims.pointsToItsLinks(markdown.text().substring(block.start(), block.end()))) {
        all.sources().forEach(pointedTo::set);
      }
    }
    int words = SourceLines.startIn(own);
    boolean onlyCites = words == 0 && (isParagraph || labelled || !own.isEmpty());
    boolean isCaption =
        words > 0
            && isParagraph
            && reach.endsInATable()
            && (labelled || (!beforeATable && SourceLines.isCaption(own)));
    if (isParagraph && SourceLines.opensWithSeveral(opening)) {
      readClosingLine(block, all);
    } else if (onlyCites || isCaption) {
      reach.citeForWhatIsAbove(block, all);
    }
    // Whatever else such a line says may be a claim, so it stays.
    own.subList(0, words).forEach(this::add);
    if (words > 0) {
      reach.citeForWhatIsAbove(block, Cited.byAll(own.stream().skip(words).map(Stretch::cited)));
    }
  }

  /**
   * "Sources: …" is a list for the unmarked prose above it, and not a mark of its last sentence.
   */
  private void readClosingLine(Block block, Cited cited) {
    Stretch last = stretches().isEmpty() ? null : stretches().getLast();
    reach.closeWhatIsAbove(cited);
    if (last == null
        || last.hasMarks()
        || last.block.place().isContained()
        || !cited.lacking().isEmpty()) {
      reach.citeForWhatIsAbove(block, cited);
    } else if (!hasMarks) {
      listings.add(Listing.inALine(block.start(), block.end(), cited.sources()));
    }
  }

  private void add(Stretch stretch) {
    hasMarks |= Sections.cites(stretch);
    reach.add(stretch);
  }
}
