package dev.citegate.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.stream.Stream;

/** DATA_DIR. What appears in it appears whole, so that a crash leaves nothing half made. */
final class DataFolder {
  private static final SecureRandom RANDOM = new SecureRandom();

  /** Fills an empty folder. */
  interface Filler {
    void fill(Path folder) throws IOException;
  }

  private final Path root;

  DataFolder(Path root) {
    this.root = root;
  }

  Path resolve(String name) {
    return root.resolve(name);
  }

  /** The secret in the named file, which is made, for its owner's eyes only, on first use. */
  String secret(String name) throws IOException {
    Path file = resolve(name);
    if (!Files.exists(file)) {
      create();
      byte[] secret = new byte[24];
      RANDOM.nextBytes(secret);
      Path draft = Files.createTempFile(root, name, ".new");
      try {
        Files.writeString(draft, HexFormat.of().formatHex(secret) + "\n", WRITE, SYNC);
        Files.createLink(file, draft);
      } catch (FileAlreadyExistsException e) {
        // A launcher that started at the same moment was first; its secret holds for both.
      } finally {
        Files.delete(draft);
      }
    }
    return Files.readString(file).strip();
  }

  /** The named folder, filled under another name on first use. Needs the {@link #lock}. */
  Path folder(String name, Filler filler) throws IOException {
    Path folder = resolve(name);
    if (!Files.exists(folder)) {
      Path draft = Files.createDirectories(resolve(name + ".new"));
      try (Stream<Path> leftovers = Files.walk(draft)) {
        for (Path path : leftovers.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
      filler.fill(Files.createDirectory(draft));
      Files.move(draft, folder);
    }
    return folder;
  }

  /** Keeps other launchers out until the channel is closed or this process dies. */
  FileChannel lock() throws IOException {
    create();
    FileChannel channel = FileChannel.open(resolve("lock"), CREATE, WRITE);
    if (channel.tryLock() == null) {
      channel.close();
      throw new StartFailure(
          "Another Citegate is using " + root + "; stop it, or set DATA_DIR to another folder.");
    }
    return channel;
  }

  private void create() {
    try {
      Files.createDirectories(
          root, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      if (Files.isWritable(root)) {
        return;
      }
    } catch (IOException e) {
      // Reported below, like a folder that exists and is read-only.
    }
    throw new StartFailure("Cannot write to " + root + "; set DATA_DIR to a folder of yours.");
  }
}
