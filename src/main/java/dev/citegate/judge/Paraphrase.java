package dev.citegate.judge;

import dev.citegate.judge.english.Term;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rewords a claim and a sentence, in ways that keep their sense, until one restates the other. */
final class Paraphrase {
  private static final String PLACE =
      "(?:city|town|village|island|lake|mountain|temple|church|castle|museum|park|airport)";
  private static final String HEAD_ENDS = "(?:(?:by|PAST|starring|about|that|which|,) ANY*)?";

  /** Each says just what the claim says, so it can be contradicted as well as supported. */
  private static final List<Rewrite> SAME_CLAIM =
      List.of(
          new Rewrite("(TITLE (?:was|were) PAST) (IN DATE) ((?:by|IN) TITLE)", "1 3 2"),
          new Rewrite(
              "(TITLE (?:was|were) PAST) ((?:by|IN) TITLE (?:and DETERMINER? WORD? NAME+)?) (IN DATE)",
              "1 3 2"),
          new Rewrite("(TITLE) (?:was|were) (PAST) by (TITLE) ((?:IN DATE)?)", "3 2 1 4"),
          new Rewrite("(TITLE) (PAST) (TITLE) (IN DATE)", "3 was 2 by 1 4"),
          new Rewrite("(TITLE is) (?:located|situated) (in TITLE)", "1 2"));

  /** Each is enough for the claim, though the claim may be true without it. */
  private static final List<Rewrite> ENOUGH_FOR_CLAIM =
      List.of(
          new Rewrite("(NAME+) (?:starred|stars|acted|appeared|appears) in (TITLE)", "2 stars 1"),
          new Rewrite("(NAME+) (?:was|got) (married IN DATE)", "1 2"),
          new Rewrite("there (is|was) ((?:a|an) MODIFIER+) (?:called|named) (TITLE)", "3 1 2"),
          new Rewrite("(TITLE) came out (IN DATE)", "1 was released 2"));

  /** Each pair splits a claim of two facts. */
  private static final List<List<Rewrite>> HALVES =
      List.of(
          halves("(TITLE) ,? ((?:a|an|the) MODIFIER* WORD) ,? ((?:AUXILIARY|PAST) ANY+)", "1 is 2"),
          halves("(TITLE) , (?:who|which) (UNBROKEN+) , ((?:AUXILIARY|PAST|WORD) ANY+)", "1 2"),
          halves(
              "(TITLE) ((?:is|was) (?:MODIFIER|PAST|DETERMINER|PREPOSITION)+) and ((?:is|was) ANY+)",
              "1 2"));

  private static final List<Rewrite> TIDYING =
      List.of(
          new Rewrite("(IN DATE) ((?:the|NAME) UNBROKEN+)", "2 1"),
          new Rewrite(
              "(ANY+ (?:tv|television)) show ((?:(?:PREPOSITION|PAST) ANY*)?)", "1 series 2"),
          new Rewrite("(NAME+) FOREIGN+ (ANY+)", "1 2"));

  /** What an aside or a second verb says of the subject, the sentence says too. */
  private static final List<Rewrite> ASIDES =
      List.of(
          new Rewrite(
              "(TITLE) AUXILIARY? PAST (?:NAME|DATE|PREPOSITION|and|,)+ but ((?:AUXILIARY|PAST|NEGATION) ANY+)",
              "1 2"),
          new Rewrite("(TITLE) , (?:who|which) (UNBROKEN+) , (?:AUXILIARY|PAST|WORD) ANY*", "1 2"),
          new Rewrite("(TITLE) , ((?:a|an|the) UNBROKEN+) , (?:is|has) ANY+", "1 is 2"),
          new Rewrite("(TITLE) , ((?:a|an|the) UNBROKEN+) , (?:was|had|PAST) ANY*", "1 was 2"),
          new Rewrite(
              "(TITLE) , (PAST PREPOSITION UNBROKEN+) , (?:is|was|has|had) ANY+", "1 was 2"));

  /** Each says less than the sentence, so it can only support. */
  private static final List<Rewrite> IMPLIED =
      List.of(
          new Rewrite("(TITLE (?:is|was) the WORD+) and (?:the|MODIFIER)+ (of ANY+)", "1 2"),
          new Rewrite(
              "(TITLE) is (?:a|an) (DATE) MODIFIER* (?:film|movie|album) " + HEAD_ENDS,
              "1 was released in 2"),
          new Rewrite(
              "(TITLE) is (?:a|an) MODIFIER* (?:novel|poem|book|play) (by ANY+)",
              "1 was written 2"),
          new Rewrite(
              "(TITLE) is (?:a|an) MODIFIER* (?:film|movie|series)"
                  + " (?:,? and? (?:written|directed|produced|created) (?:by NAME+)?)*"
                  + " ,? and? starring (NAME (?:NAME|and|,)*) (?:(?:as|in|with) ANY+)?",
              "1 stars 2"),
          new Rewrite(
              "(TITLE) is (?:a|an|the) (?:MODIFIER|FIGURE)* %s (?:located|situated)? (in ANY+)"
                  .formatted(PLACE),
              "1 is 2"),
          // Whatever is in a town is in its country.
          new Rewrite(
              "(TITLE (?:(?:is|was) (?:born|located|based|founded|(?:a|an) MODIFIER* %s)?|died) in)"
                      .formatted(PLACE)
                  + " NAME+ , (NAME+ (?:, NAME+)* (?:,? IN DATE)?)",
              "1 2"));

  private static final Map<String, Term> SYNONYMS =
      Stream.of(
              "largest biggest",
              "main predominant",
              "founded established",
              "bought purchased",
              "began started commenced",
              "located situated")
          .map(Term::read)
          .flatMap(set -> set.stream().map(term -> Map.entry(term.word(), set.getFirst())))
          .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

  /** The claim and its wordings by {@link #SAME_CLAIM}. */
  private final List<List<Term>> same;

  /** Those, and their wordings by {@link #ENOUGH_FOR_CLAIM}. */
  private final List<List<Term>> enough;

  /** The two halves, for each way in which the claim splits. */
  private final List<List<Paraphrase>> splits;

  Paraphrase(List<Term> claim) {
    this(tidy(claim), HALVES);
  }

  private Paraphrase(List<Term> claim, List<List<Rewrite>> waysToSplit) {
    this.same = with(SAME_CLAIM, List.of(claim));
    boolean negated = Clauses.isNegated(claim);
    this.enough = negated ? List.of() : with(ENOUGH_FOR_CLAIM, same);
    this.splits =
        waysToSplit.stream()
            .map(way -> Rewrite.apply(way, claim))
            .filter(halves -> !negated && !halves.isEmpty())
            .map(halves -> halves.stream().map(half -> new Paraphrase(half, List.of())).toList())
            .toList();
  }

  Stance compare(List<Term> sentence) {
    Stance asWorded = compareWhole(sentence);
    return asWorded != Stance.NEUTRAL
        ? asWorded
        : splits.stream()
            .map(halves -> compareHalves(halves, sentence))
            .reduce(Stance.NEUTRAL, Stance::and)
            .unlessMixed();
  }

  /** The half that holds shows that the sentence is about the same subject. */
  private static Stance compareHalves(List<Paraphrase> halves, List<Term> sentence) {
    return halves.getFirst().compareWhole(sentence) == Stance.SUPPORTS
        ? halves.getLast().compareWhole(sentence)
        : Stance.NEUTRAL;
  }

  private Stance compareWhole(List<Term> sentence) {
    List<Term> whole = tidy(sentence);
    List<Term> unbracketed = Clauses.withoutBrackets(sentence);
    List<Term> bare = unbracketed.equals(sentence) ? whole : tidy(unbracketed);
    List<List<Term>> said =
        Stream.concat(Stream.of(whole, bare), Rewrite.apply(ASIDES, bare).stream())
            .distinct()
            .toList();
    Stance stance = stances(same, said).reduce(Stance.NEUTRAL, Stance::and);
    if (stance != Stance.NEUTRAL || Clauses.isNegated(sentence)) {
      return stance.unlessMixed();
    }
    return stances(enough, withImplied(said)).anyMatch(Stance.SUPPORTS::equals)
        ? Stance.SUPPORTS
        : Stance.NEUTRAL;
  }

  /** Goes two steps: a city in "Kent, England" is in "Kent, England", and so in England. */
  private static List<List<Term>> withImplied(List<List<Term>> said) {
    return said.stream()
        .flatMap(
            wording ->
                Stream.concat(
                    Stream.of(wording), with(IMPLIED, Rewrite.apply(IMPLIED, wording)).stream()))
        .toList();
  }

  private static Stream<Stance> stances(List<List<Term>> claims, List<List<Term>> sentences) {
    return claims.stream()
        .flatMap(claim -> sentences.stream().map(said -> Restatement.compare(claim, said)));
  }

  private static List<Term> tidy(List<Term> terms) {
    List<Term> plain =
        Clauses.plain(terms).stream()
            .map(term -> term.is(Term.Kind.WORD) ? SYNONYMS.getOrDefault(term.word(), term) : term)
            .toList();
    return with(TIDYING, List.of(plain)).getLast();
  }

  /** The wordings themselves, followed by what the rules make of them. */
  private static List<List<Term>> with(List<Rewrite> rules, List<List<Term>> wordings) {
    var all = new LinkedHashSet<>(wordings);
    wordings.forEach(wording -> all.addAll(Rewrite.apply(rules, wording)));
    return List.copyOf(all);
  }

  private static List<Rewrite> halves(String shape, String firstHalf) {
    return List.of(new Rewrite(shape, firstHalf), new Rewrite(shape, "1 3"));
  }
}
