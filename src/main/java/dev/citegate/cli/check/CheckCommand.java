package dev.citegate.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Settings;
import dev.citegate.config.Version;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.ops.Metrics;
import dev.citegate.ops.RequestId;
import dev.citegate.report.AnswerReport;
import dev.citegate.report.Answers;
import dev.citegate.report.Brief;
import dev.citegate.report.Checker;
import dev.citegate.source.PageStore;
import dev.citegate.source.WebSources;
import dev.citegate.source.lookup.Lookups;
import dev.citegate.source.lookup.service.LookupStore;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.node.ObjectNode;

/** Runs the service's own code for answers in this process, behind the same guards. */
public final class CheckCommand {
  private static final Duration TIME_LIMIT = Duration.ofHours(6);

  /** Progress is told in this many steps at most, so that it does not flood a log. */
  private static final int PROGRESS_STEPS = 10;

  /** A server must have these. Nothing here uses them. */
  private static final Map<String, String> UNUSED_SETTINGS =
      Map.of("BACKEND_AUTH_SECRET", RequestId.fresh(), "DB_JNDI", "none", "DB_URL", "");

  /** Held, since a logger that nobody holds forgets its level. It tells of the models' download. */
  private static final Logger MODEL_LOG = Logger.getLogger("dev.citegate.model.onnx");

  private final PrintStream out;
  private final PrintStream err;

  CheckCommand(PrintStream out, PrintStream err) {
    this.out = out;
    this.err = err;
  }

  public static void main(String[] arguments) {
    System.setProperty("java.util.logging.SimpleFormatter.format", "%5$s%n");
    Logger.getLogger("").setLevel(Level.OFF);
    MODEL_LOG.setLevel(Level.INFO);
    var command =
        new CheckCommand(
            new PrintStream(System.out, true, UTF_8), new PrintStream(System.err, true, UTF_8));
    System.exit(command.run(List.of(arguments), System.in, System::getenv));
  }

  /** Returns the exit status. */
  int run(List<String> arguments, InputStream in, Function<String, @Nullable String> environment) {
    try {
      Options options = Options.parse(arguments);
      if (options.help()) {
        out.println(Options.USAGE);
        return 0;
      }
      var files = new ArrayList<DraftFile>();
      for (String file : options.files()) {
        files.add(DraftFile.read(file, in));
      }
      String html = options.html();
      if (html != null) {
        checkNotAnInput(html, options.files());
        // Before the work, which may be long.
        write(html, List.of());
      }
      List<CheckedFile> checked = check(files, options, settings(environment));
      if (html != null) {
        write(html, checked);
      }
      return checked.stream().mapToInt(file -> file.exitStatus(options.strict())).max().orElse(0);
    } catch (CannotCheck | InvalidSettingException | Failure e) {
      err.println(TerminalReport.printable("citegate: " + e.getMessage()));
      return 2;
    }
  }

  private static Settings settings(Function<String, @Nullable String> environment) {
    return Settings.from(
        name ->
            UNUSED_SETTINGS.containsKey(name)
                ? UNUSED_SETTINGS.get(name)
                : environment.apply(name));
  }

  private Judge judge(Settings.Evidence settings) throws CannotCheck {
    if (settings.reasoner() != Settings.Reasoner.RULES) {
      err.println("Loading the models...");
    }
    try {
      return Judge.openReady(settings);
    } catch (IOException e) {
      throw new CannotCheck("The models did not load: " + e.getMessage() + ".");
    }
  }

  private List<CheckedFile> check(List<DraftFile> files, Options options, Settings settings)
      throws CannotCheck {
    suggestAContact(files, settings);
    var metrics = new Metrics();
    var checked = new ArrayList<CheckedFile>();
    try (Judge judge = judge(settings.evidence());
        var cpu = new CpuPool(Runtime.getRuntime().availableProcessors(), Integer.MAX_VALUE);
        var sources = new WebSources(() -> settings, PageStore.NONE, cpu, metrics)) {
      var lookups = new Lookups(() -> settings, sources, LookupStore.NONE, cpu);
      var answers = new Answers(new Checker(() -> settings, lookups, judge, cpu, metrics));
      for (DraftFile file : files) {
        AnswerReport report =
            answers.checkDocument(
                file.draft(), RequestId.fresh(), Deadline.after(TIME_LIMIT), progress(file));
        checked.add(
            new CheckedFile(file.name(), file.text(), file.draft().citesSomething(), report));
        if (options.json()) {
          out.println(json(file.name(), report));
        } else {
          TerminalReport.print(checked.getLast(), out);
        }
        if (checked.getLast().judgedNothing()) {
          err.println(
              TerminalReport.printable(
                  "citegate: "
                      + file.name()
                      + " has marks or sources, but no sentence could be judged."));
        }
      }
    }
    return checked;
  }

  /** Once a run, and only if a site or a service is about to be asked. */
  private void suggestAContact(List<DraftFile> files, Settings settings) {
    boolean asks =
        files.stream()
            .flatMap(file -> file.draft().sources().stream())
            .anyMatch(source -> source.reference().text() == null);
    if (asks && settings.fetch().userAgent().equals("Citegate/" + Version.CURRENT)) {
      err.println(
          "Set FETCH_CONTACT_EMAIL to your e-mail address: Wikipedia and other sites ask robots for a contact, and may refuse one that gives none.");
    }
  }

  private Runnable progress(DraftFile file) {
    int cited = file.draft().cited().size();
    int step = Math.max(PROGRESS_STEPS, Math.ceilDiv(cited, PROGRESS_STEPS));
    err.println(
        TerminalReport.printable(
            "Checking %s (cited sentences: %d, sources: %d)..."
                .formatted(file.name(), cited, file.draft().sources().size())));
    var done = new AtomicInteger();
    return () -> {
      int count = done.incrementAndGet();
      if (count % step == 0 && count < cited) {
        err.println("  " + count + " of " + cited);
      }
    };
  }

  /** In ASCII, so that no character of a page can steer a terminal. */
  private static String json(String name, AnswerReport report) {
    ObjectNode line = Json.object().put("file", name).setAll((ObjectNode) Brief.of(report));
    return Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(line);
  }

  /** "--html a.md b.md", with the report's name forgotten, must not overwrite a draft. */
  private static void checkNotAnInput(String report, List<String> files) throws CannotCheck {
    if (files.contains(report) || !report.toLowerCase(Locale.ROOT).matches("(?s).*\\.html?")) {
      throw new CannotCheck(
          "The report's name must end in .html, and differ from those of the files to check.");
    }
  }

  private static void write(String report, List<CheckedFile> files) throws CannotCheck {
    try {
      Files.write(Path.of(report), HtmlReport.of(files).getBytes(UTF_8));
    } catch (IOException | InvalidPathException e) {
      throw new CannotCheck(
          "Cannot write " + report + "; check that its folder exists and is writable.");
    }
  }
}
