package dev.citegate.model.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A loaded graph, which spreads a pass over several cores only while they are idle. On busy cores a
 * spread pass loses a tenth of its speed, waiting for helpers that are not running. The runtime
 * fixes a session's threads when it loads, so there is one session for each way.
 */
final class Sessions implements AutoCloseable {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** Of every model, since they share the cores. */
  private static final AtomicInteger RUNNING_PASSES = new AtomicInteger();

  private final int threads;
  private final OrtSession oneCore;
  private final OrtSession spread;

  Sessions(OrtEnvironment environment, Path graph, int usefulThreads) throws OrtException {
    threads = Math.min(usefulThreads, CORES);
    oneCore = load(environment, graph, 1);
    try {
      spread = threads == 1 ? oneCore : load(environment, graph, threads);
    } catch (OrtException e) {
      oneCore.close();
      throw e;
    }
  }

  /** The graph's outputs, which are the same whichever session runs it. */
  List<float[][]> run(Map<String, OnnxTensor> inputs) throws OrtException {
    int others = RUNNING_PASSES.getAndIncrement();
    try (OrtSession.Result result = (others + threads <= CORES ? spread : oneCore).run(inputs)) {
      var outputs = new ArrayList<float[][]>();
      for (int at = 0; at < result.size(); at++) {
        outputs.add((float[][]) result.get(at).getValue());
      }
      return outputs;
    } finally {
      RUNNING_PASSES.decrementAndGet();
    }
  }

  @Override
  public void close() throws OrtException {
    try (oneCore) {
      if (threads > 1) {
        spread.close();
      }
    }
  }

  private static OrtSession load(OrtEnvironment environment, Path graph, int threads)
      throws OrtException {
    try (var options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(threads);
      // Its threads help on idle cores, and must not keep those busy while they wait.
      options.addConfigEntry("session.intra_op.allow_spinning", "0");
      // It would keep a memory plan for every length of input that it has seen.
      options.setMemoryPatternOptimization(false);
      return environment.createSession(graph.toString(), options);
    }
  }
}
