package dev.citegate.judge.claim;

import dev.citegate.language.english.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Cuts a sentence where one fact ends and the next begins, by punctuation and parts of speech. A
 * bad cut costs little, since the whole claim is always judged too.
 */
final class Clauses {
  private static final int MAX_CLAUSES = 4;

  /** A piece with fewer nouns, verbs and adjectives than this is no fact by itself. */
  private static final int LEAST_CONTENT = 2;

  /** A piece of no more words than this, and no verb, is taken for an item in a list. */
  private static final int LONGEST_ITEM = 3;

  private static final Set<String> BREAKS = Set.of(",", ";", "—", "–", ".");
  private static final Set<String> RELATIVES = Set.of("which", "who");
  private static final Set<String> LINKS = Set.of("while", "whereas", "although", "though", "so");

  /** What follows these is not asserted alone, so such a sentence stays whole. */
  private static final Set<String> CONDITIONS = Set.of("if", "unless", "whether", "either");

  /** A stretch of the text, and a sentence that says what it says. */
  record Clause(int start, int end, String sentence) {}

  private final String text;
  private final List<List<Token>> pieces = new ArrayList<>();

  private Clauses(String text) {
    this.text = text;
    cut(Token.tag(text));
  }

  static List<Clause> of(String text) {
    return new Clauses(text).clauses();
  }

  /** Empty if none is found. A text with no verb, such as a heading, is all subject. */
  static String subject(String text) {
    return new Clauses(text).subject();
  }

  private void cut(List<Token> tokens) {
    int depth = 0;
    boolean quoted = false;
    var piece = new ArrayList<Token>();
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      depth += token.lower().equals("(") ? 1 : token.lower().equals(")") ? -1 : 0;
      quoted ^= "\"“”".contains(token.lower());
      boolean outside = depth <= 0 && !quoted;
      List<Token> rest = tokens.subList(at + 1, tokens.size());
      boolean breaks = outside && isBreak(token, piece, rest);
      boolean joinsClauses = outside && isLink(token) && isSimple(piece) && opensClause(rest);
      if ((breaks || joinsClauses) && !piece.isEmpty()) {
        pieces.add(piece);
        piece = new ArrayList<>();
      }
      if (!breaks) {
        piece.add(token);
      }
    }
    if (!piece.isEmpty()) {
      pieces.add(piece);
    }
  }

  /**
   * Not the comma of "May 3, 1950" or "Dayton, Ohio", the dash of "5–10" or the dot of "Dr. Ruiz".
   */
  private boolean isBreak(Token token, List<Token> before, List<Token> rest) {
    if (!BREAKS.contains(token.lower()) || rest.isEmpty() || before.isEmpty()) {
      return BREAKS.contains(token.lower());
    }
    Token last = before.getLast();
    return !(last.is("NUM") && rest.getFirst().is("NUM"))
        && !(token.lower().equals(",")
            && last.is("PROPN")
            && rest.getFirst().is("PROPN")
            && hasVerb(before))
        && !(token.lower().equals(".") && last.is("PROPN"))
        && !(token.lower().equals("–") && last.end() == token.start());
  }

  private List<Clause> clauses() {
    var groups = new ArrayList<List<Token>>();
    boolean open = false;
    for (int at = 0; at < pieces.size(); at++) {
      List<Token> piece = pieces.get(at);
      if (piece.stream().anyMatch(token -> CONDITIONS.contains(token.lower()))) {
        return List.of();
      }
      boolean standsAlone = standsAlone(piece) || opensNewSubject(at);
      if (open || (!groups.isEmpty() && (!standsAlone || groups.size() == MAX_CLAUSES))) {
        groups.getLast().addAll(piece);
      } else {
        groups.add(new ArrayList<>(piece));
      }
      // An opening phrase, or a bare subject, belongs with what follows it.
      boolean leadsIn = at == 0 && piece.getFirst().is("ADP", "SCONJ");
      boolean subjectSoFar = groups.size() == 1 ? !isAside(piece) : open || opensNewSubject(at);
      open = leadsIn || (subjectSoFar && !hasVerb(groups.getLast()));
    }
    String subject = subject();
    var clauses = new ArrayList<Clause>();
    for (List<Token> group : groups) {
      List<Token> said = isLink(group.getFirst()) ? group.subList(1, group.size()) : group;
      if (!said.isEmpty()) {
        String sentence = clauses.isEmpty() ? written(said) : completed(said, subject);
        clauses.add(new Clause(said.getFirst().start(), said.getLast().end(), sentence + "."));
      }
    }
    return clauses;
  }

  /** "Sells pumps" needs the subject back, and "which sells pumps" needs a pronoun. */
  private String completed(List<Token> piece, String subject) {
    if (RELATIVES.contains(piece.getFirst().lower()) && piece.size() > 1) {
      String pronoun = piece.getFirst().lower().equals("who") ? "This person " : "This ";
      return pronoun + written(piece.subList(1, piece.size()));
    }
    return opensWithVerb(piece) && !subject.isEmpty()
        ? subject + " " + written(piece)
        : written(piece);
  }

  private String subject() {
    for (List<Token> piece : pieces) {
      if (!piece.getFirst().is("ADP", "SCONJ", "ADV", "VERB")) {
        List<Token> words = piece.stream().takeWhile(token -> !token.isVerb()).toList();
        while (!words.isEmpty() && words.getLast().is("ADV")) {
          words = words.subList(0, words.size() - 1);
        }
        return words.stream().anyMatch(Token::isNoun) ? written(words) : "";
      }
    }
    return "";
  }

  /** As "and their son" does in "They married, and their son, Bear, was born". */
  private boolean opensNewSubject(int at) {
    return isLink(pieces.get(at).getFirst())
        && !hasVerb(pieces.get(at))
        && at + 2 < pieces.size()
        && opensWithVerb(pieces.get(at + 2));
  }

  /** The second piece of "Ana Ruiz, a chemist, lives in Lima". */
  private boolean isAside(List<Token> piece) {
    return pieces.indexOf(piece) == 1
        && pieces.size() > 2
        && piece.getFirst().is("DET")
        && opensWithVerb(pieces.get(2));
  }

  private static boolean standsAlone(List<Token> piece) {
    long content =
        piece.stream().filter(token -> token.is("NOUN", "PROPN", "NUM", "VERB", "ADJ")).count();
    boolean endsList = piece.stream().anyMatch(token -> token.is("CCONJ"));
    boolean listed =
        piece.size() <= LONGEST_ITEM || (endsList && !piece.getFirst().is("ADP", "DET"));
    return content >= LEAST_CONTENT
        && !piece.getFirst().lower().equals("or")
        && (hasVerb(piece) || !listed);
  }

  /** In "can help prevent and solve crimes", what follows "and" is not said of the subject. */
  private static boolean isSimple(List<Token> piece) {
    return hasVerb(piece)
        && piece.stream().skip(1).noneMatch(token -> token.is("SCONJ"))
        && piece.stream().filter(token -> token.is("VERB")).count() <= 1;
  }

  private static boolean isLink(Token token) {
    return (token.is("CCONJ") && !token.lower().equals("or")) || LINKS.contains(token.lower());
  }

  private static boolean opensClause(List<Token> tokens) {
    boolean pronounFirst = !tokens.isEmpty() && tokens.getFirst().is("PRON");
    return opensWithVerb(pronounFirst ? tokens.subList(1, tokens.size()) : tokens);
  }

  private static boolean opensWithVerb(List<Token> tokens) {
    return tokens.stream()
        .dropWhile(token -> token.is("ADV"))
        .limit(1)
        .anyMatch(token -> token.isVerb() && !token.lower().endsWith("ing"));
  }

  private static boolean hasVerb(List<Token> tokens) {
    return tokens.stream().anyMatch(Token::isVerb);
  }

  private String written(List<Token> tokens) {
    return text.substring(tokens.getFirst().start(), tokens.getLast().end());
  }
}
