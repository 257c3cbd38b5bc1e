package dev.citegate.gate;

import dev.citegate.json.Arguments;
import dev.citegate.json.Json;
import jakarta.servlet.http.HttpServletRequest;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;

/** Reads a body as JSON, whatever its content type says. */
public final class RequestBody {
  public static final int MAX_BYTES = 1024 * 1024;

  /** About what a token takes in a tree. A body of empty objects grows thirtyfold as it is read. */
  private static final int BYTES_PER_TOKEN = 32;

  private RequestBody() {}

  public static JsonNode json(HttpServletRequest request) {
    Upload upload = Exchange.of(request).upload();
    byte[] body = upload.bytes();
    try {
      upload.charge(countTokens(body) * BYTES_PER_TOKEN);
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

  private static long countTokens(byte[] body) {
    long tokens = 0;
    try (JsonParser parser = Json.MAPPER.createParser(body)) {
      while (parser.nextToken() != null) {
        tokens++;
      }
    }
    return tokens;
  }
}
