package dev.citegate.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.citegate.document.Document;
import dev.citegate.document.Metadata;
import dev.citegate.error.Warning;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.source.Consultation;
import dev.citegate.source.ReferenceCheck;
import dev.citegate.source.Source;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One source in a report. A citations report leaves the stance and evidence to each citation. */
public record SourceReport(
    @Nullable String requestedUrl,
    LinkStatus linkStatus,
    @JsonInclude(Include.NON_NULL) @Nullable ReferenceCheck reference,
    @JsonInclude(Include.NON_NULL) Consultation.@Nullable Origin readFrom,
    @JsonInclude(Include.NON_NULL) @Nullable String readUrl,
    @Nullable String finalUrl,
    List<String> redirectChain,
    @Nullable Integer status,
    @Nullable String contentType,
    @Nullable String title,
    @Nullable String canonicalUrl,
    @Nullable String description,
    @Nullable String publisher,
    @Nullable String language,
    @Nullable String publishedAt,
    @Nullable String modifiedAt,
    @Nullable Instant retrievedAt,
    boolean fromCache,
    int wordCount,
    @Nullable String contentHashSha256,
    @JsonInclude(Include.NON_NULL) @Nullable SourceStance stance,
    @JsonInclude(Include.NON_NULL) @Nullable List<Quotation> evidence,
    StructuredData structuredData,
    List<Warning> warnings) {
  private static final Metadata NO_METADATA =
      new Metadata(null, null, null, null, null, null, null, List.of(), Map.of());

  /** The judge's stances, and one for a page that it never saw. */
  public enum SourceStance {
    SUPPORTS,
    CONTRADICTS,
    MIXED,
    NEUTRAL,
    UNREADABLE
  }

  /** What the page publishes for machines. */
  public record StructuredData(List<JsonNode> jsonLd, Map<String, String> openGraph) {}

  static SourceReport of(
      CitedSource source, @Nullable SourceStance stance, @Nullable List<Quotation> evidence) {
    Source.Answer answer = source.answer();
    Document document = source instanceof CitedSource.Read read ? read.document() : null;
    Metadata metadata = document == null ? NO_METADATA : document.metadata();
    Consultation.Copy copy = source instanceof CitedSource.Read read ? read.copy() : null;
    Instant retrievedAt =
        copy != null ? copy.retrievedAt() : answer == null ? null : answer.retrievedAt();
    return new SourceReport(
        source.reference().shownUrl(),
        source.linkStatus(),
        source.paper(),
        copy == null ? null : copy.origin(),
        copy == null ? null : copy.url(),
        answer == null ? null : answer.finalUrl(),
        answer == null ? List.of() : answer.redirectChain(),
        answer == null ? null : answer.status(),
        answer == null ? null : answer.contentType(),
        metadata.title(),
        metadata.canonicalUrl(),
        metadata.description(),
        metadata.publisher(),
        metadata.language(),
        metadata.publishedAt(),
        metadata.modifiedAt(),
        retrievedAt == null ? null : retrievedAt.truncatedTo(ChronoUnit.MILLIS),
        source instanceof CitedSource.Read read && read.fromCache(),
        document == null ? 0 : document.wordCount(),
        document == null ? null : document.contentHashSha256(),
        stance,
        evidence,
        new StructuredData(metadata.jsonLd(), metadata.openGraph()),
        source.warnings());
  }
}
