package dev.citegate.cli.output;

import dev.citegate.cli.problem.Fault;
import dev.citegate.cli.problem.Problem;
import dev.citegate.cli.problem.Words;
import dev.citegate.cli.shell.Shell;
import dev.citegate.report.AnswerReport.CheckedSentence;
import java.util.ArrayList;

/** A fault on one line, for a tool that shows it beside the draft. */
final class Message {
  private Message() {}

  static String of(Problem problem, Fault fault) {
    var parts = new ArrayList<>(fault.remarks());
    CheckedSentence sentence = problem.sentence();
    if (sentence != null && !fault.identity().evidence().isEmpty()) {
      sentence.evidence().stream()
          .limit(1)
          .forEach(each -> parts.add("The source says: “" + each.quotation().excerpt() + "”"));
      parts.addAll(Words.correction(sentence));
    }
    return Shell.printable(String.join(" ", parts));
  }
}
