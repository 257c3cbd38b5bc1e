package dev.citegate.extract.html.css;

import dev.citegate.extract.html.css.StyleSheet.StyleRule;
import dev.citegate.extract.html.css.selector.ElementIndex;
import dev.citegate.extract.html.css.selector.Selector;
import dev.citegate.extract.html.css.selector.SelectorIndex;
import dev.citegate.extract.html.css.selector.SelectorMatcher;
import dev.citegate.extract.html.css.value.Colours;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Works out an element's style as a browser does, but in the reader's favour: a rule that hides
 * counts only if it always applies, and any other if some screen or some click would apply it.
 */
final class Cascade {
  private static final Comparator<RankedRule> WEAKEST_FIRST =
      Comparator.comparing((RankedRule ranked) -> !ranked.rule().layered())
          .thenComparingInt(RankedRule::specificity)
          .thenComparingInt(RankedRule::order);

  /** {@code mayHide} is whether it could hide text, or put it in doubt. */
  private record RankedRule(
      StyleRule rule, Media media, int specificity, int order, boolean mayHide) {}

  private record MatchedRule(RankedRule ranked, boolean sure) {}

  private final SelectorIndex<RankedRule> altering;
  private final SelectorIndex<RankedRule> others;
  private final ShadowTrees trees;

  private final SelectorMatcher matcher;

  /** The classes and ids, with their signs, that some rule names. */
  final Set<String> wanted = new HashSet<>();

  private final Map<String, List<RankedRule>> byVariable = new HashMap<>();
  private final IdentityHashMap<Element, DeclarationBlock> inlineStyles = new IdentityHashMap<>();

  Cascade(Element page, List<PageSheets.Applied> sheets, ShadowTrees trees, Deadline deadline) {
    this.trees = trees;
    sheets.forEach(
        applied -> applied.sheet().rules.forEach(rule -> rule.selector().addNamesTo(wanted)));
    ElementIndex index = new ElementIndex(page, wanted, deadline);
    matcher = new SelectorMatcher(index, deadline);
    altering = new SelectorIndex<>(index, matcher::step);
    others = new SelectorIndex<>(index, matcher::step);
    int order = 0;
    for (PageSheets.Applied applied : sheets) {
      for (StyleRule rule : applied.sheet().rules) {
        if (index.couldMatch(rule.selector())) {
          var ranked =
              new RankedRule(
                  rule,
                  applied.media().and(rule.media()),
                  rule.selector().specificity(),
                  order++,
                  rule.altersText() || Doubts.mayHide(rule.declarations().alone()));
          if (!rule.declarations().isEmpty()) {
            (rule.altersText() ? altering : others).add(applied.tree(), rule.selector(), ranked);
          }
          for (String name : rule.declarations().variables().keySet()) {
            matcher.step();
            byVariable.computeIfAbsent(name, unused -> new ArrayList<>()).add(ranked);
          }
        }
      }
    }
    byVariable.values().forEach(rules -> rules.sort(WEAKEST_FIRST.reversed()));
  }

  /** What the element itself sets the variable to, on a desktop screen. */
  @Nullable String variable(String name, Element element) {
    matcher.step();
    String own = inlineStyleOf(element).variables().get(name);
    for (RankedRule ranked : byVariable.getOrDefault(name, List.of())) {
      if (own == null
          && ranked.media().surelyOn(0)
          && matcher.mayMatchNow(ranked.rule().selector(), element)) {
        return ranked.rule().declarations().variables().get(name);
      }
    }
    return own;
  }

  /**
   * Its style on each screen in turn, if each rule that cannot be decided went against the reader.
   * What a click would bring up still counts as shown.
   */
  Iterable<ElementStyle> worstStylesOf(Element element) {
    List<RankedRule> rules = altering.candidates(trees.treeOf(element), element);
    rules.addAll(others.candidates(trees.treeOf(element), element));
    rules.sort(WEAKEST_FIRST);
    return () ->
        IntStream.range(0, Media.WIDTHS.size())
            .mapToObj(screen -> worstStyleOn(screen, rules, element))
            .iterator();
  }

  private ElementStyle worstStyleOn(int screen, List<RankedRule> rules, Element element) {
    Map<String, String> values = new HashMap<>();
    Map<String, String> important = new HashMap<>();
    for (RankedRule ranked : rules) {
      StyleRule rule = ranked.rule();
      Selector selector = rule.selector();
      if (!ranked.media().possiblyOn(screen)) {
        continue;
      }
      boolean sureMedia = ranked.media().surelyOn(screen);
      boolean against = ranked.mayHide();
      boolean now =
          against
              ? matcher.mayMatchNow(selector, element)
              : sureMedia && matcher.surelyMatches(selector, element);
      if (now && sureMedia) {
        values.putAll(rule.declarations().ordinary());
        important.putAll(rule.declarations().important());
      } else if (now
          || (!against
              && sureMedia
              && matcher.possiblyMatches(selector, element)
              && !selector.isUndecided())) {
        putAllButColours(rule.declarations().ordinary(), values);
        putAllButColours(rule.declarations().important(), important);
      }
    }
    values.putAll(inlineStyleOf(element).ordinary());
    values.putAll(important);
    values.putAll(inlineStyleOf(element).important());
    return new ElementStyle(values);
  }

  /** A dark theme's ink is not to be compared with the light one's paper. */
  private static void putAllButColours(Map<String, String> declared, Map<String, String> values) {
    declared.forEach(
        (property, value) -> {
          if (!Colours.PROPERTIES.contains(property)) {
            values.put(property, value);
          }
        });
  }

  private DeclarationBlock inlineStyleOf(Element element) {
    return element.hasAttr("style")
        ? inlineStyles.computeIfAbsent(
            element, unused -> DeclarationBlock.parse(element.attr("style")))
        : DeclarationBlock.NONE;
  }

  /** False for most elements, which then need no style worked out. */
  boolean mayAlterText(Element element) {
    return !matches(altering, element).isEmpty();
  }

  /** On the widest screen that shows the element, if any does. */
  ElementStyle styleOf(Element element, DeclarationBlock inline) {
    List<MatchedRule> matches = matches(altering, element);
    matches.addAll(matches(others, element));
    matches.sort(Comparator.comparing(MatchedRule::ranked, WEAKEST_FIRST));
    ElementStyle style = styleOn(0, matches, inline);
    for (int screen = 1;
        screen < Media.WIDTHS.size() && style.visibility() != Visibility.SHOWN;
        screen++) {
      ElementStyle narrower = styleOn(screen, matches, inline);
      style = narrower.visibility() == Visibility.SHOWN ? narrower : style;
    }
    return style;
  }

  private static ElementStyle styleOn(
      int screen, List<MatchedRule> matches, DeclarationBlock inline) {
    Map<String, String> values = new HashMap<>();
    matches.forEach(match -> apply(match, screen, DeclarationBlock::ordinary, values));
    values.putAll(inline.ordinary());
    matches.forEach(match -> apply(match, screen, DeclarationBlock::important, values));
    values.putAll(inline.important());
    return new ElementStyle(values);
  }

  private static void apply(
      MatchedRule match,
      int screen,
      Function<DeclarationBlock, Map<String, String>> part,
      Map<String, String> values) {
    StyleRule rule = match.ranked().rule();
    Media media = match.ranked().media();
    Map<String, String> declared = part.apply(rule.declarations());
    if (match.sure() && media.surelyOn(screen)) {
      values.putAll(declared);
    } else if (!rule.altersText() && media.possiblyOn(screen)) {
      // Colours of different moments, such as with and without the pointer, must not be compared.
      declared.forEach(
          (property, value) ->
              values.put(
                  property, Colours.PROPERTIES.contains(property) ? Colours.UNKNOWN : value));
    }
  }

  private List<MatchedRule> matches(SelectorIndex<RankedRule> rules, Element element) {
    List<MatchedRule> matches = new ArrayList<>();
    // A tooltip that the pointer brings up is no part of the sentence that it stands in.
    boolean mayChange = !element.nameIs("span");
    for (RankedRule ranked : rules.candidates(trees.treeOf(element), element)) {
      Selector selector = ranked.rule().selector();
      if (matcher.surelyMatches(selector, element)) {
        matches.add(new MatchedRule(ranked, true));
      } else if (mayChange
          && !ranked.rule().altersText()
          && matcher.possiblyMatches(selector, element)) {
        matches.add(new MatchedRule(ranked, false));
      }
    }
    return matches;
  }
}
