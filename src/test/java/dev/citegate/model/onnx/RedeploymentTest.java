package dev.citegate.model.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.work.Deadline;
import java.io.File;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server gives each deployment its own class loader. This does the same, in a JVM of its own. */
@Tag("slow")
class RedeploymentTest {
  @Test
  void everyDeploymentRunsAModelAndIsThenCollected(@TempDir Path folder) throws Exception {
    RealModels.require();
    Path output = folder.resolve("output");
    Process server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-XX:SoftRefLRUPolicyMSPerMB=0",
                "-cp",
                System.getProperty("java.class.path"),
                Server.class.getName(),
                RealModels.pathOf(Models.RERANKER_VOCABULARY).toString(),
                RealModels.pathOf(Models.RERANKER_WEIGHTS).toString())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(server.waitFor(3, TimeUnit.MINUTES)).isTrue();
      assertThat(Files.readAllLines(output))
          .containsExactly(
              "relevant", "collected", "relevant", "collected", "relevant", "collected");
      assertThat(server.exitValue()).isZero();
    } finally {
      server.destroyForcibly();
    }
  }

  public static final class Server {
    private Server() {}

    public static void main(String[] files) throws Exception {
      for (int deployment = 0; deployment < 3; deployment++) {
        var task = new FutureTask<>(() -> deploy(files));
        Thread.ofPlatform().start(task).join();
        WeakReference<ClassLoader> loader = task.get();
        for (int tries = 0; tries < 50 && loader.get() != null; tries++) {
          System.gc();
          Thread.sleep(100);
        }
        System.out.println(loader.get() == null ? "collected" : "leaked");
      }
    }

    private static WeakReference<ClassLoader> deploy(String[] files) throws Exception {
      var urls = new ArrayList<URL>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        urls.add(Path.of(entry).toUri().toURL());
      }
      try (var loader =
          new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
        Thread.currentThread().setContextClassLoader(loader);
        Method run =
            loader
                .loadClass(Application.class.getName())
                .getMethod("run", String.class, String.class);
        run.invoke(null, files[0], files[1]);
        return new WeakReference<>(loader);
      }
    }
  }

  public static final class Application {
    private Application() {}

    public static void run(String vocabulary, String weights) throws Exception {
      try (var encoder = new Encoder(new Bert(), Path.of(weights))) {
        var model = new OnnxReranker(new WordPieceTokenizer(Path.of(vocabulary)), encoder);
        System.out.println(
            model.relevance(
                        "Who makes pumps?",
                        "Acme makes pumps.",
                        Deadline.after(Duration.ofMinutes(1)))
                    > 0
                ? "relevant"
                : "irrelevant");
      }
    }
  }
}
