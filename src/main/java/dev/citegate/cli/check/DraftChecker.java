package dev.citegate.cli.check;

import dev.citegate.cli.cache.DiskCache;
import dev.citegate.cli.engine.Engine;
import dev.citegate.config.Version;
import dev.citegate.draft.Draft;
import dev.citegate.error.Warning;
import dev.citegate.ops.RequestId;
import dev.citegate.report.AnswerReport;
import dev.citegate.report.Answers;
import dev.citegate.report.ChatLimitations;
import dev.citegate.source.Consultation;
import dev.citegate.source.Source;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks drafts, and gives a draft's last report again if nothing that went into it has changed.
 */
final class DraftChecker {
  private static final Duration TIME_LIMIT = Duration.ofHours(6);

  /** {@code sources} is a digest of what came of them all. */
  private record KeptReport(String sources, AnswerReport report) {}

  private final Engine engine;
  private final DraftSources sources;
  private final Progress progress;
  private final Answers answers;

  DraftChecker(Engine engine, DraftSources sources, Progress progress) {
    this.engine = engine;
    this.sources = sources;
    this.progress = progress;
    this.answers = new Answers(engine.checker(sources, progress::judging));
  }

  AnswerReport check(Draft draft) {
    DiskCache cache = engine.cache();
    Deadline deadline = Deadline.after(TIME_LIMIT);
    String key =
        DiskCache.key(
            "report",
            Version.BUILD,
            engine.judgeVersion(),
            engine.settings().evidence().maxItems(),
            engine.settings().evidence().maxExcerptChars(),
            draft.markdown().text(),
            draft.text(),
            draft.sources());
    KeptReport kept = cache.find(key, KeptReport.class).orElse(null);
    // Taken first, a digest would hold up the models until the slowest site had answered.
    if (kept != null && kept.sources().equals(digest(sources.consultAll(draft, deadline)))) {
      progress.skipped(draft.cited().size());
      return kept.report();
    }
    AnswerReport report =
        answers.checkDocument(draft, RequestId.fresh(), deadline, progress::checked);
    // Next time, the chat model may answer what it did not.
    if (cache.isOn() && report.limitations().stream().noneMatch(ChatLimitations::includes)) {
      cache.put(key, new KeptReport(digest(sources.consultAll(draft, deadline)), report));
    }
    return report;
  }

  private static String digest(List<Consultation> sources) {
    return DiskCache.key(sources.stream().map(DraftChecker::digest).toList());
  }

  /** All but when it was read. */
  private static String digest(Consultation found) {
    Consultation.Copy copy = found.copy();
    return DiskCache.key(
        digest(found.link()),
        copy == null
            ? null
            : List.of(copy.origin(), copy.url(), DiskCache.digestOf(copy.document())),
        found.reference(),
        found.warnings());
  }

  private static String digest(@Nullable Source link) {
    return switch (link) {
      case null -> "";
      case Source.WebPage page ->
          DiskCache.key(
              page.answer().finalUrl(),
              DiskCache.digestOf(page.document()),
              page.warnings().stream()
                  .map(Warning::code)
                  .filter(code -> !code.equals("SERVED_FROM_CACHE"))
                  .toList());
      case Source.Unreadable unread -> DiskCache.key(unread.isDead(), Warning.of(unread.failure()));
    };
  }
}
