package dev.citegate.cli.output;

import dev.citegate.cli.problem.Outcome;
import dev.citegate.cli.problem.Problem;
import dev.citegate.cli.problem.Run;
import dev.citegate.cli.shell.Shell;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The lines with which a step of GitHub Actions annotates a pull request. */
public final class Annotations {
  private Annotations() {}

  /** Worst first, since GitHub shows only the first ten of each level. */
  public static List<String> of(Run run, Shell shell) {
    Path repository = shell.path(Objects.toString(shell.variable("GITHUB_WORKSPACE"), ""));
    return Stream.concat(
            run.errors().stream()
                .map(error -> "::error title=Citegate::" + data(Shell.printable(error))),
            run.problems().stream()
                .filter(problem -> problem.outcome() != Outcome.ACCEPTED)
                .map(problem -> of(problem, repository.relativize(shell.path(problem.file())))))
        .toList();
  }

  private static String of(Problem problem, Path file) {
    List<String> messages =
        problem.faults().stream().map(fault -> Message.of(problem, fault)).distinct().toList();
    return "::%s file=%s,line=%d,endLine=%d,title=%s::%s"
        .formatted(
            problem.outcome() == Outcome.FAILING ? "error" : "warning",
            property(file.toString().replaceAll("\\p{Cc}", " ")),
            problem.place().line(),
            problem.place().endLine(),
            property("Citegate: " + problem.label()),
            data(String.join("\n", messages)));
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
