package dev.citegate.draft;

import dev.citegate.draft.cite.Cited;
import dev.citegate.draft.cite.EntryWords;
import dev.citegate.draft.markdown.Block;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Lets each citation cover the unmarked sentences of its paragraph, list or table. */
final class Reach {
  private static final Pattern LEADS_IN =
      Pattern.compile("(?i)[^.!?\"”)]$|\\b(?:following|follows|below|these)\\b|^table \\d");

  /** Marks that follow the stretches before {@code end}, and cite for the list or table there. */
  private record Trailer(int end, Cited cited) {}

  /** A line of sources that closes the stretches from {@code first} to before {@code end}. */
  private record Closer(int first, int end, Cited cited) {}

  private final List<Closer> closers = new ArrayList<>();
  private final List<Stretch> stretches = new ArrayList<>();
  private final List<Trailer> trailers = new ArrayList<>();

  List<Stretch> stretches() {
    return stretches;
  }

  void add(Stretch stretch) {
    stretches.add(stretch);
  }

  /** For marks that stand alone in {@code block}, or in a line such as "Source: …". */
  void citeForWhatIsAbove(Block block, Cited cited) {
    if (stretches.isEmpty() || cited.isEmpty()) {
      return;
    }
    Stretch last = stretches.getLast();
    Block.Place above = last.block.place();
    boolean underItsItem =
        above.item() == block.place().item()
            || (above.container() == block.place().container()
                && above.depth() < block.place().depth());
    if (above.isContained() && !underItsItem) {
      trailers.add(new Trailer(stretches.size(), cited));
    } else if (last.block.kind() != Block.Kind.HEADING && (underItsItem || !last.hasOwnSource)) {
      last.cite(last.end, last.end, cited);
    }
  }

  boolean endsInATable() {
    return !stretches.isEmpty() && stretches.getLast().isRow();
  }

  /** For "Sources: …", which also stands behind earlier paragraphs, if nothing else does. */
  void closeWhatIsAbove(Cited cited) {
    closeBefore(closers.isEmpty() ? 0 : closers.getLast().end(), stretches.size(), cited);
  }

  /** Back to the last mark or heading, and no further than {@code floor}. */
  void closeBefore(int floor, int end, Cited cited) {
    int first = end;
    while (first > floor
        && !stretches.get(first - 1).hasMarks()
        && stretches.get(first - 1).block.kind() != Block.Kind.HEADING) {
      first--;
    }
    closers.add(new Closer(first, end, cited.passedOn()));
  }

  void coverWhatIsClosed() {
    for (Closer closer : closers) {
      stretches
          .subList(closer.first(), closer.end())
          .forEach(each -> each.cover(closer.cited(), CitedBy.SECTION));
    }
  }

  /** The nearest citation wins, so the order matters. */
  void spread() {
    backThroughParagraphs();
    Set<Integer> markedItems = new HashSet<>();
    stretches.stream()
        .filter(Stretch::hasMarks)
        .forEach(each -> markedItems.add(each.block.place().item()));
    fromLeadIns(markedItems);
    int floor = 0;
    for (int at = 0; at < trailers.size(); at++) {
      int end = trailers.get(at).end();
      int first = at;
      while (at + 1 < trailers.size() && trailers.get(at + 1).end() == end) {
        at++;
      }
      Cited cited = Cited.byAll(trailers.subList(first, at + 1).stream().map(Trailer::cited));
      coverContainerBefore(floor, end, cited.passedOn());
      floor = end;
    }
  }

  /** The list or table whose last stretch is the one before {@code end}. */
  void coverContainerBefore(int floor, int end, Cited cited) {
    int container = stretches.get(end - 1).block.place().container();
    for (int at = end - 1;
        at >= floor && stretches.get(at).block.place().container() == container;
        at--) {
      stretches.get(at).cover(cited, CitedBy.PARAGRAPH);
    }
  }

  private void backThroughParagraphs() {
    Cited next = Cited.NOTHING;
    int item = -1;
    for (Stretch stretch : stretches.reversed()) {
      next = stretch.block.place().item() == item ? next : Cited.NOTHING;
      item = stretch.block.place().item();
      if (stretch.hasMarks()) {
        next = stretch.cited().passedOn();
      } else {
        stretch.cover(next, CitedBy.PARAGRAPH);
      }
    }
  }

  private void fromLeadIns(Set<Integer> markedItems) {
    // By depth: what leads into the whole list, and then into each list within it.
    var leads = new ArrayList<Cited>();
    Stretch previous = null;
    for (Stretch stretch : stretches) {
      Block.Place place = stretch.block.place();
      if (place.isContained()) {
        if (previous == null || previous.block.place().container() != place.container()) {
          leads.clear();
          leads.add(
              previous != null && leadsIn(previous) ? previous.cited().passedOn() : Cited.NOTHING);
        } else if (place.depth() > previous.block.place().depth()) {
          while (leads.size() < place.depth()) {
            leads.add(previous.hasMarks() ? previous.cited().passedOn() : leads.getLast());
          }
        }
        leads.subList(Math.clamp(place.depth(), 1, leads.size()), leads.size()).clear();
        if (!markedItems.contains(place.item())) {
          stretch.cover(leads.getLast(), CitedBy.PARAGRAPH);
        }
      }
      previous = stretch;
    }
  }

  private static boolean leadsIn(Stretch line) {
    boolean endsAList = line.block.place().isContained() && !line.claim.endsWith(":");
    return line.hasMarks()
        && !endsAList
        && (LEADS_IN.matcher(line.claim).find() || !EntryWords.hasVerb(line.claim));
  }
}
