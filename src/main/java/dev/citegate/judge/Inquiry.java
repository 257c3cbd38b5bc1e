package dev.citegate.judge;

import dev.citegate.document.TextRange;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.figures.Difference;
import dev.citegate.judge.quote.Excerpts;
import dev.citegate.judge.quote.Ground;
import dev.citegate.judge.quote.PageExcerpt;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.judge.retrieve.Match;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.work.Deadline;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One claim, put to some pages.
 *
 * @param pages all that were given, which a finding refers to by their places
 * @param searched those of them that can settle the claim
 * @param matches their sentences in keyword order
 */
record Inquiry(
    Claim claim,
    List<Page> pages,
    List<Page> searched,
    List<Match> matches,
    Quoting quoting,
    Deadline deadline) {
  static Inquiry of(
      Claim claim, List<Page> pages, List<Page> searched, Quoting quoting, Deadline deadline) {
    List<Match> matches =
        searched.stream()
            .flatMap(page -> page.search(claim.statement().text()).stream())
            .sorted(Comparator.comparingDouble(Match::score).reversed())
            .toList();
    return new Inquiry(claim, pages, searched, matches, quoting, deadline);
  }

  List<Sentence> byKeywords() {
    return matches.stream().map(Match::sentence).toList();
  }

  Finding notJudged(List<Sentence> ranked) {
    return new Finding(
        Stance.NEUTRAL,
        null,
        Finding.Reason.NOT_JUDGED,
        null,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        excerpts(List.of(), ranked, Finding.Reason.NOT_JUDGED),
        null);
  }

  /** A finding on the claim as a whole, which no model had a part in. */
  Finding unscored(
      List<Ground> grounds,
      List<Sentence> ranked,
      Finding.Reason otherwise,
      List<String> missing,
      List<Difference> differences) {
    Stance stance = Stance.of(grounds);
    var whole =
        new Finding.Part(
            Finding.Words.of(claim, new TextRange(0, claim.statement().text().length())), stance);
    Finding.Reason reason = grounds.isEmpty() ? otherwise : null;
    return new Finding(
        stance,
        null,
        reason,
        null,
        List.of(whole),
        List.of(),
        missing,
        differences,
        decidingPages(grounds),
        excerpts(grounds, ranked, reason),
        null);
  }

  List<Integer> decidingPages(List<Ground> grounds) {
    return grounds.stream()
        .flatMap(ground -> ground.sentences().stream())
        .map(sentence -> pages.indexOf(sentence.page()))
        .distinct()
        .toList();
  }

  List<PageExcerpt> excerpts(
      List<Ground> grounds, List<Sentence> ranked, Finding.@Nullable Reason reason) {
    boolean nothingToShow = reason == Finding.Reason.NOT_FOUND && !quoting.withContext();
    return nothingToShow
        ? List.of()
        : new Excerpts(claim, pages, grounds, ranked, quoting).choose();
  }
}
