package dev.citegate.payment.x402;

import dev.citegate.json.Json;
import tools.jackson.databind.JsonNode;

/** The x402 extensions that every offer has. */
final class Extensions {
  static final String IDENTIFIER_PATTERN = "^[a-zA-Z0-9_-]{16,128}$";

  static final JsonNode PAYMENT_IDENTIFIER =
      Json.MAPPER.readTree(
          """
      {"info": {"required": false},
       "schema": {"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object", "required": ["required"],
                  "properties": {"required": {"type": "boolean"}, "id": {"type": "string", "pattern": "%s"}}}}
      """
              .formatted(IDENTIFIER_PATTERN));

  private Extensions() {}
}
