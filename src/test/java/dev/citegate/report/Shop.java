package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.citegate.config.Settings;
import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.judge.Pages;
import dev.citegate.ops.Metrics;
import dev.citegate.source.Attachment;
import dev.citegate.source.Source;
import dev.citegate.source.Sources;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.HeapBudget;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * The three jobs over a web held in memory. Every request and report is checked against its schema.
 */
final class Shop implements Sources, AutoCloseable {
  record Read(String url, Duration maxAge) {}

  final List<Read> reads = new CopyOnWriteArrayList<>();
  final CpuPool cpu = new CpuPool(2, 256);
  final Metrics metrics = new Metrics();
  Settings settings = TestSettings.of();
  HeapBudget heap = HeapBudget.ofThisHeap();
  Deadline deadline = Pages.ampleTime();

  private final Map<String, Function<Deadline, Source>> web = new HashMap<>();
  private final Judge judge;

  Shop(Judge judge) {
    this.judge = judge;
  }

  String page(String url, String body) {
    return page(url, Pages.article("Trade news", body));
  }

  String page(String url, Document document) {
    web.put(
        url,
        limit -> new Source.WebPage(answer(url, 200), document, false, List.of(), Attachment.NONE));
    return url;
  }

  String failing(String url, ErrorCode code, Integer status) {
    web.put(
        url,
        limit ->
            new Source.Unreadable(
                new Failure(
                    code,
                    status == null
                        ? "It failed."
                        : "The site answered with HTTP status " + status + "."),
                status == null ? null : answer(url, status)));
    return url;
  }

  String hanging(String url) {
    web.put(
        url,
        limit -> {
          while (!limit.expired()) {
            LockSupport.parkNanos(limit.remaining().toNanos());
          }
          return new Source.Unreadable(new Failure(ErrorCode.TIMEOUT, "Too slow."), null);
        });
    return url;
  }

  String failing(String url, Failure failure) {
    web.put(url, limit -> new Source.Unreadable(failure, null));
    return url;
  }

  JsonNode evidence(String question, String... urls) {
    return evidence(Map.of("question", question, "urls", urls));
  }

  JsonNode evidence(Map<String, ?> body) {
    var request = EvidenceRequest.parse(valid("evidence.input", body));
    return reply("evidence", request, new Evidence(checker()).report(request, "req_1", deadline));
  }

  JsonNode citations(List<Map<String, String>> citations) {
    return citations(Map.of("citations", citations));
  }

  JsonNode citations(Map<String, ?> body) {
    var request = CitationsRequest.parse(valid("citations.input", body));
    return reply("citations", request, new Citations(checker()).check(request, "req_1", deadline));
  }

  JsonNode answer(String answer, Object... sources) {
    return answer(Map.of("answer", answer, "sources", sources));
  }

  JsonNode answer(Map<String, ?> body) {
    var request = AnswerRequest.parse(valid("answers.input", body));
    return reply(
        "answers",
        request,
        new Answers(checker()).check(request, request.toCheck(), "req_1", deadline));
  }

  Checker checker() {
    return new Checker(() -> settings, this, judge, cpu, metrics, heap, Findings.FRESH);
  }

  @Override
  public Source read(String url, Duration maxAge, Deadline limit) {
    reads.add(new Read(url, maxAge));
    return web.get(url.replaceFirst("#.*", "")).apply(limit);
  }

  @Override
  public void close() {
    cpu.close();
  }

  private static Source.Answer answer(String url, int status) {
    return new Source.Answer(
        url, List.of(), status, "text/html", Instant.parse("2026-01-01T00:00:00Z"));
  }

  private static JsonNode reply(String product, ClaimsRequest request, Object report) {
    return valid(product + ".output", request.brief() ? Brief.of(report) : report);
  }

  private static JsonNode valid(String schemaName, Object value) {
    JsonNode json = Json.MAPPER.readTree(Json.MAPPER.writeValueAsString(value));
    JsonNode definition =
        Json.MAPPER.readTree(Shop.class.getResourceAsStream("/schemas/" + schemaName + ".json"));
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(definition);
    assertThat(schema.validate(json)).isEmpty();
    assertDescribed(json, definition);
    return json;
  }

  private static void assertDescribed(JsonNode json, JsonNode schema) {
    if (json.isObject() && schema.has("properties")) {
      assertThat(json.propertyNames()).isSubsetOf(schema.get("properties").propertyNames());
      json.forEachEntry(
          (name, value) -> assertDescribed(value, schema.get("properties").get(name)));
    } else if (json.isArray()) {
      json.forEach(item -> assertDescribed(item, schema.path("items")));
    }
  }
}
