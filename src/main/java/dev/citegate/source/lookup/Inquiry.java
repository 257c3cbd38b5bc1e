package dev.citegate.source.lookup;

import dev.citegate.error.Warning;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.source.Consultation;
import dev.citegate.source.Consultation.Copy;
import dev.citegate.source.ReferenceCheck.Status;
import dev.citegate.source.Source;
import dev.citegate.source.lookup.ReferenceChecker.Outcome;
import dev.citegate.source.lookup.paper.Entry;
import dev.citegate.source.lookup.paper.PaperId;
import dev.citegate.source.lookup.paper.Work;
import dev.citegate.source.lookup.service.Asking;
import dev.citegate.source.lookup.service.ServiceCalls;
import dev.citegate.work.Parallel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The look-ups for one source, in their order. */
final class Inquiry {
  private static final Warning RETRACTED =
      new Warning("RETRACTED", "The paper has been retracted or withdrawn.");

  /** With several identifiers, a fault in any one is what the writer must hear of. */
  private static final List<Status> MOST_TELLING_FIRST =
      List.of(Status.MISMATCH, Status.NOT_FOUND, Status.MATCHES, Status.UNKNOWN);

  private final Entry entry;
  private final Asking asking;
  private final Registries registries;
  private final ReferenceChecker checker;
  private final Copies copies;
  private final List<Warning> warnings = new ArrayList<>();
  private final Map<PaperId, Future<Registries.Listing>> listings = new HashMap<>();

  Inquiry(ServiceCalls calls, BiFunction<String, Asking, Source> web, Entry entry, Asking asking) {
    this.entry = entry;
    this.asking = asking;
    registries = new Registries(calls);
    checker = new ReferenceChecker(calls, entry, asking);
    copies = new Copies(calls, web, asking, warnings);
  }

  Consultation withoutALink() {
    Outcome outcome = byIds(entry.ids(), false).orElseGet(checker::bySearch);
    return result(null, matched(outcome).flatMap(copies::of), outcome);
  }

  Consultation into(WebUrl link, Supplier<Source> read) {
    Optional<PaperId> named = PaperId.inLink(link);
    List<PaperId> known = Stream.concat(named.stream(), entry.ids().stream()).toList();
    if (named.isPresent() && named.get().isReadThroughEuropePmc()) {
      Asking soon = asking.inHalfTheTime();
      Registries.Listing listing = registries.find(named.get(), soon);
      listings.put(named.get(), CompletableFuture.completedFuture(listing));
      if (listing instanceof Registries.Found(Work work)) {
        Optional<Copy> copy = copies.within(soon).of(work);
        Source page = copy.isPresent() ? null : read.get();
        return result(page, copy, byIds(known, false).orElseThrow());
      }
    }
    known.forEach(this::startFinding);
    Source source = read.get();
    boolean dead = source instanceof Source.Unreadable unread && unread.isDead();
    boolean neverWas =
        PaperId.resolvedBy(link).isPresent()
            && dead
            && listing(named.orElseThrow()) instanceof Registries.Unregistered;
    Optional<Copy> captured = dead && !neverWas ? copies.archived(link) : Optional.empty();
    Optional<PaperId> own =
        named.filter(PaperId::stated).or(() -> declaredBy(source)).or(() -> named);
    Outcome outcome =
        byIds(
                Stream.concat(own.stream(), entry.ids().stream()).toList(),
                dead && captured.isEmpty())
            .or(
                () ->
                    entry.shouldBeRegistered() || (entry.isCitation() && entry.mayBeOnArxiv())
                        ? Optional.of(checker.bySearch())
                        : Optional.empty())
            .orElse(null);
    Optional<Work> linked =
        own.map(this::listing)
            .filter(Registries.Found.class::isInstance)
            .map(found -> ((Registries.Found) found).work());
    if (source instanceof Source.WebPage page) {
      return result(
          source,
          Optional.empty(),
          outcome == null || linked.isPresent() ? outcome : besideThe(page, outcome));
    }
    return result(
        source, captured.or(() -> linked.or(() -> matched(outcome)).flatMap(copies::of)), outcome);
  }

  /**
   * Nothing if no identifier says anything. One that was only guessed at counts against the
   * reference only if the link is gone without trace as well.
   */
  private Optional<Outcome> byIds(List<PaperId> ids, boolean linkIsGone) {
    ids.forEach(this::startFinding);
    return ids.stream()
        .distinct()
        .filter(id -> id.stated() || linkIsGone || isTelling(listing(id)))
        .map(id -> checker.of(id, listing(id)))
        .min(Comparator.comparingInt(outcome -> MOST_TELLING_FIRST.indexOf(outcome.status())));
  }

  private static boolean isTelling(Registries.Listing listing) {
    return listing instanceof Registries.Found
        || (listing instanceof Registries.Unknown unknown && unknown.failure() != null);
  }

  /** A page that names no registered work is held against what the registries said by its words. */
  private Outcome besideThe(Source.WebPage page, Outcome outcome) {
    Work work = outcome.work();
    if (outcome.status() == Status.MATCHES && work != null && !Copies.is(page.document(), work)) {
      return ReferenceChecker.unknown(
          work, "The paper exists, but the linked page does not open with its title.");
    }
    String title = page.document().metadata().title();
    if (outcome.status() == Status.NOT_FOUND
        && entry.ids().isEmpty()
        && (!entry.isCitation() || (title != null && entry.hasTitle(title)))) {
      return ReferenceChecker.unknown(
          null, "No registry has the paper, but its link leads to a page that may be it.");
    }
    return outcome;
  }

  private static Optional<PaperId> declaredBy(Source source) {
    return switch (source) {
      case Source.WebPage page ->
          Optional.ofNullable(page.document().metadata().doi())
              .map(PaperId::declared)
              .or(() -> redirectedTo(page.answer()));
      case Source.Unreadable unread ->
          Optional.ofNullable(unread.answer()).flatMap(Inquiry::redirectedTo);
    };
  }

  private static Optional<PaperId> redirectedTo(Source.Answer answer) {
    return answer.redirectChain().isEmpty()
        ? Optional.empty()
        : PaperId.inLink(WebUrl.parse(answer.finalUrl()));
  }

  /** A work that is only like the one cited must not be judged in its place. */
  private static Optional<Work> matched(@Nullable Outcome outcome) {
    return Optional.ofNullable(outcome)
        .filter(each -> each.status() == Status.MATCHES)
        .map(Outcome::work);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It is kept, for whoever needs the answer.
  private void startFinding(PaperId id) {
    listings.computeIfAbsent(id, unused -> Parallel.start(() -> registries.find(id, asking)));
  }

  private Registries.Listing listing(PaperId id) {
    startFinding(id);
    return Parallel.await(Objects.requireNonNull(listings.get(id)));
  }

  private Consultation result(
      @Nullable Source link, Optional<Copy> copy, @Nullable Outcome outcome) {
    if (outcome != null && outcome.warning() != null) {
      warnings.addFirst(outcome.warning());
    }
    if (outcome != null && outcome.work() != null && outcome.work().retracted()) {
      warnings.addFirst(RETRACTED);
    }
    return new Consultation(
        link,
        copy.orElse(null),
        outcome == null ? null : outcome.check(),
        warnings.stream().distinct().toList());
  }
}
