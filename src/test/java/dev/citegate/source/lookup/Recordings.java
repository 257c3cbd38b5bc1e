package dev.citegate.source.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Reads the real replies in a VCR cassette. */
public final class Recordings {
  /** Its body is decoded, and its headers no longer say how it was sent. */
  public record Exchange(String url, int status, List<String> headers, String body) {}

  private Recordings() {}

  public static List<Exchange> in(Path cassette) throws IOException {
    var exchanges = new ArrayList<Exchange>();
    Object tape =
        new Load(LoadSettings.builder().build()).loadFromString(Files.readString(cassette));
    for (Object each : (List<?>) at(tape, "interactions")) {
      var headers = new ArrayList<String>();
      ((Map<?, ?>) at(each, "response", "headers"))
          .forEach(
              (name, values) -> {
                if (!name.toString()
                    .matches("(?i)content-(length|encoding)|transfer-encoding|link")) {
                  headers.add(name + ": " + ((List<?>) values).getFirst());
                }
              });
      exchanges.add(
          new Exchange(
              (String) at(each, "request", "uri"),
              (Integer) at(each, "response", "status", "code"),
              headers,
              text(at(each, "response", "body", "string"))));
    }
    return exchanges;
  }

  private static String text(Object body) throws IOException {
    if (!(body instanceof byte[] bytes)) {
      return (String) body;
    }
    boolean gzip = bytes.length > 1 && bytes[0] == 0x1f;
    return new String(
        gzip ? new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes() : bytes, UTF_8);
  }

  private static Object at(Object node, String... path) {
    Object found = node;
    for (String key : path) {
      found = ((Map<?, ?>) found).get(key);
    }
    return found;
  }
}
