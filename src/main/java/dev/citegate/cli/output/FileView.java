package dev.citegate.cli.output;

import static dev.citegate.cli.output.HtmlReport.add;

import dev.citegate.cli.problem.CheckedFile;
import dev.citegate.cli.problem.Outcome;
import dev.citegate.cli.problem.Problem;
import dev.citegate.cli.problem.Words;
import dev.citegate.draft.CitedBy;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.CheckedSource;
import dev.citegate.report.AnswerReport.SourceQuotation;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.report.verdict.Status;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jsoup.nodes.Element;

/** One file in the report: its draft with the evidence beside it, and then its sources. */
final class FileView {
  private final CheckedFile file;
  private final String id;
  private final Links links;
  private final IdentityHashMap<CheckedSentence, Problem> problems = new IdentityHashMap<>();
  private final IdentityHashMap<CheckedSentence, List<Element>> pieces = new IdentityHashMap<>();

  FileView(CheckedFile file, String id, Links links) {
    this.file = file;
    this.id = id;
    this.links = links;
    file.problems().stream()
        .filter(problem -> problem.sentence() != null)
        .forEach(problem -> problems.put(problem.sentence(), problem));
  }

  String id() {
    return id;
  }

  String idOf(Problem problem) {
    CheckedSource source = problem.faults().getFirst().source();
    return problem.sentence() != null
        ? idOf(problem.sentence())
        : source == null ? id : idOf(file.report().sources().indexOf(source));
  }

  void show(Element main) {
    Element article = main.appendElement("article").id(id);
    Element heading = add(article, "div", "heading");
    heading.appendElement("h2").text(file.name());
    heading.appendElement("a").attr("href", "#").text("Top");
    add(article, "p", "summary").text(file.summary());
    file.limitations().forEach(note -> add(article, "p", "summary").text(note));
    List<CheckedSentence> shown =
        file.report().sentences().stream()
            .filter(each -> each.verdict().status() != Status.UNCITED || problems.containsKey(each))
            .toList();
    int number = 0;
    for (DraftView.Shown each :
        new DraftView(file.draft(), shown, links).show(article, problems::containsKey)) {
      show(each, ++number);
    }
    showSources(article);
  }

  /** Writes a sentence once more, as the draft shows it but without links. */
  void repeat(CheckedSentence sentence, Element into) {
    Element previous = null;
    for (Element piece : Objects.requireNonNull(pieces.get(sentence))) {
      boolean newCell =
          previous != null && !Objects.equals(piece.closest("td"), previous.closest("td"));
      String text = piece.closest(".ref") == null ? piece.wholeText() : "[" + piece.text() + "]";
      into.appendText(newCell ? " · " : "");
      (piece.nameIs("mark") ? into.appendElement("mark") : into).appendText(text);
      previous = piece;
    }
  }

  private void show(DraftView.Shown shown, int number) {
    CheckedSentence sentence = shown.sentence();
    Problem problem = problems.get(sentence);
    String verdict = Words.label(sentence.verdict());
    Tone tone =
        problem != null
            ? Tone.of(problem)
            : sentence.verdict().status() == Status.SUPPORTED ? Tone.GOOD : Tone.PLAIN;
    pieces.put(sentence, shown.pieces());
    shown.pieces().forEach(piece -> piece.addClass("s").addClass(tone.className()));
    shown.pieces().getFirst().id(idOf(sentence));
    Element last = shown.pieces().getLast();
    Objects.requireNonNullElse(last.closest("a, .ref"), last)
        .after(
            new Element("a")
                .attr("class", "number " + tone.className())
                .attr("href", "#" + idOf(sentence) + "-why")
                .attr("title", problem == null ? verdict : problem.label())
                .text(String.valueOf(number)));

    Element card = add(shown.margin(), "details", "card " + tone.className());
    card.id(idOf(sentence) + "-why");
    card.attr("open", problem != null && problem.outcome() != Outcome.ACCEPTED);
    Element summary = card.appendElement("summary");
    add(summary, "span", "number").text(String.valueOf(number));
    add(summary, "span", "sign").attr("aria-hidden", "true").text(tone.sign());
    add(summary, "span", "label").text(problem == null ? verdict : problem.label());
    add(summary, "span", "aside").text(aside(sentence, verdict));
    explain(sentence, card);
  }

  private String aside(CheckedSentence sentence, String verdict) {
    Problem problem = problems.get(sentence);
    if (problem == null) {
      CitedBy citedBy = sentence.citedBy();
      return citedBy == null || citedBy == CitedBy.MARK ? "" : "cited by its " + Words.of(citedBy);
    }
    return (sentence.verdict().status() == Status.SUPPORTED ? verdict + " · " : "")
        + (Words.of(problem.outcome()) + " · line " + problem.place().line());
  }

  private void explain(CheckedSentence sentence, Element card) {
    Problem problem = problems.get(sentence);
    List<String> remarks =
        problem == null ? List.of(sentence.verdict().basis()) : problem.remarks();
    remarks.forEach(remark -> card.appendElement("p").text(remark));
    Words.notes(sentence).forEach(note -> card.appendElement("p").text(note));
    for (SourceQuotation each : sentence.evidence()) {
      CheckedSource source = file.report().sources().get(each.sourceIndex());
      Quotation quotation = each.quotation();
      card.appendElement("blockquote").text(quotation.excerpt());
      Element origin = add(card, "p", "origin");
      String name = Objects.requireNonNullElse(source.title(), Words.address(source));
      links.add(origin, quotation.link()).text(name);
      if (source.readFrom() != null) {
        origin.appendText(" · " + Words.of(source.readFrom()));
      }
      Quotation.Context context = quotation.context();
      if (context != null && !context.full().equals(name)) {
        origin.appendText(" · " + context.full().replace(name + " > ", ""));
      }
    }
  }

  private void showSources(Element article) {
    List<CheckedSource> sources = file.report().sources();
    if (sources.isEmpty()) {
      return;
    }
    add(article, "h3", "sources").text(Words.count(sources.size(), "source"));
    Element list = add(article, "ul", "sources");
    for (int at = 0; at < sources.size(); at++) {
      CheckedSource source = sources.get(at);
      Tone tone =
          source.linkStatus() == LinkStatus.OK
              ? Tone.GOOD
              : source.linkStatus() == LinkStatus.DEAD ? Tone.BAD : Tone.PLAIN;
      Element item = add(list, "li", tone.className()).id(idOf(at));
      add(item, "span", "label").text(Words.label(source));
      Element words = item.appendElement("p");
      words.appendText(source.id() == null ? "" : "[" + source.id() + "] ");
      if (source.url() != null && source.title() != null) {
        words.appendText(source.title() + " · ");
      }
      links.add(words, source.url()).text(Words.address(source));
      if (source.readFrom() != null) {
        links.add(words.appendText(" · "), source.readUrl()).text(Words.of(source.readFrom()));
      }
      if (!Words.warnings(source).isEmpty()) {
        add(words, "span", "origin").text(Words.warnings(source));
      }
    }
  }

  private String idOf(CheckedSentence sentence) {
    return id + "-" + sentence.start();
  }

  private String idOf(int source) {
    return id + "-source-" + source;
  }
}
