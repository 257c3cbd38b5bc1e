package dev.citegate.judge.claim;

import dev.citegate.language.english.Lexicon;
import dev.citegate.language.english.Mentions;
import dev.citegate.language.english.Term;
import dev.citegate.language.english.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sentence that can be put to the model: a whole claim, or one of its facts. */
public final class Statement {
  private final String text;
  private final List<Term> terms;
  private volatile @Nullable List<Token> tokens;

  Statement(String text, List<Term> terms) {
    this.text = text;
    this.terms = terms;
  }

  static Statement of(String text) {
    return new Statement(text, Term.read(text));
  }

  public String text() {
    return text;
  }

  public List<Term> terms() {
    return terms;
  }

  public List<Term> content() {
    return terms.stream().filter(Term::isContent).toList();
  }

  /** Without a first word that owes its capital to its place. */
  public List<List<Term>> names() {
    var names = new ArrayList<>(Mentions.names(terms));
    if (!names.isEmpty() && opensWithACommonWord(names.getFirst())) {
      List<Term> first = names.removeFirst();
      if (first.size() > 1) {
        names.addFirst(first.subList(1, first.size()));
      }
    }
    return names;
  }

  /** Whether the term comes before the first verb, as what the statement is about does. */
  public boolean isInSubject(Term term) {
    return tokens().stream()
        .skip(1)
        .filter(Token::isVerb)
        .allMatch(verb -> verb.start() >= term.start());
  }

  public boolean isVerb(Term term) {
    return tokens().stream().anyMatch(token -> token.start() == term.start() && token.isVerb());
  }

  public String written(List<Term> run) {
    return text.substring(run.getFirst().start(), run.getLast().end());
  }

  /** The tagger takes names for all kinds of word, so only the safer of its guesses count. */
  private boolean opensWithACommonWord(List<Term> name) {
    String word = written(name.subList(0, 1));
    if (name.getFirst().start() > 0 || !word.chars().skip(1).allMatch(Character::isLowerCase)) {
      return false;
    }
    Token first = tokens().getFirst();
    return Lexicon.QUANTIFIERS.contains(first.lower())
        || first.is("ADJ", "ADV", "VERB")
        || (first.is("NOUN") && word.endsWith("s"));
  }

  /** Worked out only when they are asked for. */
  private List<Token> tokens() {
    List<Token> tagged = tokens;
    if (tagged == null) {
      tagged = Token.tag(text);
      tokens = tagged;
    }
    return tagged;
  }
}
