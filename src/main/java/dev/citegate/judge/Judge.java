package dev.citegate.judge;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Settings;
import dev.citegate.config.Version;
import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.judge.retrieve.Analyzers;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.score.Head;
import dev.citegate.judge.score.Scorer;
import dev.citegate.model.Reader;
import dev.citegate.model.Reranker;
import dev.citegate.model.onnx.Models;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Puts claims to pages. It is safe to share, and the same input always gives the same finding. */
public final class Judge implements AutoCloseable {
  /** What does the judging. */
  public enum Method {
    MODEL,
    RULES
  }

  private static final Logger LOG = Logger.getLogger(Judge.class.getName());
  private static final Warning NOT_JUDGED =
      new Warning(
          "LANGUAGE_NOT_JUDGED", "The page is in a language that gets excerpts but no stance.");

  private final Analyzers analyzers = new Analyzers();
  private final Settings.Evidence settings;
  private volatile @Nullable Reasoner reasoner;
  private volatile @Nullable Models models;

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
      Models loaded = Models.load(settings.modelDir(), settings.modelHubUrl());
      models = loaded;
      reasoner = new ModelReasoner(loaded.reranker(), loaded.reader(), Head.shipped());
    }
  }

  /** Differs wherever the same claim and pages might get another finding. It needs no models. */
  public String version() {
    return method() + " " + Version.BUILD;
  }

  /** For measuring, with models that may remember their answers. */
  public static Judge using(
      Settings.Evidence settings, Reranker reranker, Reader reader, Scorer scorer) {
    return new Judge(settings, new ModelReasoner(reranker, reader, scorer));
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
    return page.isJudged() ? List.of() : List.of(NOT_JUDGED);
  }

  /** Reads the pages together. Keeps a processor busy, so call it through the CPU pool. */
  public Finding assess(Claim asked, List<Page> pages, Quoting quoting, Deadline deadline) {
    deadline.check();
    List<Page> judged = pages.stream().filter(Page::isJudged).toList();
    if (judged.isEmpty()) {
      // The models do not know the language, so the pages keep their keyword order.
      Inquiry inquiry = Inquiry.of(asked, pages, pages, quoting, deadline);
      return inquiry.notJudged(inquiry.byKeywords());
    }
    Claim claim = asked.besidePagesIn(judged.getFirst().languageCode());
    // Only Harbour Post's own pages can show what "according to Harbour Post" introduces.
    List<Page> attributed =
        judged.stream().filter(page -> claim.saidBy(page::isPublishedBy) != null).toList();
    return readyReasoner()
        .assess(
            attributed.isEmpty()
                ? Inquiry.of(claim, pages, judged, quoting, deadline)
                : Inquiry.of(
                    Objects.requireNonNull(claim.saidBy(attributed.getFirst()::isPublishedBy)),
                    pages,
                    attributed,
                    quoting,
                    deadline));
  }

  @Override
  public void close() {
    Models loaded = models;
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
}
