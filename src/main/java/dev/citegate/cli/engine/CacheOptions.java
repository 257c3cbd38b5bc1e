package dev.citegate.cli.engine;

import dev.citegate.cli.cache.DiskCache;
import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.Shell;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The part of a command line that says where things are kept. */
public final class CacheOptions {
  @Option(names = "--no-cache", description = "Neither use nor keep pages and verdicts on disk.")
  boolean off;

  @Option(
      names = "--cache-dir",
      paramLabel = "FOLDER",
      description = "Where to keep them. Default: ~/.cache/citegate/checks.")
  @Nullable String folder;

  DiskCache open(Shell shell, boolean enabled) {
    Path path = folder == null ? usersCache(shell).resolve("citegate/checks") : shell.path(folder);
    return new DiskCache(
        off || !enabled ? null : path,
        fault ->
            shell.tell(
                new CannotCheck("keep a cache in " + path, fault).getMessage()
                    + " Going on without."));
  }

  private static Path usersCache(Shell shell) {
    String named = shell.variable("XDG_CACHE_HOME");
    return named == null || named.isBlank()
        ? Path.of(System.getProperty("user.home"), ".cache")
        : shell.path(named);
  }
}
