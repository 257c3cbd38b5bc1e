package dev.citegate.ops;

import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns our log records, and our libraries', into one redacted line of JSON each, and hands that to
 * the server's own log, where its console can show it.
 */
public final class JsonLog extends Handler implements AutoCloseable {
  private static final String OURS = "dev.citegate";
  private static final int MAX_FIELD_CHARS = 8000;
  private static final Formatter MESSAGES = new SimpleFormatter();

  /**
   * Whatever our own level is: below these they log wire traffic, or every quirk of a caller's
   * page.
   */
  private static final Map<String, Level> LIBRARIES =
      Map.ofEntries(
          Map.entry("org.apache.hc", Level.WARNING),
          Map.entry("org.flywaydb", Level.WARNING),
          Map.entry("com.zaxxer.hikari", Level.WARNING),
          Map.entry("org.postgresql", Level.WARNING),
          Map.entry("ai.onnxruntime", Level.WARNING),
          Map.entry("io.modelcontextprotocol", Level.SEVERE),
          Map.entry("org.apache.lucene", Level.SEVERE),
          Map.entry("org.glassfish.jersey", Level.SEVERE),
          Map.entry("org.apache.pdfbox", Level.OFF),
          Map.entry("org.apache.fontbox", Level.OFF),
          Map.entry("crawlercommons", Level.OFF));

  // Held because the JDK forgets a logger's configuration once nothing refers to it.
  private final List<Logger> captured = new ArrayList<>();
  private final Logger ours = Logger.getLogger(OURS);
  private volatile Redactor redactor = new Redactor();

  private JsonLog() {}

  public static JsonLog install() {
    var log = new JsonLog();
    log.capture(OURS, Level.INFO);
    LIBRARIES.forEach(log::capture);
    return log;
  }

  public void hideSecretsOf(Settings settings) {
    redactor = new Redactor(settings);
  }

  /** For our own loggers. The libraries' levels are fixed. */
  public void showFrom(Level level) {
    ours.setLevel(level);
  }

  /** The first line of a fault's root cause, fit to show outside the log. */
  public String summarize(Throwable fault) {
    Throwable cause = fault.getCause();
    return cause != null
        ? summarize(cause)
        : clean(String.valueOf(fault.getMessage()).strip().lines().findFirst().orElse(""));
  }

  /** A record's parameter that is a map becomes fields of the line. */
  @Override
  public void publish(LogRecord record) {
    // The message leads, since the console's log viewer shows only the start of a line.
    ObjectNode line =
        Json.object()
            .put("message", clean(String.valueOf(MESSAGES.formatMessage(record))))
            .put("time", record.getInstant().toString())
            .put("level", name(record.getLevel()))
            .put("logger", record.getLoggerName())
            .put("request_id", RequestId.current());
    if (record.getParameters() != null
        && record.getParameters().length == 1
        && record.getParameters()[0] instanceof Map<?, ?> fields) {
      fields.forEach(
          (name, value) ->
              line.putPOJO(
                  name.toString(), value instanceof Number ? value : clean(String.valueOf(value))));
    }
    if (record.getThrown() != null) {
      var trace = new StringWriter();
      record.getThrown().printStackTrace(new PrintWriter(trace));
      line.put("error", clean(trace.toString()));
    }
    // The server's handlers drop anything below INFO.
    var finished =
        new LogRecord(
            record.getLevel().intValue() < Level.INFO.intValue() ? Level.INFO : record.getLevel(),
            Json.MAPPER.writeValueAsString(line));
    finished.setLoggerName(OURS);
    for (Handler handler : Logger.getLogger("").getHandlers()) {
      handler.publish(finished);
    }
  }

  @Override
  public void flush() {}

  /** Loggers outlive the application, and would keep its classes alive through this handler. */
  @Override
  public void close() {
    for (Logger logger : captured) {
      logger.removeHandler(this);
      logger.setUseParentHandlers(logger.getHandlers().length == 0);
    }
  }

  private void capture(String name, Level level) {
    Logger logger = Logger.getLogger(name);
    logger.setLevel(level);
    logger.setUseParentHandlers(false);
    logger.addHandler(this);
    captured.add(logger);
  }

  private String clean(String text) {
    String cleaned = redactor.clean(text);
    return cleaned.length() > MAX_FIELD_CHARS ? cleaned.substring(0, MAX_FIELD_CHARS) : cleaned;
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
}
