package dev.citegate.model.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;

/**
 * Runs a model on one pair at a time. Without batches there is no padding to pay for, and a pair's
 * result does not depend on what else is being judged.
 */
final class Encoder implements AutoCloseable {
  /** The most tokens that two texts may have between them; the longer one is cut to fit. */
  private static final int MAX_TOKENS = 509;

  private final Architecture architecture;

  private final Weights weights;
  private final OrtEnvironment environment = OnnxEngine.start();
  private final Sessions sessions;

  /** Freeing a session in the middle of a run would crash the JVM. */
  private final ReadWriteLock inUse = new ReentrantReadWriteLock();

  private boolean closed;

  Encoder(Architecture architecture, Path weightsFile) throws IOException {
    this.architecture = architecture;

    this.weights = new Weights(weightsFile);
    try {
      this.sessions = load(weightsFile);
    } catch (IOException | UncheckedIOException | OrtException e) {
      weights.close();
      throw new IOException("ONNX Runtime could not load " + weightsFile + " (" + e + ")", e);
    }
  }

  /** The graph's outputs for two texts, each given as its tokens. */
  List<float[][]> run(int[] one, int[] other) {
    int[] head = fitted(one, other);
    int[] tokens = joined(head, fitted(other, one));
    var inputs = new HashMap<String, OnnxTensor>();
    inUse.readLock().lock();
    try {
      if (closed) {
        throw new IllegalStateException("The model has been closed.");
      }
      inputs.put(Architecture.WORDS, words(tokens));
      for (Map.Entry<String, Architecture.Indices> input :
          architecture.positions(head.length, tokens.length).entrySet()) {
        Architecture.Indices indices = input.getValue();
        inputs.put(
            input.getKey(),
            OnnxTensor.createTensor(
                environment, LongBuffer.wrap(indices.values()), indices.shape()));
      }
      return sessions.run(inputs);
    } catch (OrtException e) {
      throw new IllegalStateException("The model failed.", e);
    } finally {
      inputs.values().forEach(OnnxTensor::close);
      inUse.readLock().unlock();
    }
  }

  @Override
  public void close() {
    inUse.writeLock().lock();
    try (weights) {
      if (!closed) {
        closed = true;
        sessions.close();
      }
    } catch (OrtException e) {
      throw new IllegalStateException("The model could not be freed.", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      inUse.writeLock().unlock();
    }
  }

  private Sessions load(Path weightsFile) throws IOException, OrtException {
    try (var graph = GraphFile.of(architecture, weights, weightsFile)) {
      return new Sessions(environment, graph.path(), architecture.usefulThreads());
    }
  }

  private int[] joined(int[] first, int[] second) {
    int[] start = {architecture.startMarker()};
    int[] separator = {architecture.separator()};
    return Stream.of(start, first, separator, second, separator)
        .flatMapToInt(Arrays::stream)
        .toArray();
  }

  private OnnxTensor words(int[] tokens) throws OrtException {
    int width = weights.columns(architecture.wordTable());
    FloatBuffer rows = FloatBuffer.allocate(tokens.length * width);
    for (int token : tokens) {
      rows.put(weights.rows(architecture.wordTable(), token, 1));
    }
    return OnnxTensor.createTensor(environment, rows.flip(), new long[] {tokens.length, width});
  }

  /** Cut to the room that the other text leaves, but never to less than half of the limit. */
  private static int[] fitted(int[] tokens, int[] beside) {
    return Arrays.copyOf(
        tokens, Math.min(tokens.length, Math.max(MAX_TOKENS / 2, MAX_TOKENS - beside.length)));
  }
}
