package dev.citegate.cli.output;

import static dev.citegate.cli.shell.Shell.printable;

import dev.citegate.cli.problem.CheckedFile;
import dev.citegate.cli.problem.Outcome;
import dev.citegate.cli.problem.Problem;
import dev.citegate.cli.problem.Run;
import dev.citegate.cli.problem.Words;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.CheckedSource;
import dev.citegate.report.AnswerReport.SourceQuotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Words what needs attention for a terminal or a log. */
public record TerminalReport(boolean hasColours) {
  private static final String RED = "1;31";
  private static final String GREEN = "1;32";
  private static final String YELLOW = "33";
  private static final String UNDERLINED = "1;4";

  public String of(CheckedFile file) {
    var lines = new ArrayList<String>();
    for (Problem problem : file.problems()) {
      if (problem.outcome() != Outcome.ACCEPTED) {
        lines.addAll(of(problem, file));
        lines.add("");
      }
    }
    file.limitations().forEach(note -> lines.add(printable(file.name() + ": " + note)));
    if (file.passedOver() > 0) {
      lines.add(
          printable(
              "%s: Not listed: %s that only a paragraph or section cites for. See --html or --json."
                  .formatted(file.name(), Words.count(file.passedOver(), "unconfirmed sentence"))));
    }
    lines.add(printable(file.name() + ": " + file.summary()));
    return String.join("\n", lines);
  }

  public String of(Run run) {
    return styled(run.exitStatus() == 0 ? GREEN : RED, run.result() + ": " + run.totals() + ".")
        + " "
        + run.coverage();
  }

  private List<String> of(Problem problem, CheckedFile file) {
    boolean fails = problem.outcome() == Outcome.FAILING;
    String heading = problem.where() + ": " + problem.label() + (fails ? "" : " (warning)");
    var lines = new ArrayList<>(List.of(styled(fails ? RED : YELLOW, printable(heading))));
    CheckedSentence sentence = problem.sentence();
    if (sentence == null) {
      problem.remarks().forEach(remark -> lines.add("  " + printable(remark)));
      return lines;
    }
    List<Doubts.Piece> pieces = Doubts.cut(sentence);
    lines.add("  " + (hasColours ? underlined(pieces) : printable(sentence.text())));
    List<String> doubted = Doubts.words(sentence);
    if (!hasColours && !doubted.isEmpty()) {
      lines.add("  " + printable("In doubt: “" + String.join("”, “", doubted) + "”"));
    }
    problem.remarks().forEach(remark -> lines.add("  " + printable(remark)));
    Words.notes(sentence).forEach(note -> lines.add("  " + printable(note)));
    for (SourceQuotation each : sentence.evidence()) {
      CheckedSource source = file.report().sources().get(each.sourceIndex());
      lines.add("  > " + printable(each.quotation().excerpt()));
      lines.add(
          "    " + printable(Objects.requireNonNullElse(source.readUrl(), Words.address(source))));
    }
    return lines;
  }

  private String underlined(List<Doubts.Piece> pieces) {
    var line = new StringBuilder();
    for (Doubts.Piece piece : pieces) {
      String words = printable(piece.text());
      line.append(piece.isDoubted() ? styled(UNDERLINED, words) : words);
    }
    return line.toString();
  }

  private String styled(String style, String text) {
    return hasColours ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
  }
}
