package dev.citegate.cli.check;

import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.CheckedSource;
import dev.citegate.report.AnswerReport.SourceQuotation;
import java.io.PrintStream;
import java.util.regex.Pattern;

/** Prints what needs attention, each with its place in the form that editors can jump to. */
final class TerminalReport {
  /** An answer's or a page's text must not steer the terminal, or reorder what it shows. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\s\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]+");

  private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|\\n");

  private TerminalReport() {}

  static void print(CheckedFile file, PrintStream out) {
    int line = 1;
    int offset = 0;
    int codePoints = 0;
    for (CheckedSentence sentence : file.report().sentences()) {
      int start = file.text().offsetByCodePoints(offset, sentence.start() - codePoints);
      line += (int) LINE_BREAK.matcher(file.text()).region(offset, start).results().count();
      offset = start;
      codePoints = sentence.start();
      if (CheckedFile.needsAttention(sentence)) {
        out.println(
            printable(file.name() + ":" + line + ": " + CheckedFile.label(sentence.verdict())));
        print(file, sentence, out);
      }
    }
    for (CheckedSource source : file.unreadSources()) {
      out.println(
          printable(
              file.name()
                  + ": "
                  + (CheckedFile.hasAFaultyReference(source)
                      ? "faulty reference "
                      : CheckedFile.linkWord(source) + " link ")
                  + CheckedFile.address(source)));
      out.println("  " + printable(CheckedFile.cause(source)));
      out.println();
    }
    out.println(printable(file.name() + ": " + file.summary()));
  }

  static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }

  private static void print(CheckedFile file, CheckedSentence sentence, PrintStream out) {
    out.println("  " + printable(sentence.text()));
    file.remarks(sentence).forEach(remark -> out.println("  " + printable(remark)));
    for (SourceQuotation each : sentence.evidence()) {
      out.println("  > " + printable(each.quotation().excerpt()));
      out.println(
          "    "
              + printable(String.valueOf(file.report().sources().get(each.sourceIndex()).url())));
    }
    out.println();
  }
}
