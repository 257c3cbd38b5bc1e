package dev.citegate.cli.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file whole, or leaves it as it was. */
public final class WholeFile {
  private WholeFile() {}

  /** A link is followed. A pipe or a device, such as /dev/stdout, is written and not replaced. */
  public static void write(Path file, byte[] content) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      Files.write(file, content);
      return;
    }
    boolean replaces = Files.exists(file);
    Path target = replaces ? file.toRealPath() : file;
    Path part = target.resolveSibling("." + UUID.randomUUID() + ".part");
    try {
      Files.write(part, content);
      if (replaces) {
        Files.setPosixFilePermissions(part, Files.getPosixFilePermissions(target));
      }
      Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(part);
    }
  }
}
