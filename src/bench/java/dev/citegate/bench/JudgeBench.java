package dev.citegate.bench;

import static dev.citegate.bench.judge.ServiceSpeed.print;

import dev.citegate.bench.judge.CitedSite;
import dev.citegate.bench.judge.ModelSpeed;
import dev.citegate.bench.judge.ServiceSpeed;
import dev.citegate.bench.verdicts.Cases;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.testing.Launch;
import dev.citegate.testing.Server;
import dev.citegate.testing.TestPostgres;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** How long a buyer waits for the models. docs/measurements.md has the method. */
public final class JudgeBench {
  private static final String USAGE =
      """
      Usage: ./run bench judge DIR [model] [service] [nodes]
      DIR is what src/bench/verdicts/assemble.sh lays out. With no part named, all three run.
      Set PYTHON to an interpreter that has transformers and PyTorch's CPU build.\
      """;
  private static final List<String> PARTS = List.of("model", "service", "nodes");
  private static final String RUN = Path.of("run").toAbsolutePath().toString();

  private JudgeBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<String> named =
        List.of(arguments).subList(Math.min(1, arguments.length), arguments.length);
    if (arguments.length == 0
        || !Files.isDirectory(Path.of(arguments[0], "files"))
        || !PARTS.containsAll(named)) {
      System.err.println(USAGE);
      System.exit(2);
    }
    List<String> parts = named.isEmpty() ? PARTS : named;
    try (var scratch = Scratch.create();
        var site = new CitedSite(Cases.under(Path.of(arguments[0])))) {
      Map<String, String> settings =
          TestSettings.environment(
              "REASONER", "model",
              "MODEL_DIR", RealModels.require().modelDir().toString(),
              "APP_ENV", "sandbox",
              "FETCH_SANDBOX_ORIGINS", site.origin(),
              "RATE_LIMIT_PER_MINUTE", "0",
              "JAVA_OPTS", "",
              "DB_URL", "",
              "DATA_DIR", scratch.folder().resolve("data").toString());
      if (parts.contains("model")) {
        ModelSpeed.compare(
            site.cases(), System.getenv().getOrDefault("PYTHON", "python3"), scratch.folder());
      }
      if (parts.contains("service")) {
        timeOneNode(new ServiceSpeed(site), scratch.folder(), settings);
      }
      if (parts.contains("nodes")) {
        timeTwoNodes(
            new ServiceSpeed(site),
            scratch.folder(),
            TestSettings.with(settings, "DB_URL", TestPostgres.newDatabaseUrl()));
      }
    }
    System.exit(0);
  }

  private static void timeOneNode(ServiceSpeed speed, Path folder, Map<String, String> settings)
      throws IOException {
    try (var first = new Launch(folder, settings, RUN, "serve")) {
      first.awaitReady();
    }
    long start = System.nanoTime();
    try (var node = new Launch(folder, settings, RUN, "serve")) {
      Server server = node.awaitReady();
      print("A second start: %.1f s", (System.nanoTime() - start) / 1e9);
      speed.timeEachProduct(server);
      print("Peak resident memory: %d MB", Footprint.of(node.pid()).peakResidentMb());
    }
  }

  private static void timeTwoNodes(ServiceSpeed speed, Path folder, Map<String, String> settings)
      throws IOException {
    try (var first = onCore(0, folder, settings);
        var second = onCore(1, folder, settings)) {
      List<Server> both = List.of(first.awaitReady(), second.awaitReady());
      speed.checksPerSecond(both);
      double one = speed.checksPerSecond(both.subList(0, 1));
      double two = speed.checksPerSecond(both);
      print(
          "Checks a second, a core for each node: one node %.2f, two %.2f; ratio %.2f",
          one, two, two / one);
    }
  }

  private static Launch onCore(int core, Path folder, Map<String, String> settings)
      throws IOException {
    Map<String, String> own =
        TestSettings.with(settings, "DATA_DIR", folder.resolve("node" + core).toString());
    return new Launch(folder, own, "taskset", "--cpu-list", String.valueOf(core), RUN, "serve");
  }
}
