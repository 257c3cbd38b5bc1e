package dev.citegate.cli.check;

import dev.citegate.draft.Draft;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;

/** A file that is to be checked. */
record DraftFile(String name, String text, Draft draft) {
  private static final int MAX_MEBIBYTES = 50;
  private static final Duration READING_TIME = Duration.ofMinutes(5);

  static DraftFile read(String argument, InputStream standardInput) throws CannotCheck {
    boolean piped = argument.equals("-");
    String name = piped ? "standard input" : argument;
    String fault;
    try (InputStream in = piped ? standardInput : Files.newInputStream(Path.of(argument))) {
      byte[] bytes = in.readNBytes((MAX_MEBIBYTES << 20) + 1);
      if (bytes.length > MAX_MEBIBYTES << 20) {
        fault = "it is larger than " + MAX_MEBIBYTES + " MiB";
      } else {
        Draft draft = Draft.read(bytes, name, Deadline.after(READING_TIME));
        return new DraftFile(name, draft.text(), draft);
      }
    } catch (NoSuchFileException | InvalidPathException e) {
      fault = "there is no such file";
    } catch (AccessDeniedException e) {
      fault = "permission is denied";
    } catch (Failure e) {
      throw new CannotCheck("Cannot read " + name + ". " + e.getMessage());
    } catch (IOException e) {
      fault = String.valueOf(e.getMessage());
    }
    throw new CannotCheck("Cannot read " + name + ": " + fault + ".");
  }
}
