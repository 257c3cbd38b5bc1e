package dev.citegate.api;

import dev.citegate.gate.WireReply;
import dev.citegate.json.Json;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;

/** JAX-RS responses, written by our own JSON mapper rather than the server's. */
final class Responses {
  private Responses() {}

  static Response json(int status, Object value) {
    return bytes(status, Json.MAPPER.writeValueAsBytes(value)).build();
  }

  static Response of(WireReply reply) {
    Response.ResponseBuilder response =
        bytes(reply.status(), Json.MAPPER.writeValueAsBytes(reply.body()));
    reply.headers().forEach(response::header);
    return response.build();
  }

  static Response.ResponseBuilder bytes(int status, byte[] json) {
    return Response.status(status)
        .type(WireReply.JSON)
        .header(HttpHeaders.CONTENT_LENGTH, json.length)
        .entity(json);
  }
}
