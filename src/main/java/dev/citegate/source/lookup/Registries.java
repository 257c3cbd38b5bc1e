package dev.citegate.source.lookup;

import dev.citegate.config.LookupService;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.source.lookup.paper.PaperId;
import dev.citegate.source.lookup.paper.Work;
import dev.citegate.source.lookup.service.Arxiv;
import dev.citegate.source.lookup.service.Asking;
import dev.citegate.source.lookup.service.Crossref;
import dev.citegate.source.lookup.service.DataCite;
import dev.citegate.source.lookup.service.DoiResolver;
import dev.citegate.source.lookup.service.EuropePmc;
import dev.citegate.source.lookup.service.ServiceCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Which registry is asked for an identifier, and whose "no" is final. */
record Registries(ServiceCalls calls) {
  sealed interface Listing {}

  record Found(Work work) implements Listing {}

  /** The one service that must know it says that there is no such identifier. */
  record Unregistered() implements Listing {}

  /** {@code failure} is null if no service failed, and none that is on holds a record. */
  record Unknown(@Nullable Failure failure) implements Listing {}

  Listing find(PaperId id, Asking asking) {
    var tries = new Tries();
    String value = id.value();
    var europePmc = new EuropePmc(calls);
    return switch (id.kind()) {
      case DOI -> byDoi(id, asking);
      case PMID, PMCID -> tries.last(() -> europePmc.byId(id, asking));
      case PII ->
          tries.find(() -> new Crossref(calls).byPii(value, asking)).orElseGet(tries::unknown);
      // DataCite gives five turns to arXiv's one.
      case ARXIV ->
          tries
              .find(() -> new DataCite(calls).byDoi(Arxiv.DOI_PREFIX + value, asking))
              .orElseGet(() -> tries.last(() -> new Arxiv(calls).byId(value, asking)));
    };
  }

  private Listing byDoi(PaperId id, Asking asking) {
    String doi = id.value();
    var tries = new Tries();
    Optional<Listing> found =
        tries
            .find(() -> new Crossref(calls).byDoi(doi, asking))
            .or(() -> tries.find(() -> new DataCite(calls).byDoi(doi, asking)))
            .or(() -> tries.find(() -> new EuropePmc(calls).byId(id, asking)));
    if (found.isPresent()) {
      return found.get();
    }
    // Some publishers put their own number after the DOI.
    int slash = doi.lastIndexOf('/');
    if (!id.stated()
        && slash > doi.indexOf('/')
        && tries.find(() -> new Crossref(calls).byDoi(doi.substring(0, slash), asking)).orElse(null)
            instanceof Found shorter) {
      return shorter;
    }
    try {
      if (calls.isOn(LookupService.DOI) && new DoiResolver(calls).resolve(doi, asking).isEmpty()) {
        return new Unregistered();
      }
    } catch (Failure e) {
      return new Unknown(e);
    }
    return tries.unknown();
  }

  /** Passes over a service that fails, and remembers that it did. */
  private static final class Tries {
    private final List<Failure> failures = new ArrayList<>();

    Optional<Listing> find(Supplier<Optional<Work>> lookUp) {
      try {
        return lookUp.get().map(Found::new);
      } catch (Failure e) {
        failures.add(e);
        return Optional.empty();
      }
    }

    /** For the service whose "no" is final. */
    Listing last(Supplier<Optional<Work>> lookUp) {
      int before = failures.size();
      return find(lookUp)
          .orElseGet(() -> failures.size() == before ? new Unregistered() : unknown());
    }

    Listing unknown() {
      return new Unknown(
          failures.stream()
              .filter(e -> e.code() != ErrorCode.NOT_CONFIGURED)
              .findFirst()
              .orElse(null));
    }
  }
}
