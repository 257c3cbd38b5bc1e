package dev.citegate.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.citegate.config.Settings;
import dev.citegate.json.Arguments;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One claim, and the distinct URLs to check it against. */
public record EvidenceRequest(
    String question,
    List<String> urls,
    @Nullable Integer maxAgeSeconds,
    @JsonInclude(Include.NON_DEFAULT) boolean brief)
    implements ClaimsRequest {
  public static EvidenceRequest parse(JsonNode body) {
    return Arguments.read(
        body,
        arguments ->
            new EvidenceRequest(
                arguments.text("question", Fields.MAX_CLAIM_LENGTH),
                arguments.texts("urls", Fields.MAX_URL_LENGTH).stream().distinct().toList(),
                arguments.optionalInteger(Fields.MAX_AGE, 0),
                Fields.isBrief(arguments, Fields.FULL)));
  }

  @Override
  public void checkLimits(Settings settings) {
    int most = settings.evidence().maxUrls();
    if (urls.size() > most) {
      throw Arguments.invalid("urls", "must have at most " + most + " different URLs");
    }
    Fields.checkMaxAge(maxAgeSeconds, settings);
  }
}
