package dev.citegate.draft;

import dev.citegate.draft.DraftSentence.Citation;
import dev.citegate.draft.cite.Cited;
import dev.citegate.language.english.Token;
import dev.citegate.text.Span;
import dev.citegate.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a sentence between clauses that cite different sources, and a row between such cells. It is
 * cut only where each side is asserted alone.
 */
final class Clauses {
  /** Each costs as much to judge as a sentence. */
  private static final int MOST = 6;

  /** Cells are judged together up to this length, which is within what the judge takes. */
  private static final int LONGEST_RUN_OF_CELLS = 400;

  private static final int LONGEST_SENTENCE = 2000;
  private static final Pattern JOINT =
      Pattern.compile("(?:[;,]| ?[—–])? (and|but|while|whereas|yet|although|though) |([;,]) ");
  private static final Pattern OPENING = Pattern.compile("(?:While|Whereas|Although|Though) ");
  private static final Set<String> CONDITIONS = Set.of("if", "unless", "whether", "either");

  /** What follows "and" may still be under one of these. */
  private static final Set<String> GOVERNING =
      Set.of("that", "when", "because", "not", "never", "no", "nobody", "which", "who");

  private static final Set<String> ENDS_A_SUBJECT =
      Set.of("which", "that", "who", "where", ",", "(");

  private final Clause whole;
  private final String text;
  private final List<Citation> citations;
  private final List<Clause> clauses = new ArrayList<>();

  private Clauses(DraftSentence sentence) {
    this.whole = sentence.whole();
    this.text = sentence.claim();
    this.citations = sentence.citations();
  }

  static List<Clause> of(DraftSentence sentence) {
    var cutter = new Clauses(sentence);
    if (sentence.isRow()) {
      cutter.cutRow();
    } else if (cutter.text.length() <= LONGEST_SENTENCE
        && sentence.citations().stream()
            .anyMatch(each -> !each.cited().isSameAs(sentence.whole().cited()))) {
      cutter.cutSentence();
    }
    return cutter.clauses.size() < 2 ? List.of(sentence.whole()) : cutter.clauses;
  }

  private void cutRow() {
    int first = 0;
    for (int next = 1; next <= citations.size(); next++) {
      int start = citations.get(first).start();
      boolean ends =
          next == citations.size()
              || (clauses.size() < MOST - 1
                  && (!citations.get(next).cited().isSameAs(citations.get(first).cited())
                      || citations.get(next).end() - start > LONGEST_RUN_OF_CELLS));
      if (ends) {
        add(null, start, citations.get(next - 1).end(), citations.subList(first, next));
        first = next;
      }
    }
  }

  private void cutSentence() {
    List<Token> tokens = tagged(text);
    if (tokens.stream().anyMatch(token -> CONDITIONS.contains(token.lower()))) {
      return;
    }
    Matcher opening = OPENING.matcher(text);
    int start = opening.lookingAt() ? opening.end() : 0;
    int first = 0;
    int reached = 0;
    Wording subject = null;
    for (int next = 1; next < citations.size() && clauses.size() < MOST - 1; next++) {
      reached = Math.max(reached, citations.get(next - 1).end());
      int until = Math.max(reached, citations.get(next).start());
      Matcher joint = JOINT.matcher(text).region(Math.max(reached, start), Math.max(until, start));
      while (joint.find()) {
        List<Token> left = between(tokens, start, joint.start());
        // In "tests show A [1] and B [2] work", the verb after the second mark is said of both.
        boolean mayList = joint.group().equals(" and ");
        List<Token> right =
            between(tokens, joint.end(), mayList ? citations.get(next).end() : text.length());
        boolean conceded = clauses.isEmpty() && start > 0;
        Wording own = subject == null ? subject(left) : subject;
        if (parts(joint, joint.start() == reached, conceded, left)
            && hasOwnVerb(right)
            && (own != null || !opensWithVerb(right))) {
          add(subject, start, joint.start(), citations.subList(first, next));
          subject = opensWithVerb(right) ? own : null;
          start = joint.end();
          first = next;
          break;
        }
      }
    }
    add(subject, start, text.length(), citations.subList(first, citations.size()));
  }

  /** The tagger takes the verbs of "the Tern carries 180" and "the pier opens in" for plurals. */
  private static List<Token> tagged(String text) {
    var tokens = new ArrayList<>(Token.tag(text));
    for (int at = 1; at + 1 < tokens.size(); at++) {
      Token token = tokens.get(at);
      Token before = tokens.get(at - 1);
      Token after = tokens.get(at + 1);
      boolean afterASubject = at > 1 && tokens.get(at - 2).lower().equals("the");
      if (token.is("NOUN", "PROPN")
          && text.substring(token.start(), token.end()).matches("\\p{Ll}+s")
          && before.is("NOUN", "PROPN", "PRON")
          && (after.is("NUM", "DET")
              || (afterASubject && after.is("ADP") && !after.lower().equals("of")))) {
        tokens.set(at, new Token(token.lower(), "VERB", token.start(), token.end()));
      }
    }
    return tokens;
  }

  private static boolean parts(Matcher joint, boolean atAMark, boolean conceded, List<Token> left) {
    if (left.stream().noneMatch(Clauses::isFinite)) {
      return false;
    } else if (joint.group(1) == null) {
      return joint.group(2).equals(";") || (conceded && atAMark);
    }
    return (atAMark || !joint.group().startsWith(" "))
        && !(joint.group(1).equals("and")
            && left.stream().anyMatch(token -> GOVERNING.contains(token.lower())));
  }

  private static boolean hasOwnVerb(List<Token> tokens) {
    return tokens.stream()
        .takeWhile(token -> !ENDS_A_SUBJECT.contains(token.lower()) && !token.is("PART"))
        .anyMatch(Clauses::isFinite);
  }

  private static boolean opensWithVerb(List<Token> tokens) {
    return tokens.stream().dropWhile(token -> token.is("ADV")).limit(1).anyMatch(Token::isVerb);
  }

  private static boolean isFinite(Token token) {
    return token.isVerb() && !token.lower().endsWith("ing");
  }

  /** All that stands before the verb, with the space after it. */
  private @Nullable Wording subject(List<Token> clause) {
    List<Token> words = clause.stream().takeWhile(token -> !isFinite(token)).toList();
    return words.size() < clause.size() && words.stream().anyMatch(Token::isNoun)
        ? whole.words().slice(words.getFirst().start(), clause.get(words.size()).start())
        : null;
  }

  private static List<Token> between(List<Token> tokens, int start, int end) {
    return tokens.stream().filter(token -> token.start() >= start && token.end() <= end).toList();
  }

  private void add(@Nullable Wording subject, int start, int end, List<Citation> own) {
    Wording words = whole.words().slice(start, end);
    Span span = whole.words().asSent(start, end).movedBy(whole.sentenceStart());
    clauses.add(
        new Clause(
            span,
            subject == null ? words : subject.and(words),
            whole.sentenceStart(),
            Cited.byAll(own.stream().map(Citation::cited))));
  }
}
