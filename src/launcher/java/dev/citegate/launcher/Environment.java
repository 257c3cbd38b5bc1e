package dev.citegate.launcher;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The settings that a command was started with. */
final class Environment {
  static final String OPERATOR_SECRET = "BACKEND_AUTH_SECRET";

  private Environment() {}

  /** A copy, which the caller may change. A blank value counts as unset. */
  static Map<String, String> read() {
    var settings = new HashMap<String, String>();
    System.getenv()
        .forEach(
            (name, value) -> {
              if (!value.isBlank()) {
                settings.put(name, value.strip());
              }
            });
    return settings;
  }

  static Path dataFolder(Map<String, String> settings) {
    return Path.of(settings.getOrDefault("DATA_DIR", "data")).toAbsolutePath();
  }
}
