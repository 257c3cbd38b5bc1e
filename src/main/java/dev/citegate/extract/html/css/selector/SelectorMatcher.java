package dev.citegate.extract.html.css.selector;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.html.css.selector.ScriptedNames.Use;
import dev.citegate.extract.html.css.selector.Selector.Attribute;
import dev.citegate.extract.html.css.selector.Selector.Changeable;
import dev.citegate.extract.html.css.selector.Selector.Choice;
import dev.citegate.extract.html.css.selector.Selector.Compound;
import dev.citegate.extract.html.css.selector.Selector.Condition;
import dev.citegate.extract.html.css.selector.Selector.Name;
import dev.citegate.extract.html.css.selector.Selector.Position;
import dev.citegate.extract.html.css.selector.Selector.Relation;
import dev.citegate.extract.html.css.selector.Selector.Tag;
import dev.citegate.extract.html.css.selector.Selector.Undecided;
import dev.citegate.work.Deadline;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Matches selectors against one page, in a bounded number of steps. */
public final class SelectorMatcher {
  /** A few seconds' work. A long page under a large theme takes a few million. */
  private static final int MAX_STEPS = 50_000_000;

  private static final int STEPS_BETWEEN_DEADLINE_CHECKS = 4096;
  private static final int CHARACTERS_PER_STEP = 32;

  /** Whether a match must hold however the reader uses the page, or only after some use of it. */
  private enum Certainty {
    SURE,
    POSSIBLE,
    /** Sure, but for what cannot be decided, which is taken to favour a match. */
    SUSPECTED,
    /** The opposite of that, inside {@code :not()}. */
    UNSUSPECTED;

    Certainty opposite() {
      return switch (this) {
        case SURE -> POSSIBLE;
        case POSSIBLE -> SURE;
        case SUSPECTED -> UNSUSPECTED;
        case UNSUSPECTED -> SUSPECTED;
      };
    }

    boolean allowsChange() {
      return this == POSSIBLE || this == UNSUSPECTED;
    }
  }

  /** The last two also rule out other candidates, which keeps the search from going back. */
  private enum Attempt {
    MATCH,
    MISMATCH,
    NO_SIBLING_MATCHES,
    NO_ANCESTOR_MATCHES
  }

  private final ElementIndex page;
  private final Deadline deadline;
  private final IdentityHashMap<Undecided, Set<Element>> holdersOf = new IdentityHashMap<>();
  private int steps;

  public SelectorMatcher(ElementIndex page, Deadline deadline) {
    this.page = page;
    this.deadline = deadline;
  }

  /** It matches now, and no click or script is expected to change that. */
  public boolean surelyMatches(Selector selector, Element element) {
    return match(selector, 0, element, Certainty.SURE) == Attempt.MATCH;
  }

  /** It surely matches, or would if what cannot be decided held. */
  public boolean mayMatchNow(Selector selector, Element element) {
    return match(selector, 0, element, Certainty.SUSPECTED) == Attempt.MATCH;
  }

  /**
   * It may come to match, as when a tab is opened. The selector must have something to do with the
   * element: {@code .active} or {@code :hover > div} alone would show all that a page hides.
   */
  public boolean possiblyMatches(Selector selector, Element element) {
    if (match(selector, 0, element, Certainty.POSSIBLE) != Attempt.MATCH) {
      return false;
    }
    if (selector.subject().stream().anyMatch(Selector::isFixedName)) {
      return true;
    }
    for (Condition condition : selector.subject()) {
      if (condition instanceof Name added) {
        return page.namesOf(element).contains(ScriptedNames.stem(added.text()))
            || page.namesAmongSiblingsOf(element).contains(added.text());
      }
    }
    return selector.conditions().anyMatch(Selector::isFixedName);
  }

  private Attempt match(Selector selector, int index, Element element, Certainty certainty) {
    step();
    Compound compound = selector.compounds().get(index);
    for (Condition condition : compound.conditions()) {
      if (!holds(condition, element, certainty)) {
        return Attempt.MISMATCH;
      }
    }
    if (index + 1 == selector.compounds().size()) {
      return Attempt.MATCH;
    }
    Relation relation = compound.next();
    boolean upwards = relation == Relation.ANCESTOR || relation == Relation.PARENT;
    for (Element other = next(element, upwards); other != null; other = next(other, upwards)) {
      Attempt outcome = match(selector, index + 1, other, certainty);
      if (outcome == Attempt.MATCH
          || outcome == Attempt.NO_ANCESTOR_MATCHES
          || relation == Relation.PREVIOUS_SIBLING) {
        return outcome;
      }
      if (relation == Relation.PARENT || (!upwards && outcome == Attempt.NO_SIBLING_MATCHES)) {
        return Attempt.NO_SIBLING_MATCHES;
      }
    }
    return upwards ? Attempt.NO_ANCESTOR_MATCHES : Attempt.NO_SIBLING_MATCHES;
  }

  private static @Nullable Element next(Element element, boolean upwards) {
    return upwards ? element.parent() : element.previousElementSibling();
  }

  private boolean holds(Condition condition, Element element, Certainty certainty) {
    step();
    return switch (condition) {
      case Tag tag -> element.nameIs(tag.name());
      case Name name ->
          page.namesOf(element).contains(name.text())
              ? name.use() != Use.REMOVED || certainty.allowsChange()
              : name.use() == Use.ADDED && certainty.allowsChange();
      case Attribute attribute ->
          element.hasAttr(attribute.name()) && hasValue(attribute, element.attr(attribute.name()));
      case Position position -> isAt(position, element);
      case Choice choice ->
          choice.negated()
              != matchesAny(
                  choice.options(), element, choice.negated() ? certainty.opposite() : certainty);
      case Changeable unused -> certainty.allowsChange();
      case Undecided undecided ->
          certainty == Certainty.POSSIBLE
              || (certainty == Certainty.SUSPECTED && mayHold(undecided, element));
    };
  }

  private boolean mayHold(Undecided condition, Element element) {
    if (condition.needs().isEmpty()) {
      return true;
    }
    Set<Element> holders = holdersOf.get(condition);
    if (holders == null) {
      holders = new HashSet<>();
      for (Element inner : element.root().getAllElements()) {
        Element above =
            matchesAny(condition.needs(), inner, Certainty.SUSPECTED) ? inner.parent() : null;
        while (above != null && holders.add(above)) {
          above = above.parent();
        }
      }
      holdersOf.put(condition, holders);
    }
    return holders.contains(condition.beside() ? element.parent() : element);
  }

  private boolean matchesAny(List<Selector> options, Element element, Certainty certainty) {
    return options.stream()
        .anyMatch(option -> match(option, 0, element, certainty) == Attempt.MATCH);
  }

  private boolean hasValue(Attribute attribute, String value) {
    String wanted = attribute.value();
    if (wanted.isEmpty() && attribute.operator().matches("[~^$*]=")) {
      return false;
    }
    return switch (attribute.operator()) {
      case "" -> true;
      case "^=" -> value.startsWith(wanted);
      case "$=" -> value.endsWith(wanted);
      case "*=" -> contains(value, wanted);
      case "~=" -> contains(" " + value + " ", " " + wanted + " ");
      case "|=" -> value.equals(wanted) || value.startsWith(wanted + "-");
      default -> value.equalsIgnoreCase(wanted);
    };
  }

  /** A long value costs a step for each stretch of it that is searched. */
  private boolean contains(String value, String wanted) {
    for (int searched = CHARACTERS_PER_STEP;
        searched < value.length();
        searched += CHARACTERS_PER_STEP) {
      step();
    }
    return value.contains(wanted);
  }

  private boolean isAt(Position position, Element element) {
    int number = page.numberOf(element, position.fromEnd(), position.ofType());
    int beyond = number - position.offset();
    return position.step() == 0
        ? beyond == 0
        : beyond % position.step() == 0 && beyond / position.step() >= 0;
  }

  public void step() {
    if (++steps % STEPS_BETWEEN_DEADLINE_CHECKS == 0) {
      deadline.check();
      if (steps > MAX_STEPS) {
        throw new Failure(
            ErrorCode.EXTRACTION_FAILURE,
            "The document's style rules take more than " + MAX_STEPS + " steps to apply.");
      }
    }
  }
}
