package dev.citegate.judge.infer;

import dev.citegate.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;

/**
 * Two logistic regressions over the {@link Signal}s: the chance that the evidence supports a claim,
 * and that it contradicts it. {@code ./run bench verdicts DIR --fit} writes them.
 */
public record Calibration(Regression support, Regression contradiction) {
  public static final String RESOURCE = "/judge/calibration.json";

  /** A signal that has no weight counts for nothing. */
  public record Regression(double bias, Map<Signal, Double> weights) {
    public double chance(Map<Signal, Double> signals) {
      double logOdds = bias;
      for (Map.Entry<Signal, Double> signal : signals.entrySet()) {
        logOdds += weights.getOrDefault(signal.getKey(), 0.0) * signal.getValue();
      }
      return 1 / (1 + Math.exp(-logOdds));
    }
  }

  public static Calibration fitted() {
    try (InputStream in = Calibration.class.getResourceAsStream(RESOURCE)) {
      return Json.MAPPER.readValue(Objects.requireNonNull(in), Calibration.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
