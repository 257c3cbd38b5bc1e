package dev.citegate.gate;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Arguments;
import dev.citegate.json.Json;
import dev.citegate.work.Deadline;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;

/** Reads a body as JSON, whatever its content type says, within bounds of size and time. */
public final class RequestBody {
  public static final int MAX_BYTES = 1024 * 1024;

  private static final Duration MAX_TIME = Duration.ofSeconds(15);

  private RequestBody() {}

  public static JsonNode json(HttpServletRequest request) {
    byte[] body = bytes(request);
    try {
      return Json.MAPPER.readTree(body);
    } catch (StreamConstraintsException e) {
      throw Arguments.invalid(
          "body",
          "is nested more than " + Json.MAX_DEPTH + " deep, or has an overlong name or number");
    } catch (JacksonException e) {
      TokenStreamLocation at = e.getLocation();
      String where =
          at == null ? "" : " near line " + at.getLineNr() + ", column " + at.getColumnNr();
      // The parser's own words would repeat the body, whose URLs may hold tokens.
      throw Arguments.invalid(
          "body",
          (String.valueOf(e.getOriginalMessage()).startsWith("Duplicate")
                  ? "repeats a field"
                  : "is not valid JSON")
              + where);
    }
  }

  private static byte[] bytes(HttpServletRequest request) {
    if (request.getContentLengthLong() > MAX_BYTES) {
      throw tooLarge();
    }
    Deadline deadline = Deadline.after(MAX_TIME);
    var body = new ByteArrayOutputStream();
    var buffer = new byte[4096];
    try {
      InputStream in = request.getInputStream();
      for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
        body.write(buffer, 0, read);
        if (body.size() > MAX_BYTES) {
          throw tooLarge();
        }
        if (deadline.expired()) {
          throw Arguments.invalid(
              "body", "took more than " + MAX_TIME.toSeconds() + " s to arrive");
        }
      }
    } catch (IOException e) {
      throw Arguments.invalid("body", "did not arrive whole");
    }
    return body.toByteArray();
  }

  private static Failure tooLarge() {
    var issue = new Arguments.Issue("body", "must be at most " + MAX_BYTES / 1024 + " KiB");
    return new Failure(ErrorCode.REQUEST_TOO_LARGE, "body " + issue.message() + ".")
        .withDetails(Map.of("issues", List.of(issue)));
  }
}
