package dev.citegate.cli.check;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command line. */
record Options(
    List<String> files, boolean json, @Nullable String html, boolean strict, boolean help) {
  static final String USAGE =
      """
      Usage: ./run check [--json] [--html REPORT] [--strict] FILE...
        FILE           Markdown, plain text, HTML, DOCX or PDF; - reads standard input
        --json         print one line of JSON for each file
        --html REPORT  also write a page that shows each sentence beside its evidence
        --strict       also fail if a sentence with a mark of its own is not supported
      Exits 1 if a sentence is contradicted or a link is dead, and 2 if it could not check.\
      """;

  static Options parse(List<String> arguments) throws CannotCheck {
    var files = new ArrayList<String>();
    String html = null;
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (argument.equals("--html") && rest.hasNext()) {
        html = rest.next();
      } else if (argument.startsWith("--html=")) {
        html = argument.substring(argument.indexOf('=') + 1);
      } else if (argument.equals("-") || !argument.startsWith("-")) {
        files.add(argument);
      } else if (!List.of("--json", "--strict", "--help", "-h").contains(argument)) {
        throw new CannotCheck("Unknown or incomplete option " + argument + "; see --help.");
      }
    }
    boolean help = arguments.contains("--help") || arguments.contains("-h");
    if (html != null && (html.isEmpty() || html.startsWith("-"))) {
      throw new CannotCheck("--html needs the name of the report to write; see --help.");
    } else if (files.isEmpty() && !help) {
      throw new CannotCheck("Name a file to check, or - for standard input; see --help.");
    }
    return new Options(
        files, arguments.contains("--json"), html, arguments.contains("--strict"), help);
  }
}
