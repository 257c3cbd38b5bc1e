package dev.citegate.judge.quote;

import dev.citegate.document.TextRange;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.figures.Comparison;
import dev.citegate.judge.figures.Difference;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.Mentions;
import dev.citegate.language.Term;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;

/** Sentences that, read together, support a claim or contradict it. */
public record Ground(boolean supports, List<Sentence> sentences) {
  private static final int MAX_SENTENCES = 4;

  /** What a rival figure or name counts for, against 1 for a word right beside the doubted ones. */
  private static final double RIVAL = 2;

  /** A word this many characters from the doubted ones counts half. */
  private static final double HALVING_DISTANCE = 30;

  private static final double PER_RANK = 0.1;

  /** The best sentence, and others for a name, a figure or two words that it lacks. */
  public static Ground supporting(Comparison comparison) {
    List<Sentence> bestFirst = comparison.premise().sentences();
    var chosen = new LinkedHashSet<>(bestFirst.subList(0, 1));
    comparison.workings().forEach(working -> chosen.addAll(working.from()));
    while (chosen.size() < MAX_SENTENCES) {
      List<Term> stated = new Premise(List.copyOf(chosen)).terms();
      List<Term> lacking =
          comparison.statement().content().stream()
              .filter(term -> !Mentions.has(stated, term))
              .toList();
      Sentence best =
          bestFirst.stream()
              .max(Comparator.comparingInt(sentence -> gain(lacking, sentence)))
              .orElseThrow();
      if (gain(lacking, best) < 2) {
        break;
      }
      chosen.add(best);
    }
    return withLeadIn(true, List.copyOf(chosen));
  }

  /** The sentence that has the words around the doubted ones, and something else in their place. */
  public static Ground contradicting(Comparison comparison, TextRange doubted) {
    List<Sentence> bestFirst = comparison.premise().sentences();
    return withLeadIn(
        false,
        List.of(
            bestFirst.stream()
                .max(
                    Comparator.comparingDouble(
                        sentence ->
                            fit(comparison.statement(), doubted, sentence)
                                - PER_RANK * bestFirst.indexOf(sentence)))
                .orElseThrow()));
  }

  private static Ground withLeadIn(boolean supports, List<Sentence> sentences) {
    return new Ground(
        supports,
        Stream.concat(sentences.stream(), Stream.ofNullable(sentences.getFirst().leadIn()))
            .distinct()
            .toList());
  }

  private static int gain(List<Term> lacking, Sentence sentence) {
    List<Term> stated = sentence.terms();
    return lacking.stream()
        .filter(term -> Mentions.has(stated, term))
        .mapToInt(term -> term.is(Term.Kind.WORD) ? 1 : 2)
        .sum();
  }

  private static double fit(Statement claim, TextRange doubted, Sentence sentence) {
    List<Term> own = sentence.terms();
    List<Term> withHeadings = new Premise(List.of(sentence)).terms();
    List<Term> wrong = claim.termsIn(doubted);
    double around =
        claim.content().stream()
            .filter(term -> !wrong.contains(term) && Mentions.has(withHeadings, term))
            .mapToDouble(
                term ->
                    HALVING_DISTANCE
                        / (HALVING_DISTANCE
                            + Math.max(
                                0,
                                Math.max(
                                    doubted.start() - term.end(), term.start() - doubted.end()))))
            .sum();
    return around + (wrong.stream().anyMatch(term -> hasRival(term, own, claim)) ? RIVAL : 0);
  }

  private static boolean hasRival(Term wrong, List<Term> stated, Statement claim) {
    return !Mentions.has(stated, wrong)
        && (wrong.is(Term.Kind.NAME)
            ? stated.stream()
                .skip(1)
                .anyMatch(term -> term.is(Term.Kind.NAME) && !Mentions.has(claim.terms(), term))
            : !Difference.rivals(wrong, stated, claim).isEmpty());
  }
}
