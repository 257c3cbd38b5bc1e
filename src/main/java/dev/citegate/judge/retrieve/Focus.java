package dev.citegate.judge.retrieve;

import dev.citegate.language.english.Mentions;
import dev.citegate.language.english.Term;
import java.util.ArrayList;
import java.util.List;

/** The fewest sentences of the evidence that could settle one fact. */
public final class Focus {
  private static final int MAX_SENTENCES = 3;

  private Focus() {}

  /** The best sentence, and others only for a name, a figure or two words that it lacks. */
  public static Premise on(List<Term> fact, List<Sentence> bestFirst) {
    var chosen = new ArrayList<>(bestFirst.subList(0, 1));
    while (chosen.size() < MAX_SENTENCES) {
      List<Term> stated = new Premise(chosen).terms();
      List<Term> lacking =
          fact.stream().filter(term -> term.isContent() && !Mentions.has(stated, term)).toList();
      Sentence best = null;
      int most = 1;
      for (Sentence sentence : bestFirst) {
        int gain = gain(lacking, Term.read(sentence.prose()));
        if (gain > most) {
          best = sentence;
          most = gain;
        }
      }
      if (best == null) {
        break;
      }
      chosen.add(best);
    }
    Sentence leadIn = Gatherer.leadIn(chosen.getFirst());
    if (leadIn != null && !chosen.contains(leadIn)) {
      chosen.add(leadIn);
    }
    return new Premise(List.copyOf(chosen));
  }

  private static int gain(List<Term> lacking, List<Term> sentence) {
    return lacking.stream()
        .filter(term -> Mentions.has(sentence, term))
        .mapToInt(term -> term.is(Term.Kind.WORD) ? 1 : 2)
        .sum();
  }
}
