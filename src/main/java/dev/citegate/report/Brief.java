package dev.citegate.report;

import dev.citegate.json.Json;
import dev.citegate.report.verdict.Quotation;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;

/** Shortens a report to what an agent acts on, so that it fits in the agent's context. */
public final class Brief {
  private static final List<String> KEPT_OF_A_SOURCE =
      List.of(
          "id",
          "url",
          "requested_url",
          "title",
          "published_at",
          "retrieved_at",
          "link_status",
          "reference",
          "read_from",
          "read_url",
          "checked_on_page",
          "stance",
          "evidence",
          "warnings");

  /** The caller has these already, in the same order. */
  private static final List<String> ECHOES = List.of("claim", "url", "quote");

  /** Past this, in characters of JSON, sentences that cite nothing are only counted. */
  private static final int ROOM_FOR_UNCITED = 4000;

  private static final JsonMapper WITH_BRIEF_CONTEXTS =
      Json.MAPPER
          .rebuild()
          .addModule(new SimpleModule().addSerializer(Quotation.Context.class, new BriefContext()))
          .build();

  private static final class BriefContext extends ValueSerializer<Quotation.Context> {
    @Override
    public void serialize(
        Quotation.Context context, JsonGenerator json, SerializationContext unused) {
      json.writeString(context.brief());
    }
  }

  private Brief() {}

  public static JsonNode of(Object report) {
    ObjectNode brief = WITH_BRIEF_CONTEXTS.valueToTree(report);
    brief.path("sources").forEach(source -> shortenSource((ObjectNode) source));
    brief
        .path("citations")
        .forEach(citation -> shortenVerdict(((ObjectNode) citation).remove(ECHOES)));
    brief.path("sentences").forEach(sentence -> shortenVerdict((ObjectNode) sentence));
    // Where the local judge gave every verdict, the report's method says as much.
    List<JsonNode> verdicts = brief.findParents("judge");
    if (verdicts.stream().noneMatch(verdict -> is(verdict, "judge", "chat"))) {
      verdicts.forEach(verdict -> ((ObjectNode) verdict).remove("judge"));
    }
    brief.forEach(Brief::dropWhatIsEmpty);
    dropUncitedPastTheirRoom(brief);
    return brief;
  }

  private static void dropUncitedPastTheirRoom(ObjectNode report) {
    Predicate<JsonNode> citesNothing =
        sentence ->
            is(sentence, "status", "uncited")
                && !sentence.has("source_indexes")
                && !sentence.has("marks_without_source");
    List<JsonNode> all = report.path("sentences").valueStream().toList();
    List<JsonNode> uncited = all.stream().filter(citesNothing).toList();
    if (uncited.stream().mapToInt(each -> each.toString().length()).sum() > ROOM_FOR_UNCITED) {
      report
          .withArray("sentences")
          .removeAll()
          .addAll(all.stream().filter(citesNothing.negate()).toList());
      report
          .withArray("limitations")
          .add(
              "%d sentences that cite nothing are not listed in a brief reply."
                  .formatted(uncited.size()));
    }
  }

  private static void shortenSource(ObjectNode source) {
    source.retain(KEPT_OF_A_SOURCE);
    // retrieved_at says as much.
    source.withArray("warnings").removeIf(warning -> is(warning, "code", "SERVED_FROM_CACHE"));
  }

  private static void shortenVerdict(ObjectNode verdict) {
    boolean supported = is(verdict, "status", "supported");
    if (supported || verdict.path("parts").size() == 1) {
      verdict.remove("parts");
    }
    if (supported || is(verdict, "status", "uncited")) {
      verdict.remove("basis");
    }
    if (is(verdict, "quote_match", "exact")) {
      verdict.remove("nearest_passage");
    }
  }

  private static void dropWhatIsEmpty(JsonNode node) {
    node.forEach(Brief::dropWhatIsEmpty);
    if (node instanceof ObjectNode object) {
      object.removeIf(value -> value.isNull() || (value.isArray() && value.isEmpty()));
    }
  }

  private static boolean is(JsonNode node, String field, String value) {
    return node.path(field).asString("").equals(value);
  }
}
