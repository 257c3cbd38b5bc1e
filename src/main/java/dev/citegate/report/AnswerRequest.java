package dev.citegate.report;

import dev.citegate.document.Reference;
import dev.citegate.draft.Draft;
import dev.citegate.draft.ListedSource;
import dev.citegate.json.Arguments;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A whole answer, with any sources that it does not list itself. */
public record AnswerRequest(
    String answer, List<ListedSource> sources, @Nullable Integer maxAgeSeconds, boolean brief)
    implements ClaimsRequest {
  private static final int MAX_LENGTH = 100_000;
  private static final int MAX_CITED_SENTENCES = 40;
  private static final int MAX_SOURCES = 20;
  private static final int MAX_ID_LENGTH = 100;
  private static final int MAX_TITLE_LENGTH = 500;

  public static AnswerRequest parse(JsonNode body) {
    Set<String> ids = new HashSet<>();
    return Arguments.read(
        body,
        arguments ->
            new AnswerRequest(
                arguments.exactText("answer", MAX_LENGTH),
                arguments.optionalObjects("sources", "url", MAX_SOURCES, each -> source(each, ids)),
                arguments.optionalInteger(Fields.MAX_AGE, 0),
                Fields.isBrief(arguments, Fields.BRIEF)));
  }

  /** Fails with {@code INVALID_REQUEST} if it cites nothing, or more than one request may. */
  public Draft draft() {
    Draft draft = Draft.of(answer, sources);
    if (draft.cited().stream().allMatch(sentence -> sentence.sourceIndexes().isEmpty())) {
      throw Arguments.invalid(
          "answer",
          draft.cited().isEmpty()
              ? "cites nothing: no sentence has a link, or a mark such as [1]"
              : "cites nothing: no source is given for "
                  + draft.cited().getFirst().marksWithoutSource().getFirst());
    }
    checkAtMost(MAX_CITED_SENTENCES, draft.cited().size(), "cited sentences");
    checkAtMost(MAX_SOURCES, draft.sources().size(), "sources");
    return draft;
  }

  private static void checkAtMost(int most, int count, String what) {
    if (count > most) {
      throw Arguments.invalid(
          "answer",
          "has %d %s, and the limit is %d; send it in parts".formatted(count, what, most));
    }
  }

  private static ListedSource source(Arguments arguments, Set<String> ids) {
    String url = Fields.url(arguments);
    String text = Fields.text(arguments, url);
    String id = arguments.optionalLabel("id", MAX_ID_LENGTH);
    if (id != null && !ids.add(ListedSource.key(id))) {
      arguments.reject("id", "is that of an earlier source");
    }
    return new ListedSource(
        id, new Reference(url, text, arguments.optionalText("title", MAX_TITLE_LENGTH)));
  }
}
