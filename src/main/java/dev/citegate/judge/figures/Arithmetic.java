package dev.citegate.judge.figures;

import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.retrieve.Scale;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.Cue;
import dev.citegate.language.Figure;
import dev.citegate.language.Mentions;
import dev.citegate.language.Term;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a way to get a claim's figure from those in the evidence. It shows only that the sum
 * comes out; whether the right figures went into it is for the model to read.
 */
final class Arithmetic {
  /** With more figures than this, some pair gives any result by chance. */
  private static final int MAX_OPERANDS = 16;

  private static final int SENTENCES_SEARCHED = 5;

  /** How far a result may lie from "about 40" or "more than 40", as a share. */
  private static final double LOOSENESS = 0.06;

  /** "More than 100" is held as starting within this share of 100. */
  private static final double BEYOND_A_BOUND = 2e-6;

  private static final double DAY = 86_400;
  private static final double YEAR = 365.25 * DAY;
  private static final int CUE_DISTANCE = 30;

  /** "$5 million" has its scale already. */
  private static final Pattern SCALED =
      Pattern.compile("(?i)\\d ?(?:thousand|(?:m|b|tr)illion|k|mn?|bn?)\\b");

  private record Operand(Term term, Figure figure, String written, Sentence sentence) {
    double value() {
      return figure.low();
    }
  }

  /** {@code wording} takes the larger operand, the smaller one and the result. */
  private record Outcome(double value, String wording) {}

  private final Claim claim;
  private final Scale scale;
  private final List<Operand> stated = new ArrayList<>();

  Arithmetic(Claim claim, List<Sentence> bestFirst) {
    this.claim = claim;
    this.scale =
        bestFirst.stream()
            .map(sentence -> Scale.in(sentence.text()))
            .filter(Scale::isGiven)
            .findFirst()
            .orElse(Scale.NONE);
    for (Sentence sentence : bestFirst) {
      String prose = sentence.prose();
      for (Term term : sentence.terms()) {
        if (term.figure() != null) {
          stated.add(
              new Operand(
                  term, term.figure(), prose.substring(term.start(), term.end()), sentence));
        }
      }
    }
  }

  /** For a figure that the evidence gives only in another unit, or more exactly. */
  @Nullable Working restated(Term claimed) {
    Figure figure = Objects.requireNonNull(claimed.figure());
    if (figure.isDate() || figure.isOrdinal()) {
      return null;
    }
    if (stated.stream().anyMatch(each -> each.term.key().equals(claimed.key()))) {
      return bounded(claimed, figure);
    }
    return stated.stream()
        .filter(
            each -> yields(each.figure, figure) && (each.term.isInDigits() || claimed.isInDigits()))
        .min(Comparator.comparingDouble(each -> Math.abs(each.value() - middle(figure))))
        .filter(
            each ->
                figure.low() != each.value()
                    || figure.unitSize() != each.figure.unitSize()
                    || each.value() > 100)
        .map(
            each ->
                new Working(
                    claimed,
                    "%s is %s.".formatted(each.written, written(claimed)),
                    List.of(each.sentence)))
        .orElse(null);
  }

  /** "More than 100" leaves room for 500, and "$5 million" for $5.4 million, but gives neither. */
  private static boolean yields(Figure stated, Figure wanted) {
    double said = middle(stated);
    var exactly =
        new Figure(
            stated.dimension(),
            said,
            said,
            Math.abs(said) * BEYOND_A_BOUND,
            stated.unitSize(),
            0,
            0);
    return wanted.mayStandFor(stated)
        && (wanted.comparedWith(stated) == Figure.Agreement.AGREES
            || wanted.comparedWith(exactly) != Figure.Agreement.CONFLICTS);
  }

  /** For "at least $5", where the evidence has the range "$5 to $10". */
  private @Nullable Working bounded(Term claimed, Figure wanted) {
    for (int at = 1; at < stated.size() && Double.isInfinite(wanted.high() - wanted.low()); at++) {
      Operand low = stated.get(at - 1);
      Operand high = stated.get(at);
      if (low.sentence.equals(high.sentence)
          && Ranges.joins(low.sentence.terms(), low.term)
          && Stream.of(low, high)
              .allMatch(end -> wanted.comparedWith(end.figure) == Figure.Agreement.AGREES)) {
        String range = low.sentence.prose().substring(low.term.start(), high.term.end());
        return new Working(
            claimed, "%s is %s.".formatted(range, written(claimed)), List.of(low.sentence));
      }
    }
    return null;
  }

  /** For a figure that is the difference, sum, share, ratio or duration of two in the evidence. */
  @Nullable Working derived(Term claimed) {
    Figure figure = Objects.requireNonNull(claimed.figure());
    if (figure.isOrdinal()) {
      return null;
    }
    Working rescaled = figure.isDate() ? null : rescaled(claimed, figure);
    if (rescaled != null) {
      return rescaled;
    }
    List<Sentence> searched =
        stated.stream().map(Operand::sentence).distinct().limit(SENTENCES_SEARCHED).toList();
    List<Operand> operands =
        stated.stream()
            .filter(
                each ->
                    searched.contains(each.sentence)
                        && !each.figure.isOrdinal()
                        && Double.isFinite(middle(each.figure)))
            .limit(MAX_OPERANDS)
            .toList();
    Working best = null;
    double bestFit = -1;
    for (Operand larger : operands) {
      for (Operand smaller : operands) {
        for (Outcome outcome : outcomes(claimed, figure, larger, smaller)) {
          double fit = fit(larger, smaller);
          if (fit > bestFit && comesTo(claimed, figure, outcome.value)) {
            bestFit = fit;
            best =
                new Working(
                    claimed,
                    outcome.wording.formatted(larger.written, smaller.written, written(claimed)),
                    Stream.of(larger.sentence, smaller.sentence).distinct().toList());
          }
        }
      }
    }
    return best;
  }

  /** For a figure that the evidence gives with a minus sign, or in running text "in thousands". */
  private @Nullable Working rescaled(Term claimed, Figure wanted) {
    boolean declines = claim.language().shows(Cue.DECLINE, claim.statement().text());
    for (Operand each : stated) {
      double amount = Math.abs(each.value());
      String dimension = each.figure.dimension();
      boolean sameUnit =
          dimension.equals(wanted.dimension())
              || dimension.isEmpty()
              || wanted.dimension().isEmpty();
      if (!sameUnit
          || each.figure.isDate()
          || !Double.isFinite(amount)
          || (each.value() < 0 && !declines)) {
        continue;
      }
      if (each.value() < 0 && wanted.mayStandFor(Figure.of(wanted.dimension(), amount))) {
        return new Working(
            claimed,
            "%s is a loss or fall of %s.".formatted(each.written, written(claimed)),
            List.of(each.sentence));
      }
      if (scale.isGiven()
          && !each.sentence.isRow()
          && !dimension.equals(Figure.PERCENT)
          && !SCALED.matcher(each.written).find()
          && comesTo(claimed, wanted, amount * Math.pow(10, scale.zeros()))) {
        return new Working(
            claimed,
            "%s stands for %s."
                .formatted(
                    each.written, scale.currency() + scale.applyTo(BigDecimal.valueOf(amount))),
            List.of(each.sentence));
      }
    }
    return null;
  }

  private List<Outcome> outcomes(Term claimed, Figure wanted, Operand larger, Operand smaller) {
    String dimension = larger.figure.dimension();
    if (wanted.isDate()) {
      double years = smaller.value() / YEAR;
      return larger.figure.isDate()
              && larger.figure.low() == larger.figure.high()
              && wanted.month() == 0
              && smaller.figure.dimension().equals(Figure.TIME)
              && larger.sentence.equals(smaller.sentence)
          ? List.of(
              new Outcome(larger.value() + years, "%2$s after %1$s is %3$s."),
              new Outcome(larger.value() - years, "%2$s before %1$s is %3$s."))
          : List.of();
    }
    if (!dimension.equals(smaller.figure.dimension())) {
      return List.of();
    }
    if (larger.figure.isDate()) {
      double seconds = between(smaller.figure, larger.figure);
      return seconds <= 0
          ? List.of()
          : wanted.dimension().equals(Figure.TIME)
              ? List.of(new Outcome(seconds, "From %2$s to %1$s is %3$s."))
              : wanted.dimension().isEmpty() && hasCue(claimed)
                  ? List.of(new Outcome(seconds / YEAR, "From %2$s to %1$s is %3$s years."))
                  : List.of();
    }
    double high = middle(larger.figure);
    double low = middle(smaller.figure);
    if (high <= low) {
      return List.of();
    }
    var outcomes = new ArrayList<Outcome>();
    boolean percentages = dimension.equals(Figure.PERCENT);
    boolean sameUnit =
        wanted.dimension().equals(dimension) || wanted.dimension().isEmpty() || dimension.isEmpty();
    boolean proportion =
        wanted.dimension().equals(Figure.PERCENT) || wanted.dimension().equals(Figure.RATIO);
    // From 4% to 7% is three points, and not 3%.
    if (percentages
        ? wanted.dimension().equals(Figure.POINTS)
        : sameUnit && !proportion && hasCue(claimed)) {
      outcomes.add(new Outcome(high - low, "%1$s is %3$s more than %2$s."));
    }
    if (sameUnit && (percentages || !proportion) && hasCue(claimed)) {
      outcomes.add(new Outcome(high + low, "%1$s and %2$s make %3$s in total."));
    }
    if (low > 0 && wanted.dimension().equals(Figure.PERCENT) && !percentages) {
      outcomes.add(new Outcome(100 * low / high, "%2$s is %3$s of %1$s."));
      outcomes.add(new Outcome(100 * (high - low) / low, "From %2$s to %1$s is a rise of %3$s."));
      outcomes.add(new Outcome(100 * (high - low) / high, "From %1$s to %2$s is a fall of %3$s."));
    }
    if (low > 0 && wanted.dimension().equals(Figure.RATIO)) {
      outcomes.add(new Outcome(high / low, "%1$s is %3$s as much as %2$s."));
      outcomes.add(new Outcome(low / high, "%2$s is %3$s as much as %1$s."));
    }
    return outcomes;
  }

  /** Two figures are likelier to be meant if they stand together, or if the claim has them too. */
  private double fit(Operand one, Operand other) {
    List<Term> claimed = claim.statement().terms();
    return (one.sentence.equals(other.sentence) ? 1 : 0)
        + Stream.of(one, other).filter(each -> Mentions.has(claimed, each.term)).count();
  }

  private static boolean comesTo(Term claimed, Figure wanted, double result) {
    double said = middle(wanted);
    if (wanted.low() != wanted.high()) {
      boolean open = Double.isInfinite(wanted.low()) || Double.isInfinite(wanted.high());
      return result >= wanted.low()
          && result <= wanted.high()
          && Math.abs(result - said) <= (open ? 3 : 1) * LOOSENESS * Math.abs(said);
    }
    // A whole percentage, ratio or duration is rounded, and a whole count is not.
    double rounding =
        switch (wanted.dimension()) {
          case Figure.PERCENT, Figure.POINTS, Figure.TIME ->
              Math.min(wanted.unitSize() / 2, 2 * LOOSENESS * said);
          case Figure.RATIO -> LOOSENESS * said;
          default -> 0;
        };
    return Math.abs(result - said)
        <= (claimed.word().contains(".") || wanted.slack() > 0 ? wanted.slack() : rounding)
            + Math.abs(said) * 1e-9;
  }

  /** In seconds, as exactly as both dates allow; 0 if they cannot be compared. */
  private static double between(Figure earlier, Figure later) {
    double years = later.low() - earlier.low();
    if (earlier.low() != earlier.high() || later.low() != later.high()) {
      return 0;
    }
    if (earlier.month() == 0 || later.month() == 0) {
      return years * YEAR;
    }
    if (earlier.day() == 0 || later.day() == 0) {
      return (years + (later.month() - earlier.month()) / 12.0) * YEAR;
    }
    return ChronoUnit.DAYS.between(day(earlier), day(later)) * DAY;
  }

  private static LocalDate day(Figure date) {
    return LocalDate.of((int) date.low(), 1, 1)
        .plusMonths(date.month() - 1L)
        .plusDays(date.day() - 1L);
  }

  /** The figure as it was said, without its "about" or "more than". */
  private static double middle(Figure figure) {
    return Double.isInfinite(figure.low())
        ? figure.high()
        : Double.isInfinite(figure.high()) ? figure.low() : (figure.low() + figure.high()) / 2;
  }

  private boolean hasCue(Term claimed) {
    String text = claim.statement().text();
    return claim
        .language()
        .shows(
            Cue.ARITHMETIC,
            text.substring(
                Math.max(0, claimed.start() - CUE_DISTANCE),
                Math.min(text.length(), claimed.end() + CUE_DISTANCE)));
  }

  private String written(Term claimed) {
    return claim.statement().written(List.of(claimed));
  }
}
