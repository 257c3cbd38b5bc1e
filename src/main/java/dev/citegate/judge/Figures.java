package dev.citegate.judge;

import dev.citegate.judge.english.Figure;
import dev.citegate.judge.english.Lexicon;
import dev.citegate.judge.english.Term;
import java.util.List;
import java.util.Objects;

/** Picks out the figures of a text, and tells what a date among them pins down. */
final class Figures {
  private Figures() {}

  static List<Figure> in(List<Term> terms) {
    return terms.stream().map(Term::figure).filter(Objects::nonNull).toList();
  }

  /**
   * Whether another date would make the claim false. A firm is founded once, but a team that won in
   * 2010 may have won in 2014 too.
   */
  static boolean datesOneEvent(List<Term> claim) {
    for (int i = 0; i < claim.size(); i++) {
      Figure figure = claim.get(i).figure();
      // "Is a 2009 film".
      boolean describes =
          figure != null
              && figure.isDate()
              && i > 1
              && claim.get(i - 1).word().equals("a")
              && claim.get(i - 2).key().equals("be");
      if (describes || Lexicon.ONE_TIME_EVENTS.contains(claim.get(i).word())) {
        return true;
      }
    }
    return false;
  }
}
