package dev.citegate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes each record as one JSON line on standard output. The WAR's records arrive finished;
 * Payara's and the launcher's are given the same fields. Named in micro-logging.properties.
 */
public final class StdoutHandler extends Handler {
  private static final PrintStream OUT =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
  private static final Formatter MESSAGES = new SimpleFormatter();
  private static final Pattern QUERY = Pattern.compile("\\?[^\\s\"']+");
  private static final Pattern WRAPPERS = Pattern.compile("(?s).*(?:Exception|Error): ");

  /** What Payara says of every healthy boot. */
  private static final Pattern ROUTINE =
      Pattern.compile(
          String.join(
              "|",
              "Unprocessed event :",
              "Payara Micro Runtime directory is located",
              "Context path from ServletContext",
              "The web application .unknown. registered the JDBC driver"));

  /** Payara tells why a deployment failed only to its log. */
  private static final AtomicReference<@Nullable String> FIRST_FAULT = new AtomicReference<>();

  static void forgetFaults() {
    FIRST_FAULT.set(null);
  }

  static String firstFault() {
    String fault = FIRST_FAULT.get();
    return fault == null ? "see the log above." : fault;
  }

  static String rootCause(Throwable fault) {
    Throwable cause = fault.getCause();
    return cause == null ? withoutQueries(fault.toString()) : rootCause(cause);
  }

  @Override
  public void publish(LogRecord record) {
    if ("dev.citegate".equals(record.getLoggerName())) {
      OUT.println(record.getMessage());
      return;
    }
    String message = withoutQueries(String.valueOf(MESSAGES.formatMessage(record)));
    boolean ours = String.valueOf(record.getLoggerName()).startsWith("dev.citegate.");
    boolean minor = record.getLevel().intValue() < Level.WARNING.intValue();
    if (!ours && (minor || ROUTINE.matcher(message).lookingAt())) {
      return;
    }
    var line = new StringBuilder("{");
    field(line, "time", record.getInstant().truncatedTo(ChronoUnit.MILLIS).toString());
    field(line, "level", name(record.getLevel()));
    field(line, "logger", String.valueOf(record.getLoggerName()));
    field(line, "message", message);
    if (record.getThrown() != null) {
      String cause = rootCause(record.getThrown());
      field(line, "error", cause);
      if (record.getLevel().equals(Level.SEVERE)) {
        FIRST_FAULT.compareAndSet(null, WRAPPERS.matcher(cause).replaceFirst(""));
      }
    }
    OUT.println(line.append('}'));
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  private static String withoutQueries(String text) {
    return QUERY.matcher(text).replaceAll("?…");
  }

  private static String name(Level level) {
    if (level.intValue() >= Level.SEVERE.intValue()) {
      return "error";
    }
    if (level.intValue() >= Level.WARNING.intValue()) {
      return "warn";
    }
    return level.intValue() >= Level.INFO.intValue() ? "info" : "debug";
  }

  // No JSON library: one on this class path would compete with the WAR's.
  private static void field(StringBuilder line, String name, String value) {
    line.append(line.length() > 1 ? ",\"" : "\"").append(name).append("\":\"");
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == '"' || c == '\\') {
        line.append('\\').append(c);
      } else if (Character.isISOControl(c)) {
        line.append("\\u%04x".formatted((int) c));
      } else {
        line.append(c);
      }
    }
    line.append('"');
  }
}
