package dev.citegate.judge;

import dev.citegate.document.TextRange;
import dev.citegate.judge.Finding.Part;
import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.Finding.Words;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.figures.Comparison;
import dev.citegate.judge.figures.Digits;
import dev.citegate.judge.opinion.Opinion;
import dev.citegate.judge.opinion.Opinion.Kind;
import dev.citegate.judge.opinion.Question;
import dev.citegate.judge.quote.Ground;
import dev.citegate.judge.retrieve.Dossier;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.model.chat.ChatModel.Prompt;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A claim that the local judge left open, and what a chat model's opinion makes of it. */
record Review(Inquiry inquiry, Finding local, Dossier dossier) {
  Prompt prompt() {
    return Question.about(claim().statement().text(), dossier.sentences());
  }

  @Nullable Opinion read(String reply) {
    return Opinion.read(reply, claim().statement().text(), dossier.sentences().size());
  }

  /** Null if the local finding stands. */
  @Nullable Finding finding(Opinion opinion) {
    List<Sentence> cited = opinion.sentences().stream().map(dossier.sentences()::get).toList();
    Kind kind = opinion.kind();
    boolean decides = kind == Kind.SUPPORTED || kind == Kind.CONTRADICTED;
    Reason reason = decides ? null : reason(kind);
    if (opinion.sawOrders()
        || kind == Kind.NO_CLAIM
        || ((decides || kind == Kind.PARTLY_SUPPORTED) && isVetoed(opinion, cited))
        || (reason == Reason.UNCERTAIN && local.reason() != Reason.NOT_JUDGED)) {
      return null;
    }
    List<Ground> grounds =
        decides ? List.of(new Ground(kind == Kind.SUPPORTED, withLeadIns(cited))) : List.of();
    Stance stance = Stance.of(grounds);
    List<Words> doubts = opinion.doubts().stream().map(range -> Words.of(claim(), range)).toList();
    return new Finding(
        stance,
        null,
        reason,
        null,
        parts(stance, reason, doubts),
        doubts,
        stance == Stance.SUPPORTS ? List.of() : local.missing(),
        List.of(),
        inquiry.decidingPages(grounds),
        cited.isEmpty() && reason != Reason.NOT_FOUND
            ? local.excerpts()
            : inquiry.excerpts(
                grounds,
                Stream.concat(cited.stream(), inquiry.byKeywords().stream()).distinct().toList(),
                reason),
        null);
  }

  private Claim claim() {
    return inquiry.claim();
  }

  /** Only a model that saw all that matters can say that the pages lack something. */
  private Reason reason(Kind kind) {
    if (kind == Kind.UNCERTAIN || dossier.mayLackSomething()) {
      return Reason.UNCERTAIN;
    }
    return kind == Kind.PARTLY_SUPPORTED ? Reason.PARTLY_SUPPORTED : Reason.NOT_FOUND;
  }

  /** What can be checked without trusting the model, which a page may have talked round. */
  private boolean isVetoed(Opinion opinion, List<Sentence> cited) {
    if (opinion.doubts().stream().limit(1).anyMatch(claim()::isGuessed)) {
      return true;
    }
    var premise = new Premise(cited);
    boolean supports = opinion.kind() == Kind.SUPPORTED;
    boolean mustShareAWord = Dossier.shareALanguage(claim(), premise.pages());
    if (claim().obstacle() != null || !premise.pages().stream().allMatch(Page::isJudged)) {
      // Words and units cannot be compared here, but digits and keywords can.
      return (supports && Digits.hasANewFigure(claim().statement().text(), dossier.text()))
          || (mustShareAWord && Collections.disjoint(cited, inquiry.byKeywords()));
    }
    var words = new Comparison(claim(), premise);
    boolean inventsAFigure =
        words.lacking().stream()
            .anyMatch(term -> term.figure() != null && term.isInDigits() && words.isAbsent(term));
    return (supports && inventsAFigure) || (mustShareAWord && words.bodyCoverage() == 0);
  }

  private static List<Sentence> withLeadIns(List<Sentence> cited) {
    return Stream.concat(
            cited.stream(), cited.stream().flatMap(each -> Stream.ofNullable(each.leadIn())))
        .distinct()
        .toList();
  }

  /** A clause that the chat model does not doubt keeps the local judge's stance. */
  private List<Part> parts(Stance stance, @Nullable Reason reason, List<Words> doubts) {
    if (local.parts().size() < 2) {
      var whole = new TextRange(0, claim().statement().text().length());
      return List.of(new Part(Words.of(claim(), whole), stance));
    }
    return local.parts().stream()
        .map(
            part -> {
              if (stance == Stance.SUPPORTS
                  || doubts.stream().limit(1).anyMatch(part.words()::overlaps)) {
                return new Part(part.words(), stance);
              }
              return reason == Reason.NOT_FOUND || doubts.stream().anyMatch(part.words()::overlaps)
                  ? new Part(part.words(), Stance.NEUTRAL)
                  : part;
            })
        .toList();
  }
}
