package dev.citegate.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.citegate.document.Reference;
import dev.citegate.draft.CitedSpan;
import dev.citegate.draft.Draft;
import dev.citegate.draft.cite.ListedSource;
import dev.citegate.error.Failure;
import dev.citegate.json.Arguments;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A whole answer, with any sources and citations that it does not hold itself. */
public record AnswerRequest(
    String answer,
    List<ListedSource> sources,
    @Nullable Integer maxAgeSeconds,
    boolean brief,
    @JsonInclude(Include.NON_EMPTY) List<CitedSpan> spans,
    @JsonInclude(Include.NON_NULL) @Nullable Integer page)
    implements ClaimsRequest {
  private static final int MAX_LENGTH = 300_000;
  private static final int MAX_SOURCES = 500;
  private static final int MAX_SPANS = 1000;
  private static final int MAX_ID_LENGTH = 100;
  private static final int MAX_TITLE_LENGTH = 500;

  public static AnswerRequest parse(JsonNode body) {
    return Arguments.read(body, AnswerRequest::read);
  }

  /** Fails with {@code INVALID_REQUEST} if it has no source, or does not say which of its pages. */
  public AnswerPage toCheck() {
    Draft draft = Draft.of(answer, sources, spans);
    if (draft.sources().isEmpty()) {
      throw Arguments.invalid(
          "answer",
          draft.cited().isEmpty()
              ? "cites nothing: no sentence has a link, or a mark such as [1]"
              : "cites nothing: no source is given for "
                  + draft.cited().getFirst().marksWithoutSource().getFirst());
    }
    int listed = AnswerPage.onlyListed(draft).size();
    if (listed > MAX_SOURCES) {
      throw Arguments.invalid(
          "answer",
          "has %d links that no sentence cites, and the limit is %d"
              .formatted(listed, MAX_SOURCES));
    }
    AnswerPage asked = AnswerPage.of(draft, page == null ? 1 : page);
    if (page == null && asked.pages() > 1) {
      throw withPages(
          asked,
          ("is required, since the answer has %d pages of up to %d cited sentences and %d cited"
                  + " sources. Send the same request with \"page\": 1, and so on up to %1$d; each"
                  + " page is paid for apart")
              .formatted(
                  asked.pages(), AnswerPage.MAX_CITED_SENTENCES, AnswerPage.MAX_CITED_SOURCES));
    } else if (page != null && page > asked.pages()) {
      throw withPages(asked, "must be at most " + asked.pages() + ", the answer's last page");
    }
    return asked;
  }

  private static Failure withPages(AnswerPage asked, String message) {
    Failure failure = Arguments.invalid("page", message);
    var details = new HashMap<>(failure.details());
    details.put("pages", asked.pages());
    return failure.withDetails(details);
  }

  private static AnswerRequest read(Arguments arguments) {
    Set<String> ids = new HashSet<>();
    String answer = arguments.exactText("answer", MAX_LENGTH);
    int length = answer.codePointCount(0, answer.length());
    List<ListedSource> sources =
        arguments.optionalObjects("sources", "url", MAX_SOURCES, each -> source(each, ids));
    return new AnswerRequest(
        answer,
        sources,
        arguments.optionalInteger(Fields.MAX_AGE, 0),
        Fields.isBrief(arguments, Fields.BRIEF),
        arguments.optionalObjects(
            "spans", "start", MAX_SPANS, each -> span(each, length, sources.size())),
        arguments.optionalInteger("page", 1));
  }

  private static ListedSource source(Arguments arguments, Set<String> ids) {
    // Model APIs give a source further fields, such as its date and a snippet.
    arguments.allowOtherFields();
    String url = Fields.url(arguments);
    String text = Fields.text(arguments, url);
    String id = arguments.optionalLabel("id", MAX_ID_LENGTH);
    if (id != null && !ids.add(ListedSource.key(id))) {
      arguments.reject("id", "is that of an earlier source");
    }
    return new ListedSource(
        id, new Reference(url, text, arguments.optionalText("title", MAX_TITLE_LENGTH)));
  }

  private static CitedSpan span(Arguments arguments, int length, int sources) {
    int start = arguments.integer("start", 0);
    int end = arguments.integer("end", 1);
    if (end <= start || end > length) {
      arguments.reject(
          "end", "must be past start, and at most the answer's %d code points".formatted(length));
    }
    return new CitedSpan(start, end, arguments.indexes("source_indexes", sources));
  }
}
