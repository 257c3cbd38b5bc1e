package dev.citegate.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import jakarta.servlet.ServletContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the WAR's own files. */
public final class WebFiles {
  private WebFiles() {}

  public static String text(ServletContext webapp, String path) {
    return new String(bytes(webapp, path), UTF_8);
  }

  static byte[] bytes(ServletContext webapp, String path) {
    try (InputStream in = webapp.getResourceAsStream(path)) {
      return requireNonNull(in, path).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
