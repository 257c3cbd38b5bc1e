package dev.citegate.evidence;

import dev.citegate.judge.Judge;
import java.util.List;

/** The reply to an {@link EvidenceRequest}. */
public record EvidenceReport(
    String requestId,
    String version,
    String question,
    Assessment assessment,
    List<SourceReport> sources,
    List<String> limitations,
    long processingMs) {
  /** The version of both reports' format. */
  static final String VERSION = "1";

  /** The verdict, and one sentence on what it rests on. */
  public record Assessment(Status status, String basis, Judge.Method method) {}
}
