package dev.citegate.judge;

import dev.citegate.extract.Passage;
import dev.citegate.judge.rank.KeywordRanker.Match;
import dev.citegate.judge.rank.Sentence;
import dev.citegate.judge.text.Term;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Commits only where a page restates the claim, or does so but for a negation or one figure. */
final class RulesReasoner implements Reasoner {
  private static final int MAX_COMPARED = 24;
  private static final double LEAST_SHARE = 0.5;
  private static final Set<String> THIRD_PERSON = Set.of("it", "he", "she", "they");

  @Override
  public Reading read(
      Claim claim, Page page, List<Match> matches, int workload, Deadline deadline) {
    return new Reading(
        matches.stream().map(Match::sentence).toList(), grounds(claim, page, matches));
  }

  static List<Ground> grounds(Claim claim, Page page, List<Match> matches) {
    if (!page.allowsVerdictOn(claim)) {
      return List.of();
    }
    var grounds = new ArrayList<Ground>();
    for (Match match : matches.subList(0, Math.min(MAX_COMPARED, matches.size()))) {
      Sentence sentence = match.sentence();
      List<Passage.Cell> cells = sentence.passage().cells();
      if (!Page.canCarryVerdict(sentence) || (cells.isEmpty() && match.share() < LEAST_SHARE)) {
        continue;
      }
      Stance stance =
          cells.isEmpty()
              ? Restatement.compare(claim.terms(), withSubject(page, sentence))
              : TableRows.compare(claim.terms(), cells, page.topicOf(sentence));
      if (stance != Stance.NEUTRAL
          && Framing.asserts(page, sentence, claim)
          && !Framing.isAttributed(sentence, claim)) {
        grounds.add(new Ground(stance, List.of(sentence)));
      }
    }
    return grounds;
  }

  /** Replaces an opening pronoun where only one name can be meant. */
  private static List<Term> withSubject(Page page, Sentence sentence) {
    List<Term> terms = Term.read(sentence.text());
    Sentence previous = page.before(sentence);
    if (terms.isEmpty() || previous == null || !THIRD_PERSON.contains(terms.getFirst().word())) {
      return terms;
    }
    List<Term> earlier = Term.read(previous.text());
    List<Term> name = Clauses.leadingName(earlier);
    boolean onlyName =
        earlier.stream().filter(term -> term.is(Term.Kind.NAME)).count() == name.size()
            && earlier.stream().noneMatch(term -> term.word().equals("'s"));
    if (name.isEmpty() || !onlyName) {
      return terms;
    }
    var resolved = new ArrayList<>(name);
    resolved.addAll(terms.subList(1, terms.size()));
    return resolved;
  }
}
