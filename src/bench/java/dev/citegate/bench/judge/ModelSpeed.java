package dev.citegate.bench.judge;

import dev.citegate.bench.verdicts.Case;
import dev.citegate.json.Json;
import dev.citegate.model.onnx.InferencePairs;
import dev.citegate.model.onnx.InferencePairs.Pair;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** The inference model here and under PyTorch, on the same token sequences and the same cores. */
public final class ModelSpeed {
  private static final int TOKENS = 256;
  private static final int PAIRS = 10;

  /** In the 8-bit layers: 24 of them, each with twelve squares of width 1,024. */
  private static final double MULTIPLICATIONS_PER_TOKEN = 24 * 12 * 1024.0 * 1024;

  private ModelSpeed() {}

  public static void compare(List<Case> cases, String python, Path folder)
      throws IOException, InterruptedException {
    var cutter = new InferencePairs();
    List<Pair> pairs =
        cases.stream()
            .limit(PAIRS)
            .map(
                each ->
                    cutter.of(
                        each.source().document().bodyText().replace('\n', ' '),
                        each.question(),
                        TOKENS))
            .toList();
    int tokens = pairs.stream().mapToInt(pair -> pair.tokens().size()).sum();

    logits(pairs.getFirst());
    double cpuBefore = cpuSeconds();
    long start = System.nanoTime();
    List<float[]> logits = pairs.stream().map(ModelSpeed::logits).toList();
    double wall = (System.nanoTime() - start) / 1e9;
    double cpu = cpuSeconds() - cpuBefore;

    JsonNode peer = underPyTorch(pairs, python, folder);
    print("Citegate", tokens, cpu, wall);
    print(
        "PyTorch " + peer.get("version").asString(),
        tokens,
        peer.get("cpu").asDouble(),
        peer.get("wall").asDouble());
    var errors =
        IntStream.range(0, 3 * pairs.size())
            .mapToDouble(
                at ->
                    Math.abs(
                        logits.get(at / 3)[at % 3]
                            - peer.get("logits").get(at / 3).get(at % 3).asDouble()))
            .summaryStatistics();
    System.out.printf(
        Locale.ROOT,
        "Ratio %.2f. %.0f billion 8-bit multiplications a CPU-second. Logits differ by %.2f on average, %.2f at most.%n",
        peer.get("cpu").asDouble() / cpu,
        tokens * MULTIPLICATIONS_PER_TOKEN / cpu / 1e9,
        errors.getAverage(),
        errors.getMax());
  }

  private static float[] logits(Pair pair) {
    return RealModels.models()
        .reader()
        .read(
            pair.premise(), List.of(pair.claim().split(" ")), Deadline.after(Duration.ofMinutes(1)))
        .logits();
  }

  private static JsonNode underPyTorch(List<Pair> pairs, String python, Path folder)
      throws IOException, InterruptedException {
    var job = new HashMap<String, Object>(InferencePairs.model());
    job.put("sequences", pairs.stream().map(Pair::tokens).toList());
    Path file = Files.write(folder.resolve("pairs.json"), Json.MAPPER.writeValueAsBytes(job));
    Process process =
        new ProcessBuilder(python, "src/bench/judge/time_pytorch.py", file.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    byte[] output = process.getInputStream().readAllBytes();
    if (process.waitFor() != 0) {
      throw new IOException(python + " failed. It needs PyTorch's CPU build, and transformers.");
    }
    return Json.MAPPER.readTree(output);
  }

  private static void print(String name, int tokens, double cpu, double wall) {
    System.out.printf(
        Locale.ROOT,
        "%s: %.0f tokens a CPU-second; %.2f s a pass on all cores%n",
        name,
        tokens / cpu,
        wall / PAIRS);
  }

  private static double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
  }
}
