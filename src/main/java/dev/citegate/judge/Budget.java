package dev.citegate.judge;

import dev.citegate.judge.onnx.PairClassifier;

/**
 * The model work that one page may cost, counted in tokens rather than time so that a busy machine
 * reaches the same verdict as an idle one.
 */
final class Budget {
  /** About seven seconds of one core, which leaves room for slow sites and slower processors. */
  private static final int TOKENS_PER_REQUEST = 5600;

  private static final int TOKENS_PER_PAGE = 560;

  private int left;
  private boolean untouched = true;

  private Budget(int tokens) {
    this.left = tokens;
  }

  /** The reranker costs about a seventh as much for each token. */
  static Budget forRanking(int workload) {
    return new Budget(share(workload) * 2);
  }

  static Budget forInference(int workload) {
    return new Budget(share(workload) * 4 / 5);
  }

  /** Whether both passes would fit, the first without being cut short. */
  boolean covers(int first, int second) {
    return first <= PairClassifier.MAX_TOKENS && first + second <= left;
  }

  /** Whether a pass of this length may run. The first always may. */
  boolean spend(int tokens) {
    boolean affordable = untouched || tokens <= left;
    if (affordable) {
      left -= tokens;
      untouched = false;
    }
    return affordable;
  }

  private static int share(int workload) {
    return Math.min(TOKENS_PER_PAGE, TOKENS_PER_REQUEST / workload);
  }
}
