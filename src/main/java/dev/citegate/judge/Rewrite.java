package dev.citegate.judge;

import dev.citegate.judge.english.Figure;
import dev.citegate.judge.english.Lexicon;
import dev.citegate.judge.english.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewords a sentence of one shape. A shape is a regular expression over terms: a lower-case word or
 * a comma stands for itself, and an upper-case word for a {@link Term.Kind} or one of the classes
 * in {@link #expression} and {@link #classOf}. In a wording, a digit stands for that group of the
 * shape.
 */
final class Rewrite {
  /** Keeps the matcher's time and stack small. */
  private static final int LONGEST = 60;

  private static final Pattern SYMBOL = Pattern.compile("[A-Z]+|[a-z]+|,| ");
  private static final Set<String> UNREALISED =
      Lexicon.words("upcoming forthcoming unreleased unfinished unproduced planned proposed");

  private final Pattern shape;
  private final List<List<Term>> wording;
  private final List<Integer> groups;

  Rewrite(String shape, String wording) {
    this.shape = Pattern.compile(expand(shape));
    List<String> parts = List.of(wording.split(" "));
    this.wording = parts.stream().map(Term::read).toList();
    this.groups =
        parts.stream().map(part -> part.matches("\\d") ? Integer.parseInt(part) : 0).toList();
  }

  /** The terms as reworded by each rule that fits them. */
  static List<List<Term>> apply(List<Rewrite> rules, List<Term> terms) {
    if (terms.size() > LONGEST) {
      return List.of();
    }
    var tagged = new StringBuilder();
    for (Term term : terms) {
      tagged.append('<').append(classOf(term)).append(':').append(term.word()).append('>');
    }
    String text = tagged.toString();
    var reworded = new ArrayList<List<Term>>();
    for (Rewrite rule : rules) {
      Matcher match = rule.shape.matcher(text);
      if (match.matches()) {
        reworded.add(rule.reword(match, text, terms));
      }
    }
    return reworded;
  }

  private List<Term> reword(MatchResult match, String tagged, List<Term> terms) {
    var reworded = new ArrayList<Term>();
    for (int part = 0; part < groups.size(); part++) {
      int group = groups.get(part);
      reworded.addAll(
          group == 0
              ? wording.get(part)
              : terms.subList(
                  termsBefore(tagged, match.start(group)), termsBefore(tagged, match.end(group))));
    }
    return reworded;
  }

  /** In the tagged text each term is written {@code <CLASS:word>}. */
  private static int termsBefore(String tagged, int offset) {
    return (int) tagged.chars().limit(offset).filter(c -> c == '<').count();
  }

  private static String expand(String shape) {
    return SYMBOL.matcher(shape).replaceAll(Rewrite::expression);
  }

  private static String expression(MatchResult symbol) {
    String name = symbol.group();
    return switch (name) {
      case " " -> "";
      case "ANY" -> "(?:<[^>]++>)";
      case "UNBROKEN" -> "(?:<(?!BREAK|JOINER:,)[^>]++>)";
      case "IN" -> expand("(?:in|on|at)");
      case "TITLE" -> expand("(?:the? NAME+ (?:of the? NAME+)?)");
      case "MODIFIER" -> expand("(?:WORD|NAME|DATE)");
      default ->
          Character.isUpperCase(name.charAt(0))
              ? "(?:<" + name + ":[^>]*+>)"
              : "(?:<[A-Z]++:" + name + ">)";
    };
  }

  private static String classOf(Term term) {
    Figure figure = term.figure();
    if (figure != null && figure.isDate()) {
      return "DATE";
    } else if (!term.is(Term.Kind.WORD)) {
      return term.kind().name();
    } else if (Lexicon.DISQUALIFIERS.contains(term.word()) || UNREALISED.contains(term.word())) {
      return "DOUBT";
    } else if (term.isPossessive()) {
      return "POSSESSIVE";
    } else if (term.word().codePoints().allMatch(Rewrite::isOtherScript)) {
      return "FOREIGN";
    }
    return term.isPast() ? "PAST" : "WORD";
  }

  private static boolean isOtherScript(int c) {
    return Character.isLetter(c) && Character.UnicodeScript.of(c) != Character.UnicodeScript.LATIN;
  }
}
