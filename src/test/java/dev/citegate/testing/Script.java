package dev.citegate.testing;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A program that has run to its end in src/sandbox, where Node finds its packages. */
public record Script(int status, String output, String errors) {
  private static final Path VENV = Path.of("target", "venv").toAbsolutePath();
  private static final Path REQUIREMENTS =
      Path.of("docs", "examples", "requirements.txt").toAbsolutePath();
  private static Script pythonSetUp;

  public static Script run(Map<String, String> environment, String... command) {
    try {
      Path output = Files.createTempFile(Path.of("target"), "script", ".out");
      Path errors = Files.createTempFile(Path.of("target"), "script", ".err");
      var builder =
          new ProcessBuilder(command)
              .directory(new File("src/sandbox"))
              .redirectOutput(output.toFile())
              .redirectError(errors.toFile());
      builder.environment().keySet().removeAll(TestSettings.ownNames());
      builder.environment().put("LOOKUPS", "off");
      builder.environment().putAll(environment);
      Process process = builder.start();
      if (!process.waitFor(4, TimeUnit.MINUTES)) {
        process.destroy();
      }
      var script =
          new Script(process.waitFor(), Files.readString(output), Files.readString(errors));
      Files.delete(output);
      Files.delete(errors);
      return script;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  public static Script javascript(Map<String, String> environment, String source) {
    return run(environment, "node", "--input-type=module", "--eval", source);
  }

  /** Runs with the examples' requirements, which are installed on first use. */
  public static Script python(Map<String, String> environment, String source) {
    Script setUp = pythonSetUp();
    needs(setUp.status() == 0, "a Python environment in target/venv: " + setUp.errors());
    return run(environment, VENV.resolve("bin/python").toString(), "-c", source);
  }

  /** Skips the test if a tool is missing, except in CI, where that is a failure. */
  public static void needs(boolean present, String what) {
    assumeTrue(present || System.getenv("CI") != null, "Needs " + what);
    assertThat(present).as("CI needs %s", what).isTrue();
  }

  /** Its standard output, once it is shown to have succeeded. */
  public String succeeded() {
    assertThat(status).as("%s%n%s", output, errors).isZero();
    return output;
  }

  private static synchronized Script pythonSetUp() {
    if (pythonSetUp != null) {
      return pythonSetUp;
    }
    // The tests' other JVM may be installing into the same folder.
    try (var lock = FileChannel.open(Path.of("target", "venv.lock"), CREATE, WRITE)) {
      lock.lock();
      pythonSetUp =
          run(
              Map.of("VENV", VENV.toString(), "REQUIREMENTS", REQUIREMENTS.toString()),
              "sh",
              "-c",
              "{ test -x \"$VENV/bin/pip\" || python3 -m venv \"$VENV\"; } &&"
                  + " \"$VENV/bin/python\" -m pip install -q -r \"$REQUIREMENTS\"");
      return pythonSetUp;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
