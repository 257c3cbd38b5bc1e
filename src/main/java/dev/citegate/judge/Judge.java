package dev.citegate.judge;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Settings;
import dev.citegate.config.Version;
import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.opinion.Allowance;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.judge.retrieve.Analyzers;
import dev.citegate.judge.retrieve.Dossier;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.judge.retrieve.Shortlist;
import dev.citegate.judge.score.Head;
import dev.citegate.judge.score.Scorer;
import dev.citegate.model.Reader;
import dev.citegate.model.Reranker;
import dev.citegate.model.chat.ChatModel;
import dev.citegate.model.chat.ChatServer;
import dev.citegate.model.onnx.Models;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Puts claims to pages. It is safe to share. But for a chat model, the same input always gives the
 * same finding.
 */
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

  /** The chat model reads more of a page than the local one, so it can settle a longer claim. */
  private static final int MAX_LENGTH_PASSED_ON = 3 * Claim.MAX_JUDGED_LENGTH;

  private final Analyzers analyzers = new Analyzers();
  private final Settings.Evidence settings;
  private final @Nullable ChatModel chatModel;
  private final @Nullable SecondOpinion secondOpinion;
  private volatile @Nullable Reasoner reasoner;
  private volatile @Nullable Models models;

  private Judge(Settings.Evidence settings, @Nullable Reasoner reasoner) {
    this(settings, reasoner, settings.chat() == null ? null : new ChatServer(settings.chat()));
  }

  private Judge(
      Settings.Evidence settings, @Nullable Reasoner reasoner, @Nullable ChatModel chatModel) {
    this.settings = settings;
    this.reasoner = reasoner;
    this.chatModel = chatModel;
    this.secondOpinion =
        chatModel == null
            ? null
            : new SecondOpinion(chatModel, Objects.requireNonNull(settings.chat()));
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
    Settings.Chat chat = settings.chat();
    return method()
        + " "
        + Version.BUILD
        + (chat == null ? "" : " " + chat.model() + " " + chat.url());
  }

  /** For measuring, with models that may remember their answers. */
  public static Judge using(
      Settings.Evidence settings, Reranker reranker, Reader reader, Scorer scorer) {
    return new Judge(settings, new ModelReasoner(reranker, reader, scorer));
  }

  /** For measuring, with a stand-in for the chat model that the settings name. */
  public Judge consulting(ChatModel standIn) {
    return new Judge(settings, readyReasoner(), standIn);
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

  public List<Warning> warnings(Page page) {
    return page.isJudged() || hasChatModel() ? List.of() : List.of(NOT_JUDGED);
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
    return readyReasoner().assess(inquiry(asked, pages, judged, quoting, deadline));
  }

  public boolean hasChatModel() {
    return secondOpinion != null;
  }

  /** What one job may spend on the chat model. */
  public Allowance allowance(Deadline job) {
    Settings.Chat chat = settings.chat();
    return new Allowance(chat == null ? 0 : chat.maxTokens(), job);
  }

  /** Whether there is a chat model, and it might settle what the local judge has not. */
  public boolean wouldPassOn(Claim claim, Finding local) {
    return hasChatModel()
        && local.stance() == Stance.NEUTRAL
        && claim.obstacle() != Claim.Obstacle.OPEN_QUESTION
        && claim.statement().text().length() <= MAX_LENGTH_PASSED_ON;
  }

  /**
   * Puts to the chat model what {@link #assess} left open. It waits on the network, so call it
   * outside {@code cpu}. It never fails for the server's sake.
   */
  public Finding reconsider(
      Claim asked,
      List<Page> pages,
      Finding local,
      Quoting quoting,
      Allowance allowance,
      CpuPool cpu) {
    if (secondOpinion == null || !wouldPassOn(asked, local)) {
      return local;
    }
    Deadline deadline = allowance.deadline();
    return secondOpinion.on(
        local,
        () -> review(inquiry(asked, pages, pages, quoting, deadline), local),
        corrected -> assess(corrected, pages, quoting, deadline).stance() == Stance.SUPPORTS,
        allowance,
        cpu);
  }

  private static Inquiry inquiry(
      Claim asked, List<Page> pages, List<Page> readable, Quoting quoting, Deadline deadline) {
    Claim claim =
        readable.stream()
            .filter(Page::isJudged)
            .findFirst()
            .map(page -> asked.besidePagesIn(page.languageCode()))
            .orElse(asked);
    // Only Harbour Post's own pages can show what "according to Harbour Post" introduces.
    var attributed = new LinkedHashMap<Page, Claim>();
    for (Page page : readable) {
      Claim said = claim.saidBy(page::isPublishedBy);
      if (said != null) {
        attributed.put(page, said);
      }
    }
    return attributed.isEmpty()
        ? Inquiry.of(claim, pages, readable, quoting, deadline)
        : Inquiry.of(
            attributed.firstEntry().getValue(),
            pages,
            List.copyOf(attributed.keySet()),
            quoting,
            deadline);
  }

  private Review review(Inquiry inquiry, Finding local) {
    Claim claim = inquiry.claim();
    List<Page> pages = inquiry.searched();
    List<Shortlist.Candidate> shortlist =
        reasoner instanceof ModelReasoner model && pages.stream().allMatch(Page::isJudged)
            ? Shortlist.of(
                claim.statement().text(),
                pages,
                inquiry.matches(),
                model.reranker(),
                inquiry.deadline())
            : List.of();
    List<Sentence> ranked = shortlist.stream().map(Shortlist.Candidate::sentence).toList();
    return new Review(inquiry, local, Dossier.gather(claim, pages, inquiry.matches(), ranked));
  }

  @Override
  public void close() {
    Models loaded = models;
    if (loaded != null) {
      loaded.close();
    }
    if (chatModel instanceof ChatServer server) {
      server.close();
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
