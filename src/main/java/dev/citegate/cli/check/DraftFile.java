package dev.citegate.cli.check;

import dev.citegate.cli.local.LocalFiles;
import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.Shell;
import dev.citegate.draft.Draft;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A file that is to be checked. */
record DraftFile(String name, Draft draft) {
  private static final int MAX_MEBIBYTES = 50;
  private static final Duration READING_TIME = Duration.ofMinutes(5);

  /** With no path, it reads standard input. */
  static DraftFile read(@Nullable Path path, Shell shell, LocalFiles local) {
    String name = path == null ? "standard input" : shell.nameOf(path);
    // Standard input stays open, so that a report can be told from the file that it comes from.
    try (InputStream file = path == null ? null : Files.newInputStream(path)) {
      byte[] bytes = (file == null ? shell.in() : file).readNBytes((MAX_MEBIBYTES << 20) + 1);
      if (bytes.length > MAX_MEBIBYTES << 20) {
        throw new IOException("it is larger than " + MAX_MEBIBYTES + " MiB");
      }
      return new DraftFile(
          name,
          Draft.read(
              bytes, name, link -> local.addressOf(link, path), Deadline.after(READING_TIME)));
    } catch (IOException e) {
      throw new CannotCheck("read " + name, e);
    } catch (Failure e) {
      throw new CannotCheck("Cannot read " + name + ". " + e.getMessage());
    } catch (RuntimeException | StackOverflowError bug) {
      throw new CannotCheck("Cannot read " + name + ", through a fault of Citegate's: " + bug);
    }
  }
}
