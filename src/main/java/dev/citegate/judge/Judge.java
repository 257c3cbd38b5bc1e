package dev.citegate.judge;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Settings;
import dev.citegate.error.Warning;
import dev.citegate.extract.Document;
import dev.citegate.judge.Reasoner.Ground;
import dev.citegate.judge.Reasoner.Reading;
import dev.citegate.judge.onnx.Models;
import dev.citegate.judge.evidence.KeywordRanker;
import dev.citegate.judge.evidence.KeywordRanker.Match;
import dev.citegate.judge.evidence.Languages;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;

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
  private static final Warning TOO_LONG =
      new Warning(
          "PARTLY_SEARCHED",
          "The page is so long that only its first part was searched for evidence.");

  private final KeywordRanker ranker = new KeywordRanker();
  private final Reasoner reasoner;
  private final boolean degraded;

  Judge(Reasoner reasoner, boolean degraded) {
    this.reasoner = reasoner;
    this.degraded = degraded;
  }

  /**
   * Blocks while the models load, which the first time includes downloading them.
   *
   * @throws InvalidSettingException if {@code REASONER} is {@code model} and they cannot be loaded
   */
  public static Judge open(Settings.Evidence settings) {
    if (settings.reasoner() == Settings.Reasoner.RULES) {
      return new Judge(new RulesReasoner(), false);
    }
    try {
      return new Judge(
          new ModelReasoner(Models.load(settings.modelDir(), settings.modelHubUrl())), false);
    } catch (IOException e) {
      if (settings.reasoner() == Settings.Reasoner.MODEL) {
        throw new InvalidSettingException("REASONER", "is model, but " + e.getMessage());
      }
      LOG.warning("Judging by rules alone until the next start, because " + e.getMessage() + ".");
      return new Judge(new RulesReasoner(), true);
    }
  }

  public Method method() {
    return reasoner instanceof RulesReasoner ? Method.RULES : Method.MODEL;
  }

  /** True if models were wanted and rules are standing in for them. */
  public boolean degraded() {
    return degraded;
  }

  /**
   * Keeps a processor busy, so call it through the CPU pool.
   *
   * @param workload how many pairs of a claim and a page the request holds; they share one budget
   */
  public Finding assess(
      Claim claim, Document document, Settings.Evidence limits, int workload, Deadline deadline) {
    Page page = Page.of(document);
    List<Match> matches =
        ranker.rank(claim.text(), page.title(), page.sentences().all(), page.language(), deadline);
    Reading reading = reasoner.read(claim, page, matches, workload, deadline);
    List<Ground> grounds =
        reading.grounds().stream()
            .filter(ground -> !Overreach.undermines(ground, claim, page))
            .toList();
    var warnings = new ArrayList<Warning>();
    if (!page.language().equals(Languages.ENGLISH)) {
      warnings.add(NOT_ENGLISH);
    }
    if (!page.sentences().complete()) {
      warnings.add(TOO_LONG);
    }
    return new Finding(
        grounds.stream().map(Ground::stance).reduce(Stance.NEUTRAL, Stance::and),
        new Excerpts(claim, page, reading.ranked(), limits.maxExcerptChars())
            .choose(grounds, limits.maxItems()),
        warnings);
  }

  @Override
  public void close() {
    reasoner.close();
    ranker.close();
  }
}
