package dev.citegate.report.verdict;

import static java.util.stream.Collectors.joining;

import dev.citegate.judge.Finding;
import dev.citegate.judge.Stance;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.figures.Veto;
import dev.citegate.language.detect.Languages;
import dev.citegate.report.cited.CitedSource;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says in words what a verdict rests on, or why there is none. */
record Basis(Claim claim, List<Judgement> judgements) {

  private static final int MAX_NAMED = 4;
  private static final Pattern PATH = Pattern.compile("://[^/?#]*([^?#]{0,80})");

  /** {@code leading} is the finding that decides. */
  String of(Finding leading, List<String> missing) {
    if (leading.reason() == null) {
      return stances() + differences();
    }
    String hosts = names(judgements);
    String lacks =
        missing.isEmpty() ? "" : " There is no mention of " + listed(missing, "or") + ".";
    Veto veto = leading.veto();
    return switch (leading.reason()) {
      case NOT_JUDGED -> obstacle() + ", so see the excerpts from " + hosts + ".";
      case NOT_FOUND -> "Nothing in " + hosts + " bears on the claim." + lacks;
      case PARTLY_SUPPORTED ->
          "Part of the claim is supported by "
              + hosts
              + ", but not "
              + unsupported(leading)
              + "."
              + lacks;
      case UNCERTAIN ->
          "The closest passage in "
              + hosts
              + " "
              + (veto == null ? "neither clearly supports nor contradicts the claim" : doubt(veto))
              + "."
              + lacks;
    };
  }

  private String stances() {
    var stances = new ArrayList<String>();
    describe(stances, Stance.SUPPORTS, "supported by ");
    describe(stances, Stance.CONTRADICTS, "contradicted by ");
    describe(stances, Stance.MIXED, "both supported and contradicted by ");
    return "The claim is " + String.join(", and ", stances) + ".";
  }

  private void describe(List<String> stances, Stance stance, String verb) {
    List<Judgement> holders = judgements.stream().filter(each -> each.stance() == stance).toList();
    if (holders.size() == 1) {
      stances.add(verb + names(holders));
    } else if (!holders.isEmpty()) {
      stances.add(verb + holders.size() + " sources (" + names(holders) + ")");
    }
  }

  private String differences() {
    String figures =
        judgements.stream()
            .map(judgement -> judgement.finding().differences())
            .filter(differences -> !differences.isEmpty())
            .limit(1)
            .flatMap(List::stream)
            .map(difference -> difference.stated() + ", not " + difference.claimed())
            .collect(joining("; and "));
    return figures.isEmpty() ? "" : " The page gives " + figures + ".";
  }

  private String obstacle() {
    return switch (claim.obstacle()) {
      case OPEN_QUESTION -> "Only a statement or a yes/no question can be given a verdict";
      case LANGUAGE -> "Only a claim in " + Languages.NAMES + " can be given a verdict";
      case TOO_LONG ->
          "A claim of over "
              + Claim.MAX_JUDGED_LENGTH
              + " characters must be split to get a verdict";
      case null -> "Only a source in " + Languages.NAMES + " can give a verdict";
    };
  }

  private static String unsupported(Finding finding) {
    return listed(finding.doubts().stream().map(words -> "“" + words.clean() + "”").toList(), "or");
  }

  private static String doubt(Veto veto) {
    return switch (veto) {
      case NOTHING_TO_QUOTE -> "is only a title or a heading";
      case FIGURE_LACKING -> "does not give all of the claim's figures";
      case NAME_LACKING -> "does not have all of the claim's names";
      case WORD_ADDED -> "has the claim's words but for one";
      case ONE_END_OF_A_RANGE -> "gives the claim's figure only as one end of a range";
      case ANOTHER_SUBJECT -> "may be about someone or something else";
      case ANOTHER_OCCASION -> "differs from the claim, but may be about another occasion";
    };
  }

  private String names(List<Judgement> holders) {
    List<String> names =
        holders.stream()
            .flatMap(
                holder -> speakers(holder).stream().map(source -> name(source, holder.stance())))
            .distinct()
            .toList();
    if (names.size() <= MAX_NAMED) {
      return listed(names, "and");
    }
    int named = MAX_NAMED - 1;
    return String.join(", ", names.subList(0, named))
        + " and "
        + (names.size() - named)
        + " others";
  }

  /** Of sources that were read together, only those that are quoted for a verdict have given it. */
  private static List<CitedSource.Read> speakers(Judgement judgement) {
    return judgement.stance() == Stance.NEUTRAL
        ? judgement.sources()
        : judgement.finding().decidingPages().stream().map(judgement.sources()::get).toList();
  }

  /** A host that has pages with different stances does not say which one is meant. */
  private String name(CitedSource.Read source, Stance stance) {
    String url = source.url();
    if (url == null) {
      return "the text that was sent";
    } else if (source.host().isEmpty()) {
      return url;
    }
    boolean ambiguous =
        judgements.stream()
            .filter(other -> other.stance() != Stance.NEUTRAL && other.stance() != stance)
            .flatMap(other -> other.sources().stream())
            .anyMatch(other -> other.host().equals(source.host()));
    Matcher path = PATH.matcher(url);
    return source.host() + (ambiguous && path.find() ? path.group(1) : "");
  }

  private static String listed(List<String> items, String link) {
    return items.size() == 1
        ? items.getFirst()
        : String.join(", ", items.subList(0, items.size() - 1))
            + " "
            + link
            + " "
            + items.getLast();
  }
}
