package dev.citegate.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A command's surroundings. Results go to standard output, and all else to standard error. */
public final class Shell {
  /** A draft's or a page's text must not steer the terminal, or reorder what it shows. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\s\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]+");

  /** A CI runner obeys a line of the log that opens with "::", or has "##[" or "##vso[" in it. */
  private static final Pattern INSIDE_A_RUNNERS_COMMAND =
      Pattern.compile("(?<=^[\\p{Z}]{0,99}:)(?=:)|(?<=##)(?=(?:vso)?\\[)");

  private static final String ERASE_LINE = "\r\u001B[K";

  private final Path folder;
  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final Function<String, @Nullable String> environment;
  private final String terminals;
  private boolean showsStatus;

  /** {@code terminals} has "1" if the output is a terminal, and "2" if the errors' is. */
  public Shell(
      Path folder,
      InputStream in,
      OutputStream out,
      OutputStream err,
      Function<String, @Nullable String> environment,
      String terminals) {
    this.folder = folder;
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.environment = environment;
    this.terminals = "dumb".equals(environment.apply("TERM")) ? "" : terminals;
  }

  /** Java cannot ask of one stream whether it is a terminal, so the script that starts it does. */
  public static Shell ofThisProcess() {
    return new Shell(
        Path.of("").toAbsolutePath(),
        System.in,
        new FileOutputStream(FileDescriptor.out),
        System.err,
        System::getenv,
        System.getProperty("citegate.terminals", ""));
  }

  /** On one line, and harmless. */
  public static String printable(String text) {
    return INSIDE_A_RUNNERS_COMMAND
        .matcher(UNPRINTABLE.matcher(text).replaceAll(" "))
        .replaceAll(" ");
  }

  public Path folder() {
    return folder;
  }

  public Path path(String name) {
    try {
      return folder.resolve(name);
    } catch (InvalidPathException e) {
      throw new CannotCheck(name + " cannot be a file's name here; check LANG.");
    }
  }

  /** As a person would type it: from the working folder, if it is in there. */
  public String nameOf(Path path) {
    Path plain = path.normalize();
    return (plain.startsWith(folder) ? folder.relativize(plain) : path).toString();
  }

  public InputStream in() {
    return in;
  }

  public @Nullable String variable(String name) {
    return environment.apply(name);
  }

  public boolean hasColours() {
    return terminals.contains("1") && Objects.toString(variable("NO_COLOR"), "").isEmpty();
  }

  public boolean hasStatusLine() {
    return terminals.contains("2");
  }

  /** Fails if the output is full or closed, since a result that is lost must not pass. */
  public synchronized void print(String lines) {
    clearStatus();
    try {
      out.write((lines + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      throw new CannotCheck("write to standard output", e);
    }
  }

  public synchronized void tell(String news) {
    clearStatus();
    err.println(printable(news));
  }

  public void complain(String fault) {
    tell("citegate: " + fault);
  }

  /** Stays on the terminal's last line until something else is written. */
  public synchronized void showStatus(String status) {
    err.print(ERASE_LINE + printable(status));
    err.flush();
    showsStatus = true;
  }

  public synchronized void clearStatus() {
    if (showsStatus) {
      err.print(ERASE_LINE);
      err.flush();
      showsStatus = false;
    }
  }
}
