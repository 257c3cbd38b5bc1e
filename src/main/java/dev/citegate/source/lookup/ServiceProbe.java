package dev.citegate.source.lookup;

import dev.citegate.config.LookupService;
import dev.citegate.config.Settings;
import dev.citegate.error.Failure;
import dev.citegate.fetch.Fetcher;
import dev.citegate.fetch.Internet;
import dev.citegate.fetch.pace.Pacer;
import dev.citegate.fetch.pace.Turns;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.source.lookup.paper.PaperId;
import dev.citegate.source.lookup.service.Archive;
import dev.citegate.source.lookup.service.Arxiv;
import dev.citegate.source.lookup.service.Asking;
import dev.citegate.source.lookup.service.Crossref;
import dev.citegate.source.lookup.service.DataCite;
import dev.citegate.source.lookup.service.DoiResolver;
import dev.citegate.source.lookup.service.EuropePmc;
import dev.citegate.source.lookup.service.LookupStore;
import dev.citegate.source.lookup.service.ServiceCalls;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks each service that is on for one thing that it is known to have, as a job would. */
public final class ServiceProbe {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final String PAPER = "10.1371/journal.pone.0033693";

  /** {@code fault} is null if the service answered as it should. */
  public record Result(LookupService service, @Nullable String fault) {}

  private ServiceProbe() {}

  public static List<Result> all(Settings settings) {
    try (var cpu = new CpuPool(1, 16);
        var fetcher = new Fetcher(() -> settings, Internet.real(), cpu)) {
      var calls =
          new ServiceCalls(
              () -> settings, fetcher, new Pacer(Turns.UNSHARED), LookupStore.NONE, cpu);
      return Parallel.map(
          Arrays.stream(LookupService.values()).filter(calls::isOn).toList(),
          service -> new Result(service, fault(service, calls)));
    }
  }

  private static @Nullable String fault(LookupService service, ServiceCalls calls) {
    var asking = new Asking(Duration.ZERO, Deadline.after(PATIENCE));
    try {
      Optional<?> known =
          switch (service) {
            case DOI -> new DoiResolver(calls).resolve(PAPER, asking);
            case CROSSREF -> new Crossref(calls).byDoi(PAPER, asking);
            case DATACITE -> new DataCite(calls).byDoi("10.6084/m9.figshare.1449060", asking);
            case EUROPE_PMC ->
                new EuropePmc(calls).byId(new PaperId(PaperId.Kind.PMID, "9855500", true), asking);
            case ARXIV -> new Arxiv(calls).byId("1605.08386", asking);
            case ARCHIVE -> new Archive(calls).find(WebUrl.parse("https://example.com/"), asking);
          };
      return known.isPresent()
          ? null
          : "It answers, but lacks a record that " + service.title() + " has.";
    } catch (Failure e) {
      return e.getMessage();
    }
  }
}
