package dev.citegate.judge.score;

import dev.citegate.document.TextRange;
import dev.citegate.judge.claim.Statement;
import dev.citegate.language.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Joins the doubts of single words into phrases, and into clauses. */
public final class Doubts {
  private static final int MAX_PHRASES = 3;

  /** Beside the worst phrase, another is pointed at only if it is likelier wrong than not. */
  private static final double ALSO_WRONG = 0.5;

  /** A phrase goes on while its words have this share of its worst word's doubt. */
  private static final double SAME_PHRASE = 0.5;

  private static final int SHORTEST_CLAUSE = 3;
  private static final Pattern EDGES = Pattern.compile("[(\\[\"'“‘]*+(.+?)[)\\]\"'”’.,;:!?]*");
  private static final Pattern CLAUSE_END = Pattern.compile(".*(?:;|\\D,|\\d{3},)|[—–]");
  private static final Set<String> LINKS = Set.of("and", "but", "while", "whereas");

  /** A stretch of the statement, and the doubt of its worst word. */
  public record Stretch(TextRange range, double doubt) {}

  private final Statement claim;
  private final List<TextRange> words;
  private final List<Double> doubts;

  public Doubts(Statement claim, Score score) {
    this.claim = claim;
    this.words = claim.words();
    // An emoji or a dash claims nothing.
    this.doubts =
        IntStream.range(0, words.size())
            .mapToObj(
                at ->
                    claim.termsIn(words.get(at)).stream().allMatch(term -> term.is(Term.Kind.SIGN))
                        ? 0
                        : score.doubts().get(at))
            .toList();
  }

  /** Worst first, and none whose doubt is under {@code least}. */
  public List<Stretch> phrases(double least) {
    var phrases = new ArrayList<Stretch>();
    var taken = new BitSet();
    for (int worst :
        IntStream.range(0, words.size())
            .boxed()
            .sorted(Comparator.comparing(doubts::get).reversed())
            .toList()) {
      if (phrases.size() == MAX_PHRASES
          || doubts.get(worst) < (phrases.isEmpty() ? least : Math.max(least, ALSO_WRONG))) {
        break;
      }
      if (!taken.get(worst)) {
        double floor = Math.min(ALSO_WRONG, SAME_PHRASE * doubts.get(worst));
        int first = worst;
        int last = worst;
        while (first > 0
            && !taken.get(first - 1)
            && (doubts.get(first - 1) >= floor
                || isOneTerm(first - 1)
                || isWrong(first - 2, taken))) {
          first--;
        }
        while (last + 1 < words.size()
            && !taken.get(last + 1)
            && (doubts.get(last + 1) >= floor || isOneTerm(last) || isWrong(last + 2, taken))) {
          last++;
        }
        taken.set(first, last + 1);
        phrases.add(trimmed(stretch(first, last)));
      }
    }
    return phrases;
  }

  /** At least one, in the claim's order. */
  public List<Stretch> clauses() {
    var clauses = new ArrayList<Stretch>();
    int first = 0;
    for (int last = SHORTEST_CLAUSE - 1; last + SHORTEST_CLAUSE < words.size(); last++) {
      boolean linked = LINKS.contains(claim.written(words.get(last + 1)));
      int next = last + (linked ? 2 : 1);
      boolean ends =
          linked
              || (CLAUSE_END.matcher(claim.written(words.get(last))).matches() && !isOneTerm(last));
      if (ends
          && last - first + 1 >= SHORTEST_CLAUSE
          && next + SHORTEST_CLAUSE <= words.size()
          && !joinsNames(last, next)) {
        clauses.add(withoutStop(stretch(first, last)));
        first = next;
      }
    }
    Stretch rest = stretch(first, words.size() - 1);
    clauses.add(first == 0 ? rest : withoutStop(rest));
    return clauses;
  }

  /** One sound word between two wrong ones does not part them. */
  private boolean isWrong(int word, BitSet taken) {
    return word >= 0 && word < words.size() && !taken.get(word) && doubts.get(word) >= ALSO_WRONG;
  }

  /** As the words of "$5 million" and "May 3, 1950" are. */
  private boolean isOneTerm(int word) {
    return claim.termsIn(words.get(word)).stream()
        .anyMatch(term -> term.end() > words.get(word + 1).start());
  }

  /** As in "Dayton, Ohio" and "Rask and Varga". */
  private boolean joinsNames(int one, int other) {
    return IntStream.of(one, other)
        .allMatch(word -> Character.isUpperCase(claim.text().charAt(words.get(word).start())));
  }

  private Stretch stretch(int first, int last) {
    return new Stretch(
        new TextRange(words.get(first).start(), words.get(last).end()),
        Collections.max(doubts.subList(first, last + 1)));
  }

  private Stretch withoutStop(Stretch clause) {
    TextRange range = clause.range();
    boolean stops = ".,;—–".indexOf(claim.text().charAt(range.end() - 1)) >= 0;
    return stops
        ? new Stretch(
            new TextRange(
                range.start(),
                range.start()
                    + claim
                        .text()
                        .substring(range.start(), range.end() - 1)
                        .stripTrailing()
                        .length()),
            clause.doubt())
        : clause;
  }

  private Stretch trimmed(Stretch phrase) {
    Matcher inner =
        EDGES.matcher(claim.text()).region(phrase.range().start(), phrase.range().end());
    return inner.matches()
        ? new Stretch(new TextRange(inner.start(1), inner.end(1)), phrase.doubt())
        : phrase;
  }
}
