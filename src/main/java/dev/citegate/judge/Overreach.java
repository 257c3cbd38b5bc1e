package dev.citegate.judge;

import dev.citegate.extract.Passage;
import dev.citegate.judge.Reasoner.Ground;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.judge.english.Lexicon;
import dev.citegate.judge.english.Term;
import dev.citegate.judge.english.Term.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cases where the words line up and the verdict still does not follow. */
final class Overreach {
  private static final Set<String> RANKS = Lexicon.words("most least only first last worst");

  private Overreach() {}

  static boolean undermines(Ground ground, Claim claim, Page page) {
    return ground.stance() == Stance.SUPPORTS
        ? widensRanking(claim, page, ground.sentences()) || narrowsRange(claim, ground.sentences())
        : datesOneOfSeveral(claim.terms());
  }

  /** The largest city in "Kent, England" is not the largest in England. */
  private static boolean widensRanking(Claim claim, Page page, List<Sentence> sentences) {
    List<Term> places = placesRankedIn(claim.terms());
    return !places.isEmpty()
        && sentences.stream()
            .map(sentence -> Subjects.named(claim, page, sentence))
            .anyMatch(said -> places.stream().anyMatch(place -> followsAnotherName(place, said)));
  }

  /** A row is read cell by cell, since two figures side by side there are no range. */
  private static boolean narrowsRange(Claim claim, List<Sentence> sentences) {
    return !Figures.in(claim.terms()).isEmpty()
        && Ranges.narrowsOne(
            claim.terms(), sentences.stream().flatMap(Overreach::texts).map(Term::read).toList());
  }

  private static Stream<String> texts(Sentence sentence) {
    List<Passage.Cell> cells = sentence.passage().cells();
    return cells.isEmpty() ? Stream.of(sentence.text()) : cells.stream().map(Passage.Cell::text);
  }

  private static List<Term> placesRankedIn(List<Term> claim) {
    return claim.stream().noneMatch(Overreach::isRank)
        ? List.of()
        : IntStream.range(1, claim.size())
            .filter(at -> claim.get(at - 1).key().equals("in") && claim.get(at).is(Kind.NAME))
            .mapToObj(claim::get)
            .toList();
  }

  private static boolean isRank(Term term) {
    return !term.is(Kind.NAME) && (term.word().endsWith("est") || RANKS.contains(term.word()));
  }

  private static boolean followsAnotherName(Term name, List<Term> sentence) {
    return IntStream.range(2, sentence.size())
        .anyMatch(
            at ->
                sentence.get(at).key().equals(name.key())
                    && sentence.get(at - 1).word().equals(",")
                    && sentence.get(at - 2).is(Kind.NAME));
  }

  /** A firm that opened a mill in 1960 may have opened another in 1950. */
  private static boolean datesOneOfSeveral(List<Term> claim) {
    return IntStream.range(1, claim.size())
        .anyMatch(
            at ->
                Lexicon.ONE_TIME_EVENTS.contains(claim.get(at - 1).word())
                    && (claim.get(at).word().equals("a") || claim.get(at).word().equals("an")));
  }
}
