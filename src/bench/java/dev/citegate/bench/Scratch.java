package dev.citegate.bench;

import dev.citegate.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder for a benchmark's database and logs. */
record Scratch(Path folder) implements AutoCloseable {
  static Scratch create() throws IOException {
    return new Scratch(Programs.share(Files.createTempDirectory("citegate-bench")));
  }

  @Override
  public void close() {
    Programs.run("rm", "-rf", folder.toString());
  }
}
