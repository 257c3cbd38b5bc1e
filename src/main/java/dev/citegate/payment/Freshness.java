package dev.citegate.payment;

import dev.citegate.json.Json;
import java.time.Instant;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Whether a stored result can still answer its request. */
enum Freshness {
  FRESH,
  /** It is young enough, but a source was unreachable, and may be back. */
  INCOMPLETE,
  /** It, or one of its sources, is older than the request allows. */
  OLD;

  /** A result says when it was read, or else each of its {@code sources} may. */
  static Freshness of(byte[] result, Instant madeAt, Instant oldestAllowed) {
    JsonNode report = Json.MAPPER.readTree(result);
    JsonNode sources = report.path("sources");
    // No deeper: a source repeats its page's own data, which may have any field.
    Stream<Instant> readAt =
        Stream.concat(Stream.of(report), sources.valueStream())
            // An archive's copy has the time of its capture, and no new run would be younger.
            .filter(part -> !part.path("read_from").asString("").equals("archive"))
            .map(part -> part.path("retrieved_at"))
            .filter(JsonNode::isString)
            .map(time -> Instant.parse(time.asString()));
    if (Stream.concat(Stream.of(madeAt), readAt).anyMatch(oldestAllowed::isAfter)) {
      return OLD;
    }
    return sources
            .valueStream()
            .anyMatch(source -> source.path("link_status").asString("").equals("unreachable"))
        ? INCOMPLETE
        : FRESH;
  }
}
