package dev.citegate.judge.onnx;

import java.util.stream.IntStream;

/**
 * The distances between tokens that attention tells apart. DeBERTa has 511 of them, but treats far
 * ones that are close together almost alike: 100 tokens back is much like 105. Keeping 93 changes
 * its answers no more than rounding to 8 bits does, and saves a tenth of a pass.
 */
final class Distances {
  /** Each distance up to this is kept. Beyond it, six are kept for each doubling. */
  private static final int NEAR = 16;

  private static final double STEPS_PER_DOUBLING = 6;

  /** The model's own table has a row for each distance up to this, and then thins out. */
  private static final int EXACT_IN_MODEL = 128;

  private static final int LONGEST = 511;
  private static final int MIDDLE_ROW = 256;
  private static final int LAST_STEP = step(LONGEST);

  private Distances() {}

  /** The rows of the model's table that are kept, from the furthest ahead to the furthest back. */
  static long[] embeddingRows() {
    return IntStream.rangeClosed(-LAST_STEP, LAST_STEP)
        .mapToLong(step -> MIDDLE_ROW + Integer.signum(step) * row(distanceAt(Math.abs(step))))
        .toArray();
  }

  /** For each query and then each key of a sequence, the place of their distance in those rows. */
  static long[] between(int length) {
    int[] byDistance =
        IntStream.range(1 - length, length)
            .map(distance -> LAST_STEP + Integer.signum(distance) * step(Math.abs(distance)))
            .toArray();
    long[] places = new long[length * length];
    for (int query = 0; query < length; query++) {
      for (int key = 0; key < length; key++) {
        places[query * length + key] = byDistance[query - key + length - 1];
      }
    }
    return places;
  }

  private static int step(int distance) {
    double doublings = StrictMath.log(distance / (double) NEAR) / StrictMath.log(2);
    return distance <= NEAR ? distance : NEAR + (int) Math.round(STEPS_PER_DOUBLING * doublings);
  }

  private static int distanceAt(int step) {
    long far = Math.round(NEAR * StrictMath.pow(2, (step - NEAR) / STEPS_PER_DOUBLING));
    return step <= NEAR ? step : (int) Math.min(LONGEST, far);
  }

  private static int row(int distance) {
    double share =
        StrictMath.log(distance / (double) EXACT_IN_MODEL)
            / StrictMath.log(LONGEST / (double) EXACT_IN_MODEL);
    return distance <= EXACT_IN_MODEL
        ? distance
        : EXACT_IN_MODEL + (int) Math.ceil(share * (EXACT_IN_MODEL - 1));
  }
}
