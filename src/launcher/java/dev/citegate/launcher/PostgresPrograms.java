package dev.citegate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.tukaani.xz.XZInputStream;

/** PostgreSQL's own programs, unpacked from the jar that ships them. */
final class PostgresPrograms {
  private final Path folder;

  private PostgresPrograms(Path folder) {
    this.folder = folder;
  }

  static PostgresPrograms unpack(Home home, DataFolder data) throws IOException {
    String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
    String platform =
        switch (system) {
          case "Linux amd64" -> "linux-amd64";
          case "Linux aarch64" -> "linux-arm64";
          default ->
              throw new StartFailure("No PostgreSQL is bundled for " + system + "; set DB_URL.");
        };
    Path jar = home.libraries().resolve("postgres-" + platform + ".jar");
    try (var zip = new ZipFile(jar.toFile())) {
      ZipEntry archive =
          zip.stream().filter(entry -> entry.getName().endsWith(".txz")).findAny().orElseThrow();
      // Named by content, so that an upgrade or a move to another processor unpacks afresh.
      return new PostgresPrograms(
          data.folder(
              "programs-" + Long.toHexString(archive.getCrc()),
              folder -> {
                try (var tar = new XZInputStream(zip.getInputStream(archive))) {
                  execute("tar", List.of("tar", "-xof", "-", "-C", folder.toString()), tar);
                }
              }));
    }
  }

  void run(String program, String... arguments) throws IOException {
    var command = new ArrayList<String>();
    if (new UnixSystem().getUid() == 0) {
      // PostgreSQL refuses to run as root. In a user namespace it is nobody, with root's files.
      command.addAll(List.of("unshare", "--user"));
    }
    command.add(folder.resolve("bin").resolve(program).toString());
    command.addAll(List.of(arguments));
    execute(program, command, InputStream.nullInputStream());
  }

  private static void execute(String name, List<String> command, InputStream input)
      throws IOException {
    Path output = Files.createTempFile("citegate-", ".log");
    try {
      var builder = new ProcessBuilder(command).redirectErrorStream(true);
      // Our secrets, and any PGPORT or PGDATA meant for another server, stay out.
      builder.environment().keySet().retainAll(List.of("PATH"));
      Process process = builder.redirectOutput(output.toFile()).start();
      try (OutputStream toProcess = process.getOutputStream()) {
        input.transferTo(toProcess);
      }
      if (process.onExit().join().exitValue() != 0) {
        String said = new String(Files.readAllBytes(output), UTF_8);
        throw new StartFailure(
            said.startsWith("unshare:")
                ? "PostgreSQL cannot run as root here; run as an ordinary user, or set DB_URL."
                : "The embedded database failed in " + name + ": " + said);
      }
    } finally {
      Files.delete(output);
    }
  }
}
