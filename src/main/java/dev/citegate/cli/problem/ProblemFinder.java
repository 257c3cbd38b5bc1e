package dev.citegate.cli.problem;

import dev.citegate.draft.CitedBy;
import dev.citegate.draft.Draft;
import dev.citegate.report.AnswerReport;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.CheckedSource;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import dev.citegate.source.Consultation;
import dev.citegate.source.ReferenceCheck;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong in one file's report. */
final class ProblemFinder {
  private static final String RETRACTED = "RETRACTED";
  private static final Set<String> OF_A_REFERENCE =
      Set.of("REFERENCE_MISMATCH", "REFERENCE_NOT_FOUND", RETRACTED);
  private static final int WORDS_THAT_FIND_AN_ENTRY = 3;

  private final String file;
  private final AnswerReport report;
  private final Policy policy;
  private final Accepted accepted;
  private final Lines lines;
  private final boolean judgedNothing;

  /** The sources whose faults stand on a sentence. */
  private final BitSet shown = new BitSet();

  ProblemFinder(String file, Draft draft, AnswerReport report, Policy policy, Accepted accepted) {
    this.file = file;
    this.report = report;
    this.policy = policy;
    this.accepted = accepted;
    this.lines = new Lines(draft.text());
    this.judgedNothing =
        draft.citesSomething() && report.coverage().judged() == 0 && !citesOnlyWhatIsIgnored();
  }

  List<Problem> find() {
    var problems = new ArrayList<Problem>();
    if (judgedNothing) {
      problems.add(new Problem(file, Place.START, null, List.of(nothingJudged())));
    }
    for (CheckedSentence sentence : report.sentences()) {
      problems.add(
          new Problem(file, lines.of(sentence.start(), sentence.end()), sentence, of(sentence)));
    }
    for (int at = shown.nextClearBit(0);
        at < report.sources().size();
        at = shown.nextClearBit(at + 1)) {
      CheckedSource source = report.sources().get(at);
      List<Fault> faults = of(source, null);
      if (!faults.isEmpty()) {
        problems.add(new Problem(file, placeOf(source), null, faults));
      }
    }
    return problems.stream()
        .filter(problem -> !problem.faults().isEmpty())
        .sorted(Comparator.comparingInt(problem -> problem.place().line()))
        .toList();
  }

  /** One that its paragraph or section cites for may be the writer's own, and so unsupported. */
  private static boolean citesForItself(CheckedSentence sentence) {
    return sentence.citedBy() != CitedBy.PARAGRAPH && sentence.citedBy() != CitedBy.SECTION;
  }

  private List<Fault> of(CheckedSentence sentence) {
    var faults = new ArrayList<Fault>();
    Verdict verdict = sentence.verdict();
    List<CheckedSource> cited = sourcesOf(sentence);
    boolean own = citesForItself(sentence);
    if (verdict.status() == Status.CONTRADICTED) {
      faults.add(ofItsWords(sentence, Kind.CONTRADICTED, fails(Kind.CONTRADICTED)));
    } else if (own && isDoubted(verdict)) {
      boolean fails =
          (isBelowTheLeast(verdict) || fails(Kind.UNSUPPORTED))
              && cited.stream().noneMatch(this::isIgnored);
      faults.add(ofItsWords(sentence, Kind.UNSUPPORTED, fails));
    }
    if (sentence.quoteCheck().misquotes()
        && !QuoteCheck.isATerm(Objects.requireNonNull(sentence.quote()))) {
      // The words may well stand in a source that could not be read, or read in full.
      boolean sure =
          own
              && sentence.marksWithoutSource().isEmpty()
              && cited.stream().allMatch(ProblemFinder::wasReadInFull);
      faults.add(misquote(sentence, sure && fails(Kind.MISQUOTED)));
    }
    if (own) {
      sentence.sourceIndexes().forEach(shown::set);
      cited.forEach(source -> faults.addAll(of(source, sentence)));
      if (!sentence.marksWithoutSource().isEmpty()) {
        faults.add(undefinedMarks(sentence));
      }
    }
    return faults;
  }

  private boolean isDoubted(Verdict verdict) {
    return verdict.status() == Status.MIXED
        || verdict.status() == Status.INCONCLUSIVE
        || (verdict.status() == Status.SUPPORTED && isBelowTheLeast(verdict));
  }

  /** Where no model gave a chance, only a verdict of supported counts as any. */
  private boolean isBelowTheLeast(Verdict verdict) {
    double otherwise = verdict.status() == Status.SUPPORTED ? 1 : 0;
    return Objects.requireNonNullElse(verdict.support(), otherwise) < policy.minSupport();
  }

  private Fault ofItsWords(CheckedSentence sentence, Kind kind, boolean fails) {
    Verdict verdict = sentence.verdict();
    var remarks = new ArrayList<>(List.of(verdict.basis()));
    if (kind == Kind.UNSUPPORTED && verdict.support() != null && isBelowTheLeast(verdict)) {
      remarks.add(
          "Its support is %s, and the least that passes is %s."
              .formatted(verdict.support(), policy.minSupport()));
    }
    if (sentence.quoteCheck().misquotes()) {
      remarks.add(Words.misquote(sentence));
    }
    String label = verdict.status() == Status.SUPPORTED ? "low support" : Words.label(verdict);
    List<String> excerpts =
        sentence.evidence().stream().map(each -> each.quotation().excerpt()).toList();
    return fault(kind, label, null, remarks, fails, entry(label, sentence, excerpts));
  }

  private Fault misquote(CheckedSentence sentence, boolean fails) {
    var nearest = sentence.quoteCheck().nearestPassage();
    String label = Kind.MISQUOTED.word();
    return fault(
        Kind.MISQUOTED,
        label,
        null,
        List.of(Words.misquote(sentence)),
        fails,
        entry(label, sentence, nearest == null ? List.of() : List.of(nearest.excerpt())));
  }

  private Fault undefinedMarks(CheckedSentence sentence) {
    String label = "undefined mark";
    return fault(
        Kind.UNREADABLE,
        label,
        null,
        List.of(
            "No source is given for " + String.join(" or ", sentence.marksWithoutSource()) + "."),
        fails(Kind.UNREADABLE),
        new Accepted.Entry(file, label, sentence.text(), sentence.marksWithoutSource(), List.of()));
  }

  private List<Fault> of(CheckedSource source, @Nullable CheckedSentence sentence) {
    var faults = new ArrayList<Fault>();
    if (isIgnored(source)) {
      return faults;
    }
    String ofTheLink =
        Words.warnings(
            source, code -> !OF_A_REFERENCE.contains(code) && !code.equals("SERVED_FROM_CACHE"));
    if (source.linkStatus() == LinkStatus.DEAD) {
      String repair =
          source.readFrom() == Consultation.Origin.ARCHIVE
                  && !ofTheLink.contains("" + source.readUrl())
              ? " Its archived copy is at " + source.readUrl()
              : "";
      faults.add(
          ofItsOwn(source, sentence, Kind.DEAD, Words.label(source), ofTheLink + repair, true));
    } else if (!wasRead(source)) {
      // It costs nothing if no claim rests on it alone.
      Status status = sentence == null ? Status.UNCITED : sentence.verdict().status();
      boolean matters = status != Status.UNCITED && status != Status.SUPPORTED;
      String label = status == Status.UNREADABLE ? Words.of(status) : Words.label(source);
      if (matters || source.url() != null) {
        faults.add(ofItsOwn(source, sentence, Kind.UNREADABLE, label, ofTheLink, matters));
      }
    }
    String ofTheWork = labelOfTheWork(source);
    if (ofTheWork != null) {
      String why = Words.warnings(source, OF_A_REFERENCE::contains);
      faults.add(ofItsOwn(source, sentence, Kind.REFERENCE, ofTheWork, why, true));
    }
    return faults;
  }

  private static @Nullable String labelOfTheWork(CheckedSource source) {
    ReferenceCheck work = source.reference();
    if (work != null && work.needsMending()) {
      return Boolean.TRUE.equals(work.retracted())
          ? "retracted"
          : "reference " + Words.of(work.status());
    }
    // A page may say so itself, where no registry was asked.
    return source.warnings().stream().anyMatch(warning -> warning.code().equals(RETRACTED))
        ? "retracted"
        : null;
  }

  private Fault ofItsOwn(
      CheckedSource source,
      @Nullable CheckedSentence sentence,
      Kind kind,
      String label,
      String why,
      boolean mayFail) {
    String address = Words.address(source);
    // A site that blocks us today may time out tomorrow, which is no news.
    var identity =
        new Accepted.Entry(
            file,
            kind == Kind.UNREADABLE ? kind.word() : label,
            sentence == null ? "" : sentence.text(),
            List.of(address),
            List.of());
    String what = kind == Kind.REFERENCE ? label : Words.label(source);
    String remark =
        "%s%s %s: %s"
            .formatted(Character.toUpperCase(what.charAt(0)), what.substring(1), address, why);
    return fault(kind, label, source, List.of(remark), mayFail && fails(kind), identity);
  }

  private Fault nothingJudged() {
    String label = "nothing judged";
    return fault(
        Kind.UNCHECKED,
        label,
        null,
        List.of("The file has marks or sources, but no sentence could be judged."),
        true,
        new Accepted.Entry(
            file,
            label,
            "",
            report.sources().stream().map(Words::address).toList(),
            report.sentences().stream()
                .filter(each -> each.citedBy() != null)
                .map(CheckedSentence::text)
                .toList()));
  }

  private Fault fault(
      Kind kind,
      String label,
      @Nullable CheckedSource source,
      List<String> remarks,
      boolean fails,
      Accepted.Entry identity) {
    Outcome outcome =
        accepted.entries().contains(identity)
            ? Outcome.ACCEPTED
            : fails ? Outcome.FAILING : Outcome.WARNING;
    return new Fault(kind, label, source, remarks, outcome, identity);
  }

  private Accepted.Entry entry(String label, CheckedSentence sentence, List<String> evidence) {
    List<String> addresses = sourcesOf(sentence).stream().map(Words::address).toList();
    return new Accepted.Entry(file, label, sentence.text(), addresses, evidence);
  }

  private boolean fails(Kind kind) {
    return policy.failOn().contains(kind)
        || (policy.strict() && (!judgedNothing || Policy.USUAL.contains(kind)));
  }

  private boolean citesOnlyWhatIsIgnored() {
    List<CheckedSentence> cited =
        report.sentences().stream().filter(each -> each.citedBy() != null).toList();
    Stream<CheckedSource> sources =
        cited.isEmpty()
            ? report.sources().stream()
            : cited.stream().flatMap(each -> sourcesOf(each).stream());
    return !report.sources().isEmpty()
        && cited.stream().allMatch(each -> each.marksWithoutSource().isEmpty())
        && sources.allMatch(this::isIgnored);
  }

  private boolean isIgnored(CheckedSource source) {
    return policy.ignoresUrl().test(source.url());
  }

  private static boolean wasRead(CheckedSource source) {
    return source.readFrom() != null || source.linkStatus() == LinkStatus.OK;
  }

  private static boolean wasReadInFull(CheckedSource source) {
    return wasRead(source) && source.readFrom() != Consultation.Origin.ABSTRACT;
  }

  private List<CheckedSource> sourcesOf(CheckedSentence sentence) {
    return sentence.sourceIndexes().stream().map(report.sources()::get).toList();
  }

  /** Markup may have changed how its address or its entry is written, so less will do. */
  private Place placeOf(CheckedSource source) {
    String address = Words.address(source);
    List<String> words = List.of(address.split(" ", -1));
    return lines.ofFirst(
        address,
        address.substring(address.lastIndexOf('/') + 1),
        String.join(" ", words.subList(0, Math.min(words.size(), WORDS_THAT_FIND_AN_ENTRY))),
        source.id() == null ? "" : source.id() + "]");
  }
}
