package dev.citegate.judge;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Settings;
import dev.citegate.config.Version;
import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.infer.Calibration;
import dev.citegate.judge.infer.Comparison;
import dev.citegate.judge.infer.Difference;
import dev.citegate.judge.retrieve.Analyzers;
import dev.citegate.judge.retrieve.Match;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.model.onnx.Models;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts claims to pages. It is safe to share, and the same input always gives the same finding. */
public final class Judge implements AutoCloseable {
  /** What does the judging. */
  public enum Method {
    MODEL,
    RULES
  }

  private static final Logger LOG = Logger.getLogger(Judge.class.getName());
  private static final Warning NOT_ENGLISH =
      new Warning(
          "LANGUAGE_NOT_JUDGED", "The page is not in English, so it gets excerpts but no stance.");

  /** How many of the best sentences are read for a figure in another spelling. */
  private static final int SEARCHED_FOR_FIGURES = 12;

  private final Analyzers analyzers = new Analyzers();
  private final Settings.Evidence settings;
  private volatile @Nullable Reasoner reasoner;

  private Judge(Settings.Evidence settings, @Nullable Reasoner reasoner) {
    this.settings = settings;
    this.reasoner = reasoner;
  }

  /**
   * Blocks while the models load, which the first time includes downloading them.
   *
   * @throws InvalidSettingException if {@code REASONER} is {@code model} and they cannot be loaded
   */
  public static Judge open(Settings.Evidence settings) {
    Judge judge = unloaded(settings);
    try {
      judge.load();
    } catch (IOException e) {
      if (settings.reasoner() == Settings.Reasoner.MODEL) {
        throw new InvalidSettingException("REASONER", "is model, but " + e.getMessage());
      }
      LOG.warning("No verdicts are sold until the models load: " + e.getMessage() + ".");
    }
    return judge;
  }

  /** For a command, which may find all of its findings kept, and never {@link #load}. */
  public static Judge unloaded(Settings.Evidence settings) {
    return new Judge(
        settings, settings.reasoner() == Settings.Reasoner.RULES ? new RulesReasoner() : null);
  }

  /** Blocks while the models load, unless they have. One thread at a time may call it. */
  public void load() throws IOException {
    if (reasoner == null) {
      reasoner =
          new ModelReasoner(
              Models.load(settings.modelDir(), settings.modelHubUrl()), Calibration.fitted());
    }
  }

  /** Differs wherever the same claim and pages might get another finding. It needs no models. */
  public String version() {
    return method() + " " + Version.BUILD;
  }

  /** For measuring, with models that may remember their answers. */
  public static Judge using(Settings.Evidence settings, Models models, Calibration calibration) {
    return new Judge(settings, new ModelReasoner(models, calibration));
  }

  /** Tries once more to load the models, if they are wanted and not loaded. */
  public void retryLoading() {
    if (!isReady()) {
      try {
        load();
        LOG.info("The models have loaded, so verdicts are on sale");
      } catch (IOException e) {
        LOG.fine("The models still do not load: " + e.getMessage() + ".");
      }
    }
  }

  public boolean isReady() {
    return reasoner != null;
  }

  /** Fails with {@code MODELS_UNAVAILABLE} while there is nothing to judge with. */
  public void checkReady() {
    readyReasoner();
  }

  public Method method() {
    return reasoner instanceof RulesReasoner ? Method.RULES : Method.MODEL;
  }

  /** Keeps a processor busy, as {@link #assess} does. {@code host} may be empty. */
  public Page index(Document document, String host, Deadline deadline) {
    return new Page(document, host, analyzers, deadline);
  }

  public static List<Warning> warnings(Page page) {
    return page.isEnglish() ? List.of() : List.of(NOT_ENGLISH);
  }

  /** Reads the pages together. Keeps a processor busy, so call it through the CPU pool. */
  public Finding assess(Claim asked, List<Page> pages, Quoting quoting, Deadline deadline) {
    deadline.check();
    Claim claim =
        asked.withoutAttribution(who -> pages.stream().anyMatch(page -> page.isPublishedBy(who)));
    // Both models know only English, so any other page keeps its keyword order.
    List<Page> english = pages.stream().filter(Page::isEnglish).toList();
    List<Match> matches = search(claim, english.isEmpty() ? pages : english);
    Ruling ruling =
        english.isEmpty()
            ? Ruling.of(
                claim, matches.stream().map(Match::sentence).toList(), List.of(), Reason.NOT_JUDGED)
            : readyReasoner().rule(claim, english, matches, deadline);
    return new Finding(
        ruling.stance(),
        ruling.support(),
        ruling.stance() == Stance.NEUTRAL ? ruling.reason() : null,
        ruling.veto(),
        ruling.parts(),
        missing(claim, ruling),
        differences(claim, ruling),
        ruling.grounds().stream()
            .flatMap(ground -> ground.sentences().stream())
            .map(sentence -> pages.indexOf(sentence.page()))
            .distinct()
            .toList(),
        new Excerpts(claim, pages, ruling, quoting).choose(),
        ruling.examination());
  }

  @Override
  public void close() {
    Reasoner loaded = reasoner;
    if (loaded != null) {
      loaded.close();
    }
    analyzers.close();
  }

  private Reasoner readyReasoner() {
    Reasoner loaded = reasoner;
    if (loaded == null) {
      throw new Failure(
          ErrorCode.MODELS_UNAVAILABLE,
          "This node has not loaded its models, so it gives no verdicts yet. You were not charged.");
    }
    return loaded;
  }

  private static List<Match> search(Claim claim, List<Page> pages) {
    return pages.stream()
        .flatMap(page -> page.search(claim.query()).stream())
        .sorted(Comparator.comparingDouble(Match::score).reversed())
        .toList();
  }

  private static List<String> missing(Claim claim, Ruling ruling) {
    if (ruling.stance() == Stance.SUPPORTS || ruling.reason() == Reason.NOT_JUDGED) {
      return List.of();
    }
    List<Sentence> examined =
        ruling.examination() == null
            ? List.of()
            : ruling.examination().evidence().premise().sentences();
    List<Sentence> read =
        Stream.concat(examined.stream(), ruling.ranked().stream().limit(SEARCHED_FOR_FIGURES))
            .distinct()
            .toList();
    return new Comparison(claim.statement(), new Premise(read)).missing();
  }

  private static List<Difference> differences(Claim claim, Ruling ruling) {
    return ruling.stance() == Stance.CONTRADICTS
        ? Difference.in(
            new Comparison(claim.statement(), new Premise(ruling.grounds().getFirst().sentences())))
        : List.of();
  }
}
