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
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads tidy Markdown into stretches, each with what cites for it. */
final class DraftReader {
  private static final Pattern SEVERAL_SOURCES =
      Pattern.compile("(?i)\\W{0,5}(?:sources|references)");
  private static final int LONGEST_OPENING = 20;

  final Bibliography bibliography;
  final Markdown markdown;

  /** Every mark that lacks a source, wherever it stands. */
  final Set<String> lacking = new LinkedHashSet<>();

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
      read(markdown.blocks().get(at), marks.get(at));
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
    if (sent > 0 && stretches().stream().noneMatch(Sections::cites)) {
      List<Integer> all = IntStream.range(0, Math.min(sent, Cited.MOST_SOURCES)).boxed().toList();
      stretches().stream()
          .filter(each -> each.block.kind() != Block.Kind.HEADING)
          .forEach(each -> each.cover(new Cited(all, List.of()), CitedBy.SECTION));
    }
  }

  private void read(Block block, List<Mark> marks) {
    Cited all = Cited.byAll(marks.stream().map(bibliography::resolve));
    lacking.addAll(all.lacking());
    switch (block.kind()) {
      case HEADER_ROW -> table = new Rows(markdown, bibliography, block, marks);
      case ROW -> Objects.requireNonNull(table).read(block, marks).forEach(this::add);
      default -> readProse(block, Stretches.of(markdown, bibliography, block, marks), all);
    }
  }

  private void readProse(Block block, List<Stretch> own, Cited all) {
    String opening =
        markdown
            .searched()
            .substring(block.start(), Math.min(block.end(), block.start() + LONGEST_OPENING));
    int words = sourceLineIn(own);
    if (words > 0 || all.isEmpty()) {
      own.subList(0, all.isEmpty() ? own.size() : words).forEach(this::add);
      reach.citeForWhatIsAbove(block, Cited.byAll(own.stream().skip(words).map(Stretch::cited)));
    } else if (SEVERAL_SOURCES.matcher(opening).lookingAt() && closesUnmarkedProse(block, all)) {
      listings.add(Listing.inALine(block.start(), block.end(), all.sources()));
    } else if (block.kind() == Block.Kind.PARAGRAPH
        || !own.isEmpty()
        || Claims.namesASource(opening)) {
      reach.citeForWhatIsAbove(block, all);
    }
  }

  /** As "Sources: …" does at the end of several paragraphs that have no marks. */
  private boolean closesUnmarkedProse(Block block, Cited cited) {
    return !hasMarks
        && block.kind() == Block.Kind.PARAGRAPH
        && cited.lacking().isEmpty()
        && !stretches().isEmpty()
        && !stretches().getLast().block.place().isContained();
  }

  /**
   * The place of the sentence with which a line such as "Source: …" starts, or else their count.
   */
  private static int sourceLineIn(List<Stretch> own) {
    var rest = new StringBuilder();
    boolean cites = false;
    for (int at = own.size() - 1; at >= Math.max(0, own.size() - 3); at--) {
      rest.insert(0, own.get(at).claim + " ");
      cites |= own.get(at).hasMarks();
      if (cites && Claims.namesASource(rest.toString())) {
        return at;
      }
    }
    return own.size();
  }

  private void add(Stretch stretch) {
    hasMarks |= Sections.cites(stretch);
    reach.add(stretch);
  }
}
