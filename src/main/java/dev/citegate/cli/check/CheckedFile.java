package dev.citegate.cli.check;

import static java.util.stream.Collectors.joining;

import dev.citegate.draft.CitedBy;
import dev.citegate.error.Warning;
import dev.citegate.report.AnswerReport;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.CheckedSource;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A file's result, and the words in which both the terminal and the page give it. */
record CheckedFile(String name, String text, boolean citesSomething, AnswerReport report) {
  /** A finding outranks the news that nothing was judged. */
  int exitStatus(boolean strict) {
    return fails(strict) ? 1 : judgedNothing() ? 2 : 0;
  }

  boolean judgedNothing() {
    return citesSomething && report.coverage().judged() == 0;
  }

  private boolean fails(boolean strict) {
    return !links(LinkStatus.DEAD).isEmpty()
        || report.sources().stream().anyMatch(CheckedFile::hasAFaultyReference)
        || report.sentences().stream()
            .anyMatch(
                sentence ->
                    sentence.verdict().status() == Status.CONTRADICTED
                        || (strict && !judgedNothing() && needsAttention(sentence)));
  }

  /** One that its paragraph or section cites for may be the writer's own, and so unsupported. */
  static boolean needsAttention(CheckedSentence sentence) {
    Status status = sentence.verdict().status();
    if (sentence.citedBy() == CitedBy.PARAGRAPH || sentence.citedBy() == CitedBy.SECTION) {
      return status == Status.CONTRADICTED;
    }
    return (status != Status.SUPPORTED && status != Status.UNCITED)
        || !sentence.marksWithoutSource().isEmpty();
  }

  List<CheckedSource> unreadSources() {
    return report.sources().stream()
        .filter(source -> source.linkStatus() != LinkStatus.OK || hasAFaultyReference(source))
        .toList();
  }

  /** As in "2 supported, 1 contradicted; 1 dead link". */
  String summary() {
    String counts =
        report.summary().entrySet().stream()
            .filter(count -> count.getValue() > 0)
            .map(count -> count.getValue() + " " + word(count.getKey()))
            .collect(joining(", "));
    int dead = links(LinkStatus.DEAD).size();
    return (counts.isEmpty() ? "no sentences" : counts)
        + (dead == 0 ? "" : "; " + dead + (dead == 1 ? " dead link" : " dead links"))
        + (report.coverage().judged() == report.coverage().cited()
            ? ""
            : "; judged %d of %d cited"
                .formatted(report.coverage().judged(), report.coverage().cited()));
  }

  static String label(Verdict verdict) {
    Enum<?> reason = verdict.reason();
    return word(reason == null ? verdict.status() : reason);
  }

  /** What there is to say of a sentence, beyond its label and its excerpts. */
  List<String> remarks(CheckedSentence sentence) {
    var remarks = new ArrayList<String>();
    if (sentence.verdict().status() != Status.SUPPORTED) {
      remarks.add(sentence.verdict().basis());
    }
    if (!sentence.marksWithoutSource().isEmpty() && !sentence.sourceIndexes().isEmpty()) {
      remarks.add(
          "No source is given for " + String.join(" or ", sentence.marksWithoutSource()) + ".");
    }
    if (sentence.pronounMeans() != null) {
      remarks.add("Its pronoun was taken to mean “" + sentence.pronounMeans() + "”.");
    }
    var nearest = sentence.quoteCheck().nearestPassage();
    List<String> omissions = sentence.quoteCheck().quoteOmissions();
    if (omissions != null) {
      remarks.add("The quote leaves out “" + String.join("” and “", omissions) + "”.");
    } else if (sentence.quoteCheck().misquotes()) {
      remarks.add(
          nearest == null
              ? "The source does not have the quote “" + sentence.quote() + "”."
              : "The quote “" + sentence.quote() + "” reads there: “" + nearest.excerpt() + "”");
    }
    return remarks;
  }

  static String linkWord(CheckedSource source) {
    return word(Objects.requireNonNull(source.linkStatus()));
  }

  static boolean hasAFaultyReference(CheckedSource source) {
    return source.reference() != null && source.reference().needsMending();
  }

  /** An entry for a book, say, has only its words. */
  static String address(CheckedSource source) {
    return String.valueOf(source.url() == null ? source.title() : source.url());
  }

  static String cause(CheckedSource source) {
    return source.warnings().stream().map(Warning::message).collect(joining(" "));
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private List<CheckedSource> links(LinkStatus status) {
    return report.sources().stream().filter(source -> source.linkStatus() == status).toList();
  }
}
