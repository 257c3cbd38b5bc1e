package dev.citegate.evidence;

import dev.citegate.config.Settings;
import dev.citegate.evidence.EvidenceReport.Assessment;
import dev.citegate.evidence.SourceReport.SourceStance;
import dev.citegate.evidence.Verdict.Voice;
import dev.citegate.judge.Claim;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Judge;
import dev.citegate.source.Source;
import dev.citegate.source.Sources;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks one claim against several pages. */
public final class Evidence {
  private final Supplier<Settings> settings;
  private final Sources sources;
  private final Judge judge;
  private final CpuPool cpu;

  private record Outcome(Source source, @Nullable Voice voice, SourceReport report) {}

  public Evidence(Supplier<Settings> settings, Sources sources, Judge judge, CpuPool cpu) {
    this.settings = settings;
    this.sources = sources;
    this.judge = judge;
    this.cpu = cpu;
  }

  /** Fails with the first source's error if no source can be read. */
  public EvidenceReport report(EvidenceRequest request, String requestId, Deadline deadline) {
    long started = System.nanoTime();
    Settings current = settings.get();
    Claim claim = Claim.of(request.question());
    var reader = new SourceReader(sources, current, request.maxAgeSeconds(), deadline);
    int workload = request.urls().size();
    // Each page is judged as it arrives, so a site that hangs holds up no other.
    List<Outcome> outcomes =
        Parallel.map(
            request.urls(),
            url -> {
              Source source = reader.read(url);
              return source instanceof Source.Page page
                  ? cpu.call(
                      deadline,
                      () ->
                          judged(
                              url,
                              page,
                              judge.assess(
                                  claim, page.document(), current.evidence(), workload, deadline)))
                  : new Outcome(
                      source,
                      null,
                      SourceReport.of(url, source, SourceStance.UNREADABLE, List.of(), List.of()));
            });
    List<Source> read = outcomes.stream().map(Outcome::source).toList();
    List<SourceReport> reports = outcomes.stream().map(Outcome::report).toList();
    SourceReader.requireReadable(read, reports);

    var verdict =
        new Verdict(claim, outcomes.stream().map(Outcome::voice).filter(Objects::nonNull).toList());
    List<String> limitations = Verdict.limitations(judge, read);
    if (verdict.copies() > 0) {
      limitations.add(
          "Sources that repeat the same text count once: "
              + verdict.copies()
              + " of "
              + workload
              + " did not add to the count.");
    }
    return new EvidenceReport(
        requestId,
        EvidenceReport.VERSION,
        request.question(),
        new Assessment(verdict.status(), verdict.basis(), judge.method()),
        reports,
        limitations,
        Duration.ofNanos(System.nanoTime() - started).toMillis());
  }

  private static Outcome judged(String url, Source.Page page, Finding finding) {
    SourceStance stance =
        switch (finding.stance()) {
          case SUPPORTS -> SourceStance.SUPPORTS;
          case CONTRADICTS -> SourceStance.CONTRADICTS;
          case MIXED -> SourceStance.MIXED;
          case NEUTRAL -> SourceStance.NEUTRAL;
        };
    return new Outcome(
        page,
        new Voice(page, finding),
        SourceReport.of(url, page, stance, Quotation.all(finding, page), finding.warnings()));
  }
}
