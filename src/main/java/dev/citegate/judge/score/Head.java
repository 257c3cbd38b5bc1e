package dev.citegate.judge.score;

import dev.citegate.json.Json;
import dev.citegate.judge.read.Reading;
import dev.citegate.model.States;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * The small networks that were trained on the reader's states, and whose answers are averaged.
 * {@code src/training/head.py} is their twin, and {@code ./run train} writes their file.
 */
public final class Head implements Scorer {
  private static final String RESOURCE = "/judge/head.json";

  /** Brings each column of the states to a mean of 0 and a deviation of 1. */
  @SuppressWarnings("ArrayRecordComponent") // Only computed with, and never compared.
  record Standard(float[] mean, float[] deviation) {
    float[] applyTo(float[] row) {
      float[] result = new float[row.length];
      for (int at = 0; at < row.length; at++) {
        result[at] = (row[at] - mean[at]) / deviation[at];
      }
      return result;
    }
  }

  /** The file. {@code model} names the only reader whose states it fits. */
  record Trained(
      String model, Thresholds thresholds, Standard pair, Standard token, List<Network> networks) {}

  private static final class Shipped {
    static final Head HEAD = read();
  }

  private final Trained trained;

  private Head(Trained trained) {
    this.trained = trained;
  }

  public static Head shipped() {
    return Shipped.HEAD;
  }

  public String model() {
    return trained.model();
  }

  @Override
  public Thresholds thresholds() {
    return trained.thresholds();
  }

  @Override
  public Score score(Reading reading) {
    States states = reading.states();
    float[][] marks = reading.marks();
    int[] wordOfToken = states.wordOfToken();
    float[] pair = Network.joined(trained.pair().applyTo(states.rows()[0]), states.logits());
    float[][] tokens = new float[wordOfToken.length][];
    Arrays.setAll(
        tokens,
        at ->
            Network.joined(trained.token().applyTo(states.rows()[at + 1]), marks[wordOfToken[at]]));
    List<Network.Output> outputs =
        trained.networks().stream().map(network -> network.run(pair, tokens)).toList();

    double[] doubts = new double[marks.length];
    for (int at = 0; at < tokens.length; at++) {
      int token = at;
      doubts[wordOfToken[at]] =
          Math.max(doubts[wordOfToken[at]], chance(outputs, each -> each.doubts()[token]));
    }
    // A claim of very many tokens is cut, and what was not read cannot be supported.
    boolean readWhole = tokens.length > 0 && wordOfToken[tokens.length - 1] == marks.length - 1;
    return new Score(
        readWhole ? chance(outputs, Network.Output::support) : 0,
        chance(outputs, Network.Output::contradiction),
        DoubleStream.of(doubts).boxed().toList());
  }

  private static double chance(
      List<Network.Output> outputs, ToDoubleFunction<Network.Output> logOdds) {
    return 1 / (1 + Math.exp(-outputs.stream().mapToDouble(logOdds).average().orElseThrow()));
  }

  private static Head read() {
    try (InputStream in = Objects.requireNonNull(Head.class.getResourceAsStream(RESOURCE))) {
      return new Head(Json.MAPPER.readValue(in, Trained.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
