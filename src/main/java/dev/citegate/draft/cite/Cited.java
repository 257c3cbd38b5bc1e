package dev.citegate.draft.cite;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What some marks stand for.
 *
 * @param sources places in the draft's sources
 * @param lacking the marks for which it gives none, such as "[3]"
 */
public record Cited(List<Integer> sources, List<String> lacking) {
  /** A sentence is judged against no more. */
  public static final int MOST_SOURCES = 100;

  public static final Cited NOTHING = new Cited(List.of(), List.of());

  public static Cited byAll(Stream<Cited> each) {
    List<Cited> all = each.toList();
    return new Cited(
        all.stream().flatMap(one -> one.sources.stream()).distinct().limit(MOST_SOURCES).toList(),
        all.stream().flatMap(one -> one.lacking.stream()).distinct().toList());
  }

  public Cited and(Cited other) {
    return other.isEmpty() ? this : byAll(Stream.of(this, other));
  }

  /** As further sentences take it over. They repeat only a first mark that lacks a source. */
  public Cited passedOn() {
    return new Cited(sources, sources.isEmpty() ? lacking.stream().limit(1).toList() : List.of());
  }

  public boolean isSameAs(Cited other) {
    return Set.copyOf(sources).equals(Set.copyOf(other.sources)) && lacking.equals(other.lacking);
  }

  public boolean isEmpty() {
    return sources.isEmpty() && lacking.isEmpty();
  }
}
