package dev.citegate.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.citegate.judge.Judge;
import dev.citegate.report.verdict.Verdict;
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

  /** The verdict, and what gave it. */
  public record Assessment(@JsonUnwrapped Verdict verdict, Judge.Method method) {}
}
