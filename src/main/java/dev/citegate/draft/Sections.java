package dev.citegate.draft;

import dev.citegate.draft.cite.Bibliography.Listing;
import dev.citegate.draft.cite.Cited;
import dev.citegate.draft.markdown.Block;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lets a list of sources that no mark refers to cover the section that it closes. */
final class Sections {
  private Sections() {}

  /** {@code listings} are in the order of the text. */
  static void cover(Reach reach, List<Listing> listings, Predicate<Listing> isKeyToMarks) {
    List<Stretch> all = reach.stretches();
    var marked = new BitSet();
    all.stream()
        .filter(Sections::cites)
        .forEach(each -> each.cited().sources().forEach(marked::set));
    int next = 0;
    int previousEnd = 0;
    for (Listing listing : listings) {
      while (next < all.size() && all.get(next).start < previousEnd) {
        next++;
      }
      int first = next;
      while (next < all.size() && all.get(next).start < listing.start()) {
        next++;
      }
      previousEnd = listing.end();
      Cited cited = Cited.byAll(Stream.of(new Cited(listing.sources(), List.of())));
      // A draft's only list may just gather its links. Several may share a source.
      boolean gathers = listings.size() == 1 && listing.sources().stream().anyMatch(marked::get);
      if (first == next || isKeyToMarks.test(listing)) {
        continue;
      }
      if (!listing.hasHeading()) {
        reach.closeBefore(first, next, cited);
      }
      if (gathers) {
        continue;
      }
      List<Stretch> above = all.subList(first, next);
      boolean closesAll = listings.size() == 1 && above.stream().noneMatch(Sections::cites);
      List<Stretch> section = closesAll ? above : lastSection(above, listing, first == 0);
      if (section.stream().noneMatch(Sections::cites)) {
        section.stream()
            .filter(each -> !isHeading(each))
            .forEach(each -> each.cover(cited, CitedBy.SECTION));
      } else if (!listing.hasHeading()
          && above.getLast().block.place().isContained()
          && listing.sources().stream().noneMatch(marked::get)) {
        reach.coverContainerBefore(first, next, cited);
      }
    }
  }

  static boolean cites(Stretch stretch) {
    return stretch.hasMarks() && stretch.makesAClaim;
  }

  /** From the last of the highest headings that are above the list's own, the title aside. */
  private static List<Stretch> lastSection(
      List<Stretch> above, Listing listing, boolean opensDraft) {
    int title = opensDraft && isHeading(above.getFirst()) && level(above.getFirst()) == 1 ? 1 : 0;
    return above.subList(title, above.size()).reversed().stream()
        .filter(each -> isHeading(each) && level(each) < listing.level())
        .min(Comparator.comparingInt(Sections::level))
        .map(heading -> above.subList(above.indexOf(heading), above.size()))
        .orElse(above);
  }

  private static boolean isHeading(Stretch stretch) {
    return stretch.block.kind() == Block.Kind.HEADING;
  }

  private static int level(Stretch heading) {
    return heading.block.place().depth();
  }
}
