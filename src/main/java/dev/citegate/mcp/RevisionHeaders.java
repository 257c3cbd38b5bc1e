package dev.citegate.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.modern.McpHttp.Headers;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.modelcontextprotocol.modern.McpSchema.UnsupportedProtocolVersionData;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * From 2026-07-28 a request repeats parts of its body in headers, for proxies. The two must agree.
 */
final class RevisionHeaders {
  private RevisionHeaders() {}

  /** Null if the request may go on. */
  static Protocol.@Nullable Answer refusal(HttpServletRequest http, Message.Request request) {
    String revision = http.getHeader(Headers.MCP_PROTOCOL_VERSION);
    if (request.isHandshake()) {
      return null;
    }
    if (revision != null && !Protocol.REVISIONS.contains(revision)) {
      return Protocol.Answer.refusal(
          request.id(),
          ErrorCodes.UNSUPPORTED_PROTOCOL_VERSION,
          "This revision is not served.",
          new UnsupportedProtocolVersionData(Protocol.REVISIONS, revision));
    }
    if (!Protocol.isModern(request) && !ModernServer.REVISION.equals(revision)) {
      return null;
    }
    String named = request.revision();
    if (named == null) {
      return Protocol.Answer.refusal(
          request.id(),
          ErrorCodes.INVALID_PARAMS,
          "params._meta must have " + MetaKeys.PROTOCOL_VERSION + ".",
          null);
    }
    var expected = new LinkedHashMap<String, String>();
    expected.put(Headers.MCP_PROTOCOL_VERSION, named);
    expected.put(Headers.MCP_METHOD, request.method());
    if (request.isToolCall() && request.params().path("name").isString()) {
      expected.put(Headers.MCP_NAME, request.params().path("name").asString());
    }
    for (var header : expected.entrySet()) {
      List<String> given = Collections.list(http.getHeaders(header.getKey()));
      boolean mayBeEncoded = header.getKey().equals(Headers.MCP_NAME);
      if (!given.equals(List.of(header.getValue()))
          && !(mayBeEncoded && given.equals(List.of(encoded(header.getValue()))))) {
        return Protocol.Answer.refusal(
            request.id(),
            ErrorCodes.HEADER_MISMATCH,
            "Send the " + header.getKey() + " header once, with the value that the body has.",
            null);
      }
    }
    return null;
  }

  private static String encoded(String value) {
    return Headers.BASE64_VALUE_PREFIX
        + Base64.getEncoder().encodeToString(value.getBytes(UTF_8))
        + Headers.BASE64_VALUE_SUFFIX;
  }
}
