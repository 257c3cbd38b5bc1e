package dev.citegate.cli.check;

import dev.citegate.cli.engine.CacheOptions;
import dev.citegate.cli.problem.Policy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. What it gives outranks citegate.toml. */
final class Options {
  @Parameters(
      paramLabel = "PATH",
      description =
          "A file in Markdown, plain text, HTML, DOCX or PDF, a folder or a glob. Folders and globs"
              + " obey .gitignore. - reads standard input.")
  List<String> paths = new ArrayList<>();

  @Option(
      names = "--fail-on",
      paramLabel = "KIND",
      split = ",",
      description =
          "What fails the run: contradicted, dead, misquoted, reference, unsupported, unreadable,"
              + " or none. Default: the first four. The rest are warnings.")
  @Nullable List<String> failOn;

  @Option(names = "--strict", description = "Fail on all six.")
  boolean strict;

  @Option(
      names = "--min-support",
      paramLabel = "CHANCE",
      description = "Also fail a sentence whose support, from 0 to 1, is under this.")
  @Nullable Double minSupport;

  @Option(
      names = "--accept",
      description =
          "Record what fails now. Each passes from then on, until its sentence or evidence changes.")
  boolean accept;

  @Option(
      names = "--accepted",
      paramLabel = "FILE",
      description = "Where that record is. Default: citegate-accepted.json.")
  String accepted = "citegate-accepted.json";

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "The team's choices, and what to ignore. Default: citegate.toml.")
  @Nullable String config;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a page that shows each sentence beside its evidence.")
  @Nullable String html;

  @Option(names = "--sarif", paramLabel = "FILE", description = "Also write SARIF 2.1.0.")
  @Nullable String sarif;

  @Option(names = "--json", description = "Print one line of JSON for each file instead.")
  boolean json;

  @Option(names = "--github", description = "Also print annotations for GitHub Actions.")
  boolean github;

  @Mixin CacheOptions cache = new CacheOptions();

  Policy policy(Config usual) {
    return new Policy(
        failOn == null ? usual.failOn() : Policy.kinds(failOn, "--fail-on"),
        strict,
        minSupport == null ? usual.minSupport() : Policy.support(minSupport, "--min-support"),
        usual.ignoreUrls());
  }
}
