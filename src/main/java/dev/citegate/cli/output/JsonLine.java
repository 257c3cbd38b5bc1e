package dev.citegate.cli.output;

import dev.citegate.cli.problem.CheckedFile;
import dev.citegate.cli.problem.Fault;
import dev.citegate.cli.problem.Problem;
import dev.citegate.cli.problem.Words;
import dev.citegate.json.Json;
import dev.citegate.report.Brief;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A file's report as the service would give it, with its name and its problems. */
public final class JsonLine {
  private JsonLine() {}

  /**
   * In ASCII, so that no character of a page can steer a terminal, and with no "##", with which a
   * CI runner's commands begin.
   */
  public static String of(CheckedFile file) {
    ObjectNode line =
        Json.object().put("file", file.name()).setAll((ObjectNode) Brief.of(file.report()));
    ArrayNode problems = line.putArray("problems");
    for (Problem problem : file.problems()) {
      for (Fault fault : problem.faults()) {
        problems
            .addObject()
            .put("line", problem.place().line())
            .put("kind", fault.kind().word())
            .put("outcome", Words.of(fault.outcome()))
            .put("message", Message.of(problem, fault));
      }
    }
    return Json.MAPPER
        .writer()
        .with(JsonWriteFeature.ESCAPE_NON_ASCII)
        .writeValueAsString(line)
        .replace("##", "#\\u0023");
  }
}
