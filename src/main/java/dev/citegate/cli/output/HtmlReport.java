package dev.citegate.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.cli.problem.CheckedFile;
import dev.citegate.cli.problem.Outcome;
import dev.citegate.cli.problem.Problem;
import dev.citegate.cli.problem.Run;
import dev.citegate.cli.problem.Words;
import dev.citegate.config.Version;
import dev.citegate.report.AnswerReport.CheckedSentence;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * One page with no script and no outside assets: the totals, the problems, and then each file.
 * Every value goes in as a text node, so none can become markup.
 */
public final class HtmlReport {
  private static final String SIGNATURE = "<meta name=\"generator\" content=\"Citegate\">";
  private static final int BYTES_WITH_THE_SIGNATURE = 200;

  /** A longer list starts folded, so that the files are not pushed far down. */
  private static final int MOST_WARNINGS_SHOWN = 15;

  private final Document page = template();
  private final Run run;
  private final Map<String, FileView> views = new HashMap<>();

  private HtmlReport(Run run) {
    this.run = run;
  }

  /** {@code report} is where the page will lie, which its links to files start from. */
  public static String of(Run run, Path workingFolder, Path report) {
    return new HtmlReport(run).write(new Links(workingFolder, report));
  }

  /** An earlier report may lie among the drafts, and is none of them. */
  public static boolean isOne(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return file.toString().matches("(?is).*\\.html?")
          && new String(in.readNBytes(BYTES_WITH_THE_SIGNATURE), UTF_8).contains(SIGNATURE);
    } catch (IOException e) {
      return false;
    }
  }

  static Element add(Element parent, String tag, String classes) {
    return parent.appendElement(tag).attr("class", classes);
  }

  private String write(Links links) {
    page.title(run.result() + ": " + run.totals() + " · Citegate");
    for (CheckedFile file : run.files()) {
      var view = new FileView(file, "f" + (views.size() + 1), links);
      view.show(page.expectFirst("main"));
      views.put(file.name(), view);
    }
    showTotals(page.expectFirst("header"));
    showProblems(page.expectFirst("#problems"));
    showFiles(page.expectFirst("#files"));
    page.expectFirst("#version").text(Version.CURRENT);
    return page.outerHtml();
  }

  private void showTotals(Element header) {
    Element heading = header.appendElement("h1");
    add(heading, "span", run.exitStatus() == 0 ? "result good" : "result bad").text(run.result());
    heading.appendText(": " + run.totals());
    add(header, "p", "coverage").text(run.coverage());
    List<CheckedSentence> all =
        run.files().stream().flatMap(file -> file.report().sentences().stream()).toList();
    Element bar = add(header, "div", "bar").attr("aria-hidden", "true");
    Element legend = add(header, "ul", "legend");
    CheckedFile.verdicts(all.stream())
        .forEach(
            (label, count) -> {
              String tone = Tone.ofVerdict(label).className();
              add(legend, "li", tone).text(count + " " + label);
              if (!label.equals("uncited")) {
                add(bar, "span", tone).attr("style", "flex-grow: " + count);
              }
            });
    run.errors().forEach(error -> add(header, "p", "error bad").text(error));
  }

  private void showProblems(Element section) {
    List<Problem> all = run.problems();
    if (all.isEmpty()) {
      section.remove();
    }
    for (Outcome outcome : Outcome.values()) {
      List<Problem> problems = all.stream().filter(each -> each.outcome() == outcome).toList();
      if (!problems.isEmpty()) {
        boolean open =
            outcome == Outcome.FAILING
                || (outcome == Outcome.WARNING && problems.size() <= MOST_WARNINGS_SHOWN);
        Element group = section.appendElement("details").attr("open", open);
        group.appendElement("summary").text(outcome.count(problems.size()));
        Element list = add(group, "ol", "problems");
        problems.forEach(problem -> show(problem, add(list, "li", Tone.of(problem).className())));
      }
    }
  }

  private void show(Problem problem, Element item) {
    FileView view = Objects.requireNonNull(views.get(problem.file()));
    add(item, "span", "label").text(problem.label());
    add(item, "a", "where").attr("href", "#" + view.idOf(problem)).text(problem.where());
    Element words = add(item, "p", "gist");
    CheckedSentence sentence = problem.sentence();
    if (sentence == null) {
      words.text(String.join(" ", problem.remarks()));
    } else {
      view.repeat(sentence, words);
      problem.faults().stream()
          .flatMap(fault -> Stream.ofNullable(fault.source()))
          .map(Words::address)
          .distinct()
          .forEach(address -> add(words, "span", "origin").text(address));
    }
  }

  private void showFiles(Element section) {
    if (run.files().size() < 2) {
      section.remove();
    }
    Element list = add(section, "ul", "files");
    for (CheckedFile file : run.files()) {
      var alone = new Run(List.of(file), List.of());
      Element item = add(list, "li", file.exitStatus() == 0 ? "good" : "bad");
      add(item, "span", "label").text(alone.result());
      add(item, "a", "where")
          .attr("href", "#" + Objects.requireNonNull(views.get(file.name())).id())
          .text(file.name());
      item.appendElement("p").text(alone.totals() + " · " + file.summary());
    }
  }

  private static Document template() {
    try (InputStream template = HtmlReport.class.getResourceAsStream("/cli/report.html")) {
      Document page = Jsoup.parse(Objects.requireNonNull(template), UTF_8.name(), "");
      page.outputSettings().prettyPrint(false);
      return page;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
