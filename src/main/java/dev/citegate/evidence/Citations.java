package dev.citegate.evidence;

import dev.citegate.config.Settings;
import dev.citegate.error.Warning;
import dev.citegate.evidence.CitationsReport.Checked;
import dev.citegate.evidence.CitationsReport.NearestPassage;
import dev.citegate.evidence.CitationsRequest.Citation;
import dev.citegate.evidence.Verdict.Voice;
import dev.citegate.judge.Claim;
import dev.citegate.judge.Excerpt;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Judge;
import dev.citegate.source.Source;
import dev.citegate.source.Sources;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Checks each of several claims against the one page that is cited for it. */
public final class Citations {
  private final Supplier<Settings> settings;
  private final Sources sources;
  private final Judge judge;
  private final CpuPool cpu;

  private record Result(int position, Checked checked, List<Warning> warnings) {}

  private record Outcome(Source source, SourceReport report, List<Result> results) {}

  public Citations(Supplier<Settings> settings, Sources sources, Judge judge, CpuPool cpu) {
    this.settings = settings;
    this.sources = sources;
    this.judge = judge;
    this.cpu = cpu;
  }

  /** Fails with the first source's error if no source can be read. */
  public CitationsReport check(CitationsRequest request, String requestId, Deadline deadline) {
    long started = System.nanoTime();
    var job = new Job(request, deadline);
    List<Outcome> outcomes = Parallel.map(job.pages, job::checkPage);
    List<Source> read = outcomes.stream().map(Outcome::source).toList();
    List<SourceReport> reports = outcomes.stream().map(Outcome::report).toList();
    SourceReader.requireReadable(read, reports);
    return new CitationsReport(
        requestId,
        EvidenceReport.VERSION,
        judge.method(),
        outcomes.stream()
            .flatMap(outcome -> outcome.results().stream())
            .sorted(Comparator.comparingInt(Result::position))
            .map(Result::checked)
            .toList(),
        reports,
        Verdict.limitations(judge, read),
        Duration.ofNanos(System.nanoTime() - started).toMillis());
  }

  /** Citations of two places on one page differ only in their fragments. */
  private static String pageOf(Citation citation) {
    int fragment = citation.url().indexOf('#');
    return fragment < 0 ? citation.url() : citation.url().substring(0, fragment);
  }

  private final class Job {
    private final Settings current = settings.get();
    private final List<Citation> citations;
    private final List<String> pages;
    private final SourceReader reader;
    private final Deadline deadline;

    Job(CitationsRequest request, Deadline deadline) {
      this.citations = request.citations();
      this.pages = citations.stream().map(Citations::pageOf).distinct().toList();
      this.reader = new SourceReader(sources, current, request.maxAgeSeconds(), deadline);
      this.deadline = deadline;
    }

    Outcome checkPage(String pageUrl) {
      List<Integer> positions =
          IntStream.range(0, citations.size())
              .filter(position -> pageOf(citations.get(position)).equals(pageUrl))
              .boxed()
              .toList();
      String url = citations.get(positions.getFirst()).url();
      Source source = reader.read(url);
      List<Result> results =
          Parallel.map(
              positions,
              position ->
                  switch (source) {
                    case Source.Page page -> cpu.call(deadline, () -> judged(position, page));
                    case Source.Unreadable unreadable -> unread(position, unreadable);
                  });
      List<Warning> warnings =
          results.stream().flatMap(result -> result.warnings().stream()).toList();
      return new Outcome(source, SourceReport.of(url, source, null, null, warnings), results);
    }

    private Result judged(int position, Source.Page page) {
      Citation citation = citations.get(position);
      Claim claim = Claim.of(citation.claim());
      Finding finding =
          judge.assess(claim, page.document(), current.evidence(), citations.size(), deadline);
      var verdict = new Verdict(claim, List.of(new Voice(page, finding)));
      String quote = citation.quote();
      QuoteFinder.Found found =
          quote == null
              ? null
              : QuoteFinder.find(
                  quote,
                  page.document().passages(),
                  current.evidence().maxExcerptChars(),
                  deadline);
      Excerpt nearest = found == null ? null : found.nearest();
      return new Result(
          position,
          new Checked(
              citation.claim(),
              Fields.shown(citation.url()),
              quote,
              pages.indexOf(pageOf(citation)),
              verdict.status(),
              verdict.basis(),
              Quotation.all(finding, page),
              found == null ? null : found.match(),
              nearest == null ? null : asPassage(Quotation.of(nearest, page))),
          finding.warnings());
    }

    private Result unread(int position, Source.Unreadable source) {
      Citation citation = citations.get(position);
      return new Result(
          position,
          new Checked(
              citation.claim(),
              Fields.shown(citation.url()),
              citation.quote(),
              pages.indexOf(pageOf(citation)),
              Status.UNREADABLE,
              "The source could not be read ("
                  + source.failure().code()
                  + "), which says nothing about the claim.",
              List.of(),
              null,
              null),
          List.of());
    }

    private static NearestPassage asPassage(Quotation quotation) {
      return new NearestPassage(quotation.excerpt(), quotation.context(), quotation.link());
    }
  }
}
