package dev.citegate.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Third-party test data, which lives beside the checkout and may be absent. */
public final class SharedData {
  private SharedData() {}

  /**
   * Skips the calling test if {@code ../shared/name} does not exist. In CI, a folder that is there
   * must be whole.
   */
  public static Path require(String name) {
    Path path = Path.of("..", "shared", name);
    if (Boolean.parseBoolean(System.getenv("CI")) && Files.isDirectory(Path.of("..", "shared"))) {
      assertThat(path).exists();
    }
    assumeTrue(Files.exists(path), path + " is absent");
    return path;
  }
}
