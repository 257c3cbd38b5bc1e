package dev.citegate.cli.output;

import dev.citegate.cli.problem.Fault;
import dev.citegate.cli.problem.Kind;
import dev.citegate.cli.problem.Outcome;
import dev.citegate.cli.problem.Place;
import dev.citegate.cli.problem.Problem;
import dev.citegate.cli.problem.Run;
import dev.citegate.config.Version;
import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import java.nio.file.Path;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A run in SARIF 2.1.0. What is accepted is left out, since not every viewer would hide it. */
public final class Sarif {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private Sarif() {}

  public static String of(Run run) {
    ObjectNode log = Json.object().put("$schema", SCHEMA).put("version", "2.1.0");
    ObjectNode only = log.putArray("runs").addObject();
    describeTool(only.putObject("tool").putObject("driver"));
    ArrayNode notifications =
        only.putArray("invocations")
            .addObject()
            .put("executionSuccessful", run.exitStatus() < 2)
            .putArray("toolExecutionNotifications");
    run.errors()
        .forEach(error -> say(notifications.addObject().put("level", "error"), "message", error));
    ArrayNode results = only.put("columnKind", "unicodeCodePoints").putArray("results");
    for (Problem problem : run.problems()) {
      problem.faults().stream()
          .filter(fault -> fault.outcome() != Outcome.ACCEPTED)
          .forEach(fault -> describe(problem, fault, results.addObject()));
    }
    return log.toPrettyString() + "\n";
  }

  private static void describeTool(ObjectNode driver) {
    ArrayNode rules =
        driver.put("name", "Citegate").put("version", Version.CURRENT).putArray("rules");
    for (Kind kind : Kind.values()) {
      ObjectNode rule = rules.addObject().put("id", kind.word());
      say(rule, "shortDescription", kind.meaning());
      say(rule, "fullDescription", kind.meaning());
      say(rule, "help", "Correct the draft, or let this pass with ./run check --accept.");
    }
  }

  private static void describe(Problem problem, Fault fault, ObjectNode result) {
    result
        .put("ruleId", fault.kind().word())
        .put("level", fault.outcome() == Outcome.FAILING ? "error" : "warning");
    say(result, "message", Message.of(problem, fault));
    ObjectNode location = result.putArray("locations").addObject().putObject("physicalLocation");
    String file = problem.file();
    location
        .putObject("artifactLocation")
        .put("uri", file.startsWith("/") ? Path.of(file).toUri().toString() : Links.encoded(file));
    Place place = problem.place();
    location
        .putObject("region")
        .put("startLine", place.line())
        .put("startColumn", place.column())
        .put("endLine", place.endLine())
        .put("endColumn", place.endColumn());
    result
        .putObject("partialFingerprints")
        .put("citegate/v1", Sha256.hex(Json.MAPPER.writeValueAsBytes(fault.identity())));
  }

  /** Even in plain text, SARIF takes "[words](address)" for a link and "{0}" for an argument. */
  private static void say(ObjectNode parent, String field, String text) {
    parent
        .putObject(field)
        .put("text", text.replace("](", "] (").replace("{", "{{").replace("}", "}}"));
  }
}
