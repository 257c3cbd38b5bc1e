package dev.citegate.cli.check;

import dev.citegate.cli.engine.Engine;
import dev.citegate.cli.local.LocalFiles;
import dev.citegate.cli.output.Annotations;
import dev.citegate.cli.output.HtmlReport;
import dev.citegate.cli.output.JsonLine;
import dev.citegate.cli.output.Sarif;
import dev.citegate.cli.output.TerminalReport;
import dev.citegate.cli.problem.Accepted;
import dev.citegate.cli.problem.CheckedFile;
import dev.citegate.cli.problem.Kind;
import dev.citegate.cli.problem.Outcome;
import dev.citegate.cli.problem.Policy;
import dev.citegate.cli.problem.Run;
import dev.citegate.cli.problem.Words;
import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.Shell;
import dev.citegate.config.Version;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.report.AnswerReport;
import dev.citegate.work.Parallel;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code ./run check}. */
@Command(
    name = "./run check",
    description = "Checks each cited sentence against its sources, and every link.",
    footer = {
      "",
      "Exits 0 if nothing fails, 1 if something does, and 2 if it could not check everything.",
      "The manual is docs/command.md."
    })
public final class CheckCommand implements Callable<Integer> {
  private static final String STANDARD_INPUT = "-";

  @Mixin Options options = new Options();

  private final Shell shell;
  private final LocalFiles local;
  private final List<String> errors = new ArrayList<>();

  /** Every file that the run reads, and so must not write. */
  private final List<Path> inputs = new ArrayList<>();

  public CheckCommand(Shell shell) {
    this.shell = shell;
    this.local = new LocalFiles(shell.folder());
  }

  @Override
  public Integer call() {
    if (options.paths.isEmpty()) {
      throw new CannotCheck("Name a file or folder to check, or - for standard input; see --help.");
    }
    Config config = Config.read(shell, options.config);
    Policy policy = options.policy(config);
    Accepted accepted = Accepted.read(shell.path(options.accepted), options.accepted);
    ReportFile html = options.html == null ? null : ReportFile.html(options.html, shell);
    ReportFile sarif = options.sarif == null ? null : ReportFile.sarif(options.sarif, shell);
    // Each of these two takes a good part of a run that has nothing to judge.
    Future<List<DraftFile>> reading = Parallel.start(() -> read(config));
    Run run;
    try (var engine = new Engine(shell, options.cache)) {
      List<DraftFile> drafts = Parallel.await(reading);
      checkOutputs(html, sarif);
      if (html != null) {
        html.checkIsNoDraftLike(drafts.stream().map(DraftFile::name).toList());
      }
      if (drafts.isEmpty() && !errors.isEmpty()) {
        return CannotCheck.STATUS;
      }
      var sources = new DraftSources(engine, local, config.ignoreUrls());
      run = new Run(check(drafts, engine, sources, policy, accepted), errors);
      engine.oldestKeptPage().ifPresent(this::tellOfKeptPages);
    }
    if (options.accept) {
      run = accept(run, policy, accepted);
    }
    if (html != null) {
      html.write(HtmlReport.of(run, shell.folder(), html.path()));
    }
    if (sarif != null) {
      sarif.write(Sarif.of(run));
    }
    if (options.github) {
      Annotations.of(run, shell).forEach(shell::print);
    }
    if (!options.json) {
      shell.print(new TerminalReport(shell.hasColours()).of(run));
    }
    return run.exitStatus();
  }

  private List<DraftFile> read(Config config) {
    var paths =
        new ArrayList<@Nullable Path>(
            new DraftFinder(shell, config.ignoreFiles(), this::error)
                .find(
                    options.paths.stream().filter(each -> !each.equals(STANDARD_INPUT)).toList()));
    if (options.paths.contains(STANDARD_INPUT)) {
      paths.addFirst(null);
    }
    var drafts = new ArrayList<DraftFile>();
    for (Path path : paths) {
      inputs.add(path == null ? Path.of("/dev/stdin") : path);
      try {
        drafts.add(DraftFile.read(path, shell, local));
      } catch (CannotCheck e) {
        error(e.getMessage());
      }
    }
    urls(drafts)
        .filter(LocalFiles::isAddress)
        .map(Objects::toString)
        .map(local::pathOf)
        .forEach(inputs::add);
    inputs.add(shell.path(Objects.requireNonNullElse(options.config, Config.USUAL_NAME)));
    return drafts;
  }

  private void checkOutputs(@Nullable ReportFile html, @Nullable ReportFile sarif) {
    var record = new ReportFile(options.accepted, shell.path(options.accepted));
    if (options.accept) {
      record.checkWritable(inputs);
    }
    inputs.add(record.path());
    Stream.concat(Stream.ofNullable(html), Stream.ofNullable(sarif))
        .forEach(report -> report.checkWritable(inputs));
  }

  private List<CheckedFile> check(
      List<DraftFile> drafts,
      Engine engine,
      DraftSources sources,
      Policy policy,
      Accepted accepted) {
    var checked = new ArrayList<CheckedFile>();
    int cited = drafts.stream().mapToInt(file -> file.draft().cited().size()).sum();
    if (urls(drafts).anyMatch(sources::isRemote)) {
      suggestAContact(engine);
    }
    shell.tell(
        "Checking %s in %s..."
            .formatted(Words.count(cited, "cited sentence"), Words.count(drafts.size(), "file")));
    try (var progress = new Progress(shell, cited, sources::awaited, System::nanoTime)) {
      progress.start();
      var checker = new DraftChecker(engine, sources, progress);
      for (DraftFile file : drafts) {
        AnswerReport report = report(checker, file);
        if (report != null) {
          checked.add(CheckedFile.of(file.name(), file.draft(), report, policy, accepted));
          show(checked.getLast());
        }
      }
    }
    return checked;
  }

  /** Without the models, the other files would fare no better. */
  private @Nullable AnswerReport report(DraftChecker checker, DraftFile file) {
    try {
      return checker.check(file.draft());
    } catch (Failure failure) {
      if (failure.code() == ErrorCode.MODELS_UNAVAILABLE) {
        throw failure;
      }
      error("Cannot check " + file.name() + ". " + failure.getMessage());
      return null;
    }
  }

  private void show(CheckedFile file) {
    shell.print(options.json ? JsonLine.of(file) : new TerminalReport(shell.hasColours()).of(file));
    if (!options.accept
        && file.faults()
            .anyMatch(f -> f.kind() == Kind.UNCHECKED && f.outcome() == Outcome.FAILING)) {
      shell.complain(file.name() + " has marks or sources, but no sentence could be judged.");
    }
  }

  /** Returns the run as the next one will see it. */
  private Run accept(Run run, Policy policy, Accepted before) {
    Accepted after = before.updated(run.files(), shell.folder());
    after.write(shell.path(options.accepted), options.accepted);
    shell.tell(
        "Recorded %s in %s. Review it, and commit it."
            .formatted(Words.count(run.count(Outcome.FAILING), "new problem"), options.accepted));
    return new Run(
        run.files().stream()
            .map(file -> CheckedFile.of(file.name(), file.draft(), file.report(), policy, after))
            .toList(),
        errors);
  }

  /** A page may have changed since, and a pass must not hide that. */
  private void tellOfKeptPages(Instant oldest) {
    shell.tell(
        "Pages came from the cache, the oldest from %s; --no-cache fetches them anew."
            .formatted(oldest.truncatedTo(ChronoUnit.SECONDS)));
  }

  private void suggestAContact(Engine engine) {
    if (engine.settings().fetch().userAgent().equals("Citegate/" + Version.CURRENT)) {
      shell.tell(
          "Set FETCH_CONTACT_EMAIL to your e-mail address: Wikipedia and other sites ask robots"
              + " for a contact, and may refuse one that gives none.");
    }
  }

  private void error(String message) {
    errors.add(message);
    shell.complain(message);
  }

  private static Stream<@Nullable String> urls(List<DraftFile> drafts) {
    return drafts.stream()
        .flatMap(file -> file.draft().sources().stream())
        .map(source -> source.reference().url());
  }
}
