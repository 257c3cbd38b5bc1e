package dev.citegate.extract.html.css.selector;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One CSS selector. It is not jsoup's, which cannot say what a selector would match once a reader
 * has clicked something, and puts no bound on its time.
 *
 * @param compounds from the subject outwards
 */
public record Selector(List<Compound> compounds) {
  /** The key of a selector whose subject may be any element. */
  static final String ANY = "*";

  private static final int CLASS_WEIGHT = 1 << 10;
  private static final int ID_WEIGHT = 1 << 20;

  /** How the element of the next compound stands to this one's. */
  enum Relation {
    ANCESTOR,
    PARENT,
    EARLIER_SIBLING,
    PREVIOUS_SIBLING
  }

  /** Conditions on one element, such as {@code div.note}. */
  record Compound(List<Condition> conditions, Relation next) {}

  sealed interface Condition {}

  record Tag(String name) implements Condition {}

  /** A class or an id, with its sign. */
  record Name(String text, ScriptedNames.Use use) implements Condition {}

  /** With an empty {@code operator}, any value will do. */
  record Attribute(String name, String operator, String value) implements Condition {}

  /** The element is number {@code step * n + offset} among its siblings, for some n from 0. */
  record Position(int step, int offset, boolean fromEnd, boolean ofType) implements Condition {}

  /** {@code :is}, {@code :where} or {@code :not}. */
  record Choice(List<Selector> options, boolean negated, int specificity) implements Condition {}

  /** What holds at some times and not at others, such as {@code :hover}. */
  record Changeable() implements Condition {}

  /**
   * What is not understood, such as {@code :has()}.
   *
   * @param needs if there are any, it can hold only where one of these matches inside the element
   * @param beside they may also match beside it
   */
  record Undecided(List<Selector> needs, boolean beside) implements Condition {
    static final Undecided WHOLLY = new Undecided(List.of(), false);
  }

  public boolean isUndecided() {
    return conditions()
        .anyMatch(
            condition ->
                condition instanceof Undecided
                    || (condition instanceof Choice choice
                        && choice.options().stream().anyMatch(Selector::isUndecided)));
  }

  List<Condition> subject() {
    return compounds.getFirst().conditions();
  }

  Stream<Condition> conditions() {
    return compounds.stream().flatMap(compound -> compound.conditions().stream());
  }

  /** A class, id or attribute name, with its sign, or else a tag, that every match has. */
  String key() {
    String key = ANY;
    for (Condition condition : subject()) {
      if (condition instanceof Name name && isFixedName(name)) {
        return name.text();
      } else if (condition instanceof Attribute attribute) {
        key = "[" + attribute.name();
      } else if (condition instanceof Tag tag) {
        key = tag.name();
      }
    }
    return key;
  }

  /** A class or id, with its sign, that some ancestor of every match has. */
  Optional<String> ancestorName() {
    for (int i = 1; i < compounds.size(); i++) {
      Relation relation = compounds.get(i - 1).next();
      if (relation == Relation.ANCESTOR || relation == Relation.PARENT) {
        for (Condition condition : compounds.get(i).conditions()) {
          if (condition instanceof Name name && isFixedName(name)) {
            return Optional.of(name.text());
          }
        }
      }
    }
    return Optional.empty();
  }

  /** A class, id or attribute that no script is expected to add. */
  static boolean isFixedName(Condition condition) {
    return condition instanceof Attribute
        || (condition instanceof Name name && name.use() != ScriptedNames.Use.ADDED);
  }

  public int specificity() {
    int sum = 0;
    for (Compound compound : compounds) {
      for (Condition condition : compound.conditions()) {
        sum +=
            switch (condition) {
              case Tag unused -> 1;
              case Name name when name.text().startsWith("#") -> ID_WEIGHT;
              case Choice choice -> choice.specificity();
              default -> CLASS_WEIGHT;
            };
      }
    }
    return sum;
  }

  /** How many conditions it has, which its memory grows with. */
  public int size() {
    int size = 0;
    for (Compound compound : compounds) {
      size += Math.max(1, compound.conditions().size());
      for (Condition condition : compound.conditions()) {
        if (condition instanceof Choice choice) {
          size += choice.options().stream().mapToInt(Selector::size).sum();
        } else if (condition instanceof Undecided undecided) {
          size += undecided.needs().stream().mapToInt(Selector::size).sum();
        }
      }
    }
    return size;
  }

  /** Adds the classes and ids, with their signs, that matching it will ask about. */
  public void addNamesTo(Set<String> names) {
    for (Compound compound : compounds) {
      for (Condition condition : compound.conditions()) {
        if (condition instanceof Name name) {
          names.add(name.text());
          if (!isFixedName(name)) {
            names.add(ScriptedNames.stem(name.text()));
          }
        } else if (condition instanceof Choice choice) {
          choice.options().forEach(option -> option.addNamesTo(names));
        } else if (condition instanceof Undecided undecided) {
          undecided.needs().forEach(need -> need.addNamesTo(names));
        }
      }
    }
  }
}
