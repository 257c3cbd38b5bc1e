package dev.citegate.judge.retrieve;

import java.util.List;

/**
 * A sentence, and how well its words match a query's.
 *
 * @param keywords which of the query's keywords it or its headings hold, one bit for each
 * @param rarities how much each of the query's keywords tells, on this page
 */
public record Match(Sentence sentence, double score, long keywords, List<Double> rarities) {
  public static Match none(Sentence sentence) {
    return new Match(sentence, 0, 0, List.of());
  }

  /** How much it holds of some of the keywords. */
  double weightOf(long wanted) {
    return weigh(keywords & wanted, rarities);
  }

  static double weigh(long keywords, List<Double> rarities) {
    double sum = 0;
    for (long rest = keywords; rest != 0; rest &= rest - 1) {
      sum += rarities.get(Long.numberOfTrailingZeros(rest));
    }
    return sum;
  }
}
