package dev.citegate.judge.figures;

import dev.citegate.language.Figure;
import dev.citegate.language.Mentions;
import dev.citegate.language.Term;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A fee of "$5 to $10" is not a fee of $5, nor one of $10. */
final class Ranges {
  private static final Set<String> LINKS = Set.of("to", "—", "or");
  private static final Set<String> CHANGE_LINKS = Set.of("from", "to");

  private Ranges() {}

  /** The index of the other end of a range that the term at {@code at} opens, or else -1. */
  private static int end(List<Term> terms, int at) {
    if (!isFigure(terms, at) || at + 1 == terms.size()) {
      return -1;
    }
    if (isFigure(terms, at + 1)) {
      // The dash of "5-10" is no term.
      return at + 1;
    }
    String link = terms.get(at + 1).word();
    boolean between = at > 0 && terms.get(at - 1).word().equals("between");
    boolean linked = LINKS.contains(link) || (between && link.equals("and"));
    return linked && isFigure(terms, at + 2) ? at + 2 : -1;
  }

  /** Whether {@code first} opens a range in the text. */
  static boolean joins(List<Term> text, Term first) {
    return end(text, text.indexOf(first)) >= 0;
  }

  /** Whether the texts give a figure of the claim only as one end of a range that exceeds it. */
  static boolean narrowsOne(List<Term> claim, List<List<Term>> texts) {
    if (tellsOfChange(claim)) {
      return false;
    }
    List<Figure> stated = texts.stream().flatMap(text -> Mentions.figures(text).stream()).toList();
    List<Figure> whole =
        texts.stream().flatMap(text -> outsideWiderRanges(claim, text).stream()).toList();
    return Mentions.figures(claim).stream()
        .anyMatch(claimed -> agrees(claimed, stated) && !agrees(claimed, whole));
  }

  /** "At least $5" allows for both ends of "$5 to $10", so that range is no wider than it. */
  private static List<Figure> outsideWiderRanges(List<Term> claim, List<Term> text) {
    var wider = new BitSet();
    for (int at = 0; at < text.size(); at++) {
      int end = end(text, at);
      if (end >= 0) {
        List<Figure> ends = Mentions.figures(text.subList(at, end + 1));
        if (isOneAmount(ends.getFirst(), ends.getLast()) && !allowsFor(claim, ends)) {
          wider.set(at, end + 1);
        }
      }
    }
    return Mentions.figures(
        IntStream.range(0, text.size()).filter(at -> !wider.get(at)).mapToObj(text::get).toList());
  }

  /** The years of a term in office are two facts, as are "5 km" and "$10" side by side. */
  private static boolean isOneAmount(Figure low, Figure high) {
    boolean oneUnit =
        low.dimension().equals(high.dimension())
            || low.dimension().isEmpty()
            || high.dimension().isEmpty();
    return oneUnit && !low.isDate() && !high.isDate();
  }

  /** One end may leave its unit or scale to the other, so a claim of a range allows for any. */
  private static boolean allowsFor(List<Term> claim, List<Figure> ends) {
    return IntStream.range(0, claim.size()).anyMatch(at -> end(claim, at) >= 0)
        || Mentions.figures(claim).stream()
            .anyMatch(claimed -> ends.stream().allMatch(end -> agrees(claimed, List.of(end))));
  }

  /** "Rose to $10" is borne out by "rose from $5 to $10". */
  private static boolean tellsOfChange(List<Term> claim) {
    return IntStream.range(1, claim.size())
        .anyMatch(at -> isFigure(claim, at) && CHANGE_LINKS.contains(claim.get(at - 1).word()));
  }

  private static boolean agrees(Figure claimed, List<Figure> stated) {
    return stated.stream().anyMatch(each -> claimed.comparedWith(each) == Figure.Agreement.AGREES);
  }

  private static boolean isFigure(List<Term> terms, int at) {
    return at < terms.size() && terms.get(at).is(Term.Kind.FIGURE);
  }
}
