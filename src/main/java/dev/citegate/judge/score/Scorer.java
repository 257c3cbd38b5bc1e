package dev.citegate.judge.score;

import dev.citegate.judge.read.Reading;

/** Turns a reading into chances. */
public interface Scorer {
  /**
   * The chances that each thing we say needs. They are set with the weights, on the same data.
   *
   * @param support the least for calling a claim supported
   * @param contradiction the least for calling it contradicted
   * @param lack the most support with which we say that a source lacks something
   * @param doubt the least doubt of a word that is pointed at
   * @param trust the most doubt of any word in a part that is called supported
   */
  record Thresholds(
      double support, double contradiction, double lack, double doubt, double trust) {}

  Score score(Reading reading);

  Thresholds thresholds();
}
