package dev.citegate.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs what an operator would type, with a clean environment and this JVM's JDK. */
public final class Programs {
  public static final String JAVA_HOME = System.getProperty("java.home");

  /** A third less work for a start, and nothing here runs long enough to miss the best compiler. */
  public static final String QUICK_JVM = "-XX:TieredStopAtLevel=1";

  /** What a finished program left. */
  public record Result(int status, String output, String errors) {
    public String requireSuccess() {
      assertThat(status).as(output + errors).isZero();
      return output;
    }
  }

  private Programs() {}

  /** Skips the calling test if {@code what} is missing, except in CI, which must install it. */
  public static void require(boolean present, String what) {
    assertThat(present || System.getenv("CI") == null).as(what + " is installed").isTrue();
    assumeTrue(present, what + " is absent");
  }

  public static Path require(String program) {
    Optional<Path> found =
        Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":", -1))
            .map(folder -> Path.of(folder, program))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), program);
    return found.orElseThrow();
  }

  /** The command as {@code nobody} if we are root, and as it is otherwise. */
  public static String[] asOrdinaryUser(String... command) {
    var words = new ArrayList<String>();
    if (new UnixSystem().getUid() == 0) {
      words.addAll(
          List.of(
              require("setpriv").toString(), "--reuid=65534", "--regid=65534", "--clear-groups"));
    }
    words.addAll(List.of(command));
    return words.toArray(String[]::new);
  }

  /** Lets the ordinary user write in a temporary folder. */
  public static Path share(Path folder) throws IOException {
    return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
  }

  public static ProcessBuilder builder(Map<String, String> environment, String... command) {
    var builder = new ProcessBuilder(command);
    builder.environment().keySet().retainAll(List.of("PATH"));
    builder.environment().put("JAVA_HOME", JAVA_HOME);
    builder.environment().put("LOOKUPS", "off");
    builder.environment().putAll(environment);
    return builder;
  }

  public static String run(String... command) {
    return finish(builder(Map.of(), command)).requireSuccess();
  }

  public static Result finish(ProcessBuilder builder) {
    try {
      Path output = Files.createTempFile("output", ".txt");
      Path errors = Files.createTempFile("errors", ".txt");
      Process process =
          builder.redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
      try {
        process.getOutputStream().close();
        int status = process.onExit().orTimeout(15, TimeUnit.MINUTES).join().exitValue();
        return new Result(status, Files.readString(output), Files.readString(errors));
      } finally {
        process.destroy();
        Files.delete(output);
        Files.delete(errors);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
