package dev.citegate.source.lookup;

import static dev.citegate.source.ReferenceCheck.Status.MATCHES;
import static dev.citegate.source.ReferenceCheck.Status.MISMATCH;
import static dev.citegate.source.ReferenceCheck.Status.NOT_FOUND;
import static dev.citegate.source.ReferenceCheck.Status.UNKNOWN;

import dev.citegate.config.LookupService;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.source.ReferenceCheck;
import dev.citegate.source.ReferenceCheck.Status;
import dev.citegate.source.lookup.paper.Entry;
import dev.citegate.source.lookup.paper.Fit;
import dev.citegate.source.lookup.paper.PaperId;
import dev.citegate.source.lookup.paper.Work;
import dev.citegate.source.lookup.service.Arxiv;
import dev.citegate.source.lookup.service.Asking;
import dev.citegate.source.lookup.service.Crossref;
import dev.citegate.source.lookup.service.EuropePmc;
import dev.citegate.source.lookup.service.ServiceCalls;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides what is said of one reference. It is false only on the word of a service that answered.
 */
record ReferenceChecker(ServiceCalls calls, Entry entry, Asking asking) {
  private static final int MOST_AUTHORS_SHOWN = 10;

  /**
   * {@code work} is what the link or the entry leads to, and {@code warning} says why it is not a
   * match.
   */
  record Outcome(Status status, @Nullable Work work, @Nullable Warning warning) {
    ReferenceCheck check() {
      return work == null
          ? new ReferenceCheck(status, null, null, List.of(), null, null)
          : new ReferenceCheck(
              status,
              work.doi(),
              work.titles().isEmpty() ? null : work.title(),
              work.authors().stream().limit(MOST_AUTHORS_SHOWN).map(Work.Author::name).toList(),
              work.years().isEmpty() ? null : work.years().getFirst(),
              work.retracted());
    }
  }

  private record Candidate(Work work, Fit fit) {}

  /** For an identifier that the link or the entry gives. */
  Outcome of(PaperId id, Registries.Listing listing) {
    return switch (listing) {
      case Registries.Found(Work work) -> compared(id, work);
      case Registries.Unknown(Failure failure) when failure != null -> failed(failure);
      case Registries.Unknown unused ->
          unknown(null, "No registry that was asked describes the " + id.label() + ".");
      case Registries.Unregistered unused -> {
        String absent = "There is no " + id.label();
        Outcome searched = entry.isCitation() ? bySearch() : null;
        Work work = searched == null ? null : searched.work();
        yield work == null
            ? notFound(absent + ".")
            : mismatch(
                work,
                absent
                    + ", but the paper exists"
                    + (work.doi() == null ? "." : ", as " + work.doi() + "."));
      }
    };
  }

  /** For an entry that gives no identifier. */
  Outcome bySearch() {
    if (!entry.isCitation()) {
      return unknown(null, "The entry gives no authors and year to search for.");
    }
    var candidates = new ArrayList<Candidate>();
    Failure failure = null;
    for (Supplier<List<Work>> search : searches()) {
      try {
        search.get().forEach(work -> candidates.add(new Candidate(work, Fit.of(entry, work))));
      } catch (Failure e) {
        failure = e;
      }
      Optional<Work> same = best(candidates, Fit.SAME);
      if (same.isPresent()) {
        return new Outcome(MATCHES, same.get(), null);
      }
    }
    if (failure != null) {
      return failed(failure);
    }
    if (!entry.shouldBeRegistered()) {
      return unknown(
          null, "It was not found, but the registries do not hold every work of its kind.");
    }
    // A preprint of that title says little about the year or the authors of the paper in print.
    candidates.removeIf(
        each -> each.work().preprint() && !entry.isPreprint() && each.fit() == Fit.WRONG_AUTHORS);
    return best(candidates, Fit.WRONG_YEAR)
        .map(
            work ->
                work.preprint() && !entry.isPreprint()
                    ? unknown(null, "Only a preprint of another year was found.")
                    : wrongYear(work))
        .or(
            () ->
                best(candidates, Fit.UNSURE)
                    .map(
                        work ->
                            unknown(null, "The nearest work has a similar title: " + quoted(work))))
        .or(() -> best(candidates, Fit.WRONG_TITLE).map(ReferenceChecker::wrongTitle))
        .or(() -> best(candidates, Fit.WRONG_AUTHORS).map(ReferenceChecker::wrongAuthors))
        .orElseGet(() -> notFound("A search of the registries found no paper of this title."));
  }

  static Outcome unknown(@Nullable Work work, String why) {
    return new Outcome(UNKNOWN, work, new Warning("REFERENCE_UNKNOWN", why));
  }

  /** The registry that must have the entry comes first, and fails if it is off. */
  private List<Supplier<List<Work>>> searches() {
    var searches = new ArrayList<Supplier<List<Work>>>();
    Optional<String> title = entry.titleWords();
    boolean arxivFirst =
        title.isPresent()
            && entry.mayBeOnArxiv()
            && (entry.isPreprint() || calls.isOn(LookupService.ARXIV));
    if (arxivFirst) {
      searches.add(() -> new Arxiv(calls).byTitle(title.get(), asking));
    }
    searches.add(() -> new Crossref(calls).search(entry.text(), asking));
    if (!arxivFirst && entry.shouldBeRegistered() && calls.isOn(LookupService.EUROPE_PMC)) {
      searches.add(() -> new EuropePmc(calls).byTitle(title.orElseThrow(), asking));
    }
    return searches;
  }

  private Outcome compared(PaperId id, Work work) {
    Fit fit = Fit.of(entry, work);
    if (id.kind() == PaperId.Kind.ARXIV && fit.compareTo(Fit.COMPATIBLE) > 0) {
      // Titles and authors change between versions.
      try {
        for (Work earlier : new Arxiv(calls).earlierVersions(id.value(), asking)) {
          Fit then = Fit.of(entry, earlier);
          fit = then.compareTo(fit) < 0 ? then : fit;
        }
      } catch (Failure e) {
        return unknown(
            work,
            "It differs from the paper's latest version, and the earlier ones could not be had. "
                + e.getMessage());
      }
    }
    return switch (fit) {
      case SAME, COMPATIBLE -> new Outcome(MATCHES, work, null);
      case WRONG_YEAR -> wrongYear(work);
      case WRONG_TITLE -> wrongTitle(work);
      case WRONG_AUTHORS -> wrongAuthors(work);
      case UNSURE ->
          unknown(
              work,
              "The entry may or may not be the work with " + id.label() + ": " + quoted(work));
      case OTHER_WORK ->
          mismatch(work, "The " + id.label() + " belongs to another work: " + quoted(work));
    };
  }

  /** The paper before its "Correction: …", and in print before its preprint. */
  private Optional<Work> best(List<Candidate> candidates, Fit fit) {
    return candidates.stream()
        .filter(each -> each.fit() == fit)
        .map(Candidate::work)
        .min(Comparator.comparingInt(entry::distanceFrom).thenComparing(Work::preprint));
  }

  private static Outcome wrongYear(Work work) {
    return mismatch(work, "The paper is from " + work.years().getFirst() + ".");
  }

  private static Outcome wrongTitle(Work work) {
    return mismatch(work, "The paper of these authors has another title: " + quoted(work));
  }

  private static Outcome wrongAuthors(Work work) {
    return mismatch(
        work,
        "The paper of that title has other authors. Its first is "
            + work.authors().getFirst().name()
            + ".");
  }

  private static Outcome mismatch(Work work, String why) {
    return new Outcome(MISMATCH, work, new Warning("REFERENCE_MISMATCH", why));
  }

  private static Outcome notFound(String why) {
    return new Outcome(NOT_FOUND, null, new Warning("REFERENCE_NOT_FOUND", why));
  }

  private static Outcome failed(Failure failure) {
    return failure.code() == ErrorCode.NOT_CONFIGURED
        ? unknown(null, failure.getMessage())
        : new Outcome(UNKNOWN, null, Copies.lookupFailed(failure));
  }

  private static String quoted(Work work) {
    return "\"" + work.title() + "\".";
  }
}
