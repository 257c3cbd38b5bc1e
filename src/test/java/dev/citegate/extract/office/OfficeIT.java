package dev.citegate.extract.office;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.extract.OfficeFiles;
import dev.citegate.json.Json;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Surroundings;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The office library works inside the server, which brings XML parsers of its own. */
@OnPayara
class OfficeIT {
  private final Surroundings world = Surroundings.shared();

  @Test
  void anOfficeFileIsQuotedAndABrokenOneFailsAlone() {
    byte[] file = OfficeFiles.docx("<p><r><t>" + Sandbox.CLAIM + "</t></r></p>", Map.of());
    byte[] half = Arrays.copyOf(file, file.length / 2);
    String whole = "/" + UUID.randomUUID() + ".docx";
    String broken = "/" + UUID.randomUUID() + ".docx";
    ObjectNode request = Json.object().put("question", Sandbox.CLAIM);
    request.withArray("urls").add(world.site().url() + whole).add(world.site().url() + broken);

    try (Repair first = world.site().inject(call -> call.reply(200, file), whole);
        Repair second = world.site().inject(call -> call.reply(200, half), broken)) {
      JsonNode sources =
          Server.shared()
              .asOperator("POST", "/internal/v1/evidence", request.toString())
              .json()
              .path("sources");

      assertThat(sources.at("/0/evidence/0/excerpt").asString()).isEqualTo(Sandbox.CLAIM);
      assertThat(sources.at("/1/warnings").toString()).contains("EXTRACTION_FAILURE");
    }
  }
}
