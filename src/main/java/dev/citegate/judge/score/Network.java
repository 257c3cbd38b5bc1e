package dev.citegate.judge.score;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One member of the {@link Head}. A layer that all tokens share gives each a doubt and a conflict.
 * The verdict is read from the pair's own row, the tokens' mean, their mean weighted by doubt, and
 * the worst doubt and conflict.
 */
record Network(Layer token, Layer fault, Layer pair, Layer verdict) {
  /** In log odds. */
  @SuppressWarnings("ArrayRecordComponent") // Only computed with, and never compared.
  record Output(double support, double contradiction, double[] doubts) {}

  /** A linear layer. */
  static final class Layer {
    private final float[] bias;

    /**
     * For each input, its weight in each output, which lets the compiler use vector instructions.
     */
    private final float[][] weights;

    /** {@code halves} are little-endian 16-bit floats, input by input. */
    @JsonCreator
    Layer(@JsonProperty("bias") float[] bias, @JsonProperty("weights") byte[] halves) {
      ShortBuffer numbers = ByteBuffer.wrap(halves).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
      this.bias = bias;
      this.weights = new float[numbers.remaining() / bias.length][bias.length];
      for (float[] ofInput : weights) {
        for (int output = 0; output < bias.length; output++) {
          ofInput[output] = Float.float16ToFloat(numbers.get());
        }
      }
    }

    float[] applyTo(float[] inputs) {
      float[] outputs = bias.clone();
      for (int input = 0; input < weights.length; input++) {
        addTo(outputs, weights[input], inputs[input]);
      }
      return outputs;
    }
  }

  Output run(float[] pairRow, float[][] tokenRows) {
    float[][] hidden =
        Stream.of(tokenRows).map(row -> gelu(token.applyTo(row))).toArray(float[][]::new);
    List<float[]> faults = Stream.of(hidden).map(fault::applyTo).toList();
    double[] doubts = faults.stream().mapToDouble(each -> each[0]).toArray();
    double worstDoubt = logSumExp(doubts);
    double worstConflict = logSumExp(faults.stream().mapToDouble(each -> each[1]).toArray());
    float[] whole = gelu(pair.applyTo(pairRow));
    float[] mean = new float[whole.length];
    float[] doubted = new float[whole.length];
    for (int at = 0; at < hidden.length; at++) {
      addTo(mean, hidden[at], 1f / hidden.length);
      addTo(doubted, hidden[at], (float) Math.exp(doubts[at] - worstDoubt));
    }
    float[] logOdds =
        verdict.applyTo(
            joined(whole, mean, doubted, new float[] {(float) worstDoubt, (float) worstConflict}));
    return new Output(logOdds[0], logOdds[1], doubts);
  }

  static float[] joined(float[]... parts) {
    FloatBuffer all = FloatBuffer.allocate(Stream.of(parts).mapToInt(part -> part.length).sum());
    Stream.of(parts).forEach(all::put);
    return all.array();
  }

  private static void addTo(float[] sums, float[] values, float factor) {
    for (int at = 0; at < sums.length; at++) {
      sums[at] += factor * values[at];
    }
  }

  private static double logSumExp(double[] values) {
    return Math.log(DoubleStream.of(values).map(Math::exp).sum());
  }

  private static float[] gelu(float[] values) {
    for (int at = 0; at < values.length; at++) {
      double x = values[at];
      values[at] =
          (float) (x / 2 * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x * x * x))));
    }
    return values;
  }
}
