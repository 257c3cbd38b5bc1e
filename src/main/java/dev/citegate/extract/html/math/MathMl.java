package dev.citegate.extract.html.math;

import static java.util.stream.Collectors.joining;

import dev.citegate.extract.text.Shift;
import dev.citegate.extract.text.TextRun;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Writes presentation MathML on one line, with brackets wherever its layout did the grouping. */
final class MathMl {
  static final int MAX_DEPTH = 60;

  private static final Set<String> TOKENS = Set.of("mi", "mn", "mo", "mtext", "ms");
  private static final Set<String> ROWS =
      Set.of("math", "mrow", "mstyle", "mpadded", "mtd", "menclose", "semantics", "maction");
  private static final Set<String> NOT_DRAWN =
      Set.of("annotation", "annotation-xml", "mphantom", "none");
  private static final String SPACED_OPERATORS = "=+−-×·⋅÷±∓<>≤≥≠≈≡∼≃≅∝∈∉⊂⊆∪∩→←↦⇒⇔⟹⟺⊗⊕∧∨";
  private static final Pattern ALIGNED_RELATION = Pattern.compile(", ([=<>≤≥≈≡]),?");
  private static final String OPENING = "([{⟨";
  private static final String CLOSING = ")]}⟩";

  /** Accents as they are written, and as the combining characters that put them on a letter. */
  private static final String ACCENTS = "¯‾ˉ―^ˆ~˜˙¨→\u20D7";

  private static final String COMBINING =
      "\u0304\u0304\u0304\u0304\u0302\u0302\u0303\u0303\u0307\u0308\u20D7\u20D7";

  private final Predicate<Element> shown;
  private int depth;
  private boolean unreadable;

  MathMl(Predicate<Element> shown) {
    this.shown = shown;
  }

  static boolean isRoot(Element element) {
    return element.nameIs("math") || element.normalName().endsWith(":math");
  }

  /** Null if it has a part that is not understood. */
  @Nullable String write(Element root) {
    String text = TextRun.normalise(children(root).isEmpty() ? root.ownText() : text(root));
    return unreadable ? null : text;
  }

  private String text(Element element) {
    unreadable |= depth > MAX_DEPTH;
    if (unreadable) {
      return "";
    }
    depth++;
    String text =
        TOKENS.contains(name(element)) ? token(element) : layout(element, children(element));
    depth--;
    return text;
  }

  private String layout(Element element, List<Element> parts) {
    String name = name(element);
    return switch (name) {
      case "mspace" -> " ";
      case "semantics", "maction" -> parts.isEmpty() ? "" : text(parts.getFirst());
      case "menclose" -> element.attr("notation").contains("strike") ? giveUp() : row(parts);
      case "msqrt" ->
          "√" + (parts.size() == 1 ? grouped(parts.getFirst()) : "(" + row(parts) + ")");
      case "mfenced" ->
          attribute(element, "open", "(") + list(parts, ", ") + attribute(element, "close", ")");
      case "mtable" -> list(parts, "; ");
      case "mtr" -> cells(parts);
      case "mlabeledtr" -> cells(parts.stream().skip(1).toList());
      case "msubsup", "munderover" ->
          parts.size() == 3
              ? base(parts.getFirst()) + lowered(parts.get(1)) + raised(parts.getLast())
              : giveUp();
      default ->
          ROWS.contains(name)
              ? row(parts)
              : parts.size() == 2 ? pair(element, parts.getFirst(), parts.getLast()) : giveUp();
    };
  }

  private String pair(Element element, Element first, Element second) {
    return switch (name(element)) {
      case "mfrac" ->
          element.attr("linethickness").matches("0[a-z]*")
              ? text(first) + " choose " + text(second)
              : grouped(first) + "/" + grouped(second);
      case "mroot" -> raised(second) + "√" + grouped(first);
      case "msup" -> base(first) + raised(second);
      case "msub", "munder" -> base(first) + lowered(second);
      case "mover" -> accented(first, second);
      default -> giveUp();
    };
  }

  private String row(List<Element> parts) {
    StringBuilder row = new StringBuilder();
    boolean afterOperand = false;
    for (int i = 0; i < parts.size(); i++) {
      Element part = unwrapped(parts.get(i));
      String text = text(part);
      if (text.isBlank()) {
        row.append(text);
      } else if (isOperator(text)) {
        // A sign stays with its number.
        row.append(afterOperand || !"+−-±∓".contains(text) ? " " + text + " " : text);
        afterOperand = false;
      } else {
        List<Element> after = parts.subList(i + 1, parts.size());
        if (name(part).equals("mfrac")
            ? needsBrackets(row, afterOperand, text, after)
            : isOpenRoot(part, text) && startsWithFactor(after)) {
          text = "(" + text + ")";
        }
        boolean word = isWord(part) || (i > 0 && isWord(unwrapped(parts.get(i - 1))));
        row.append(
                wouldRunTogether(
                        row,
                        text,
                        word,
                        name(part).equals("mn") && i > 0 && name(parts.get(i - 1)).equals("mn"))
                    ? " "
                    : "")
            .append(text);
        afterOperand = !(text.length() == 1 && (OPENING + ",;").contains(text));
      }
    }
    return row.toString();
  }

  /** Beside a factor. After a whole number, a fraction of whole numbers makes a mixed number. */
  private boolean needsBrackets(
      StringBuilder before, boolean afterOperand, String fraction, List<Element> after) {
    boolean mixed =
        afterOperand
            && Character.isDigit(before.charAt(before.length() - 1))
            && fraction.matches("\\d+/\\d+");
    return !fraction.contains(" choose ") && ((afterOperand && !mixed) || startsWithFactor(after));
  }

  /** On one line, nothing shows where the bar of such a root ends. */
  private static boolean isOpenRoot(Element part, String text) {
    return (name(part).equals("msqrt") || name(part).equals("mroot")) && !text.endsWith(")");
  }

  private boolean startsWithFactor(List<Element> parts) {
    return parts.stream()
        .map(this::unwrapped)
        .filter(next -> !name(next).equals("mspace"))
        .limit(1)
        .anyMatch(
            next ->
                !name(next).equals("mtext") && !(name(next).equals("mo") && endsTerm(token(next))));
  }

  private static boolean endsTerm(String operator) {
    return isOperator(operator) || (operator.length() == 1 && (CLOSING + ",.;").contains(operator));
  }

  /**
   * Two numbers, or a name such as "sin" and what stands beside it. Some tools split one number
   * into several.
   */
  private static boolean wouldRunTogether(
      StringBuilder before, String next, boolean word, boolean oneNumber) {
    char last = before.isEmpty() ? ' ' : before.charAt(before.length() - 1);
    return word
        ? (Character.isLetterOrDigit(last) || Character.getType(last) == Character.OTHER_NUMBER)
            && Character.isLetterOrDigit(next.charAt(0))
        : !oneNumber && Character.isDigit(last) && Character.isDigit(next.charAt(0));
  }

  /**
   * Also a script that is written out, as in {@code x_i}, which the next letter would seem to join.
   */
  private boolean isWord(Element part) {
    return switch (name(part)) {
      case "mi", "mo", "mtext" -> token(part).codePoints().filter(Character::isLetter).count() > 1;
      case "msub", "munder", "msubsup", "munderover" -> true;
      default -> false;
    };
  }

  private static boolean isOperator(String text) {
    return text.length() == 1 && SPACED_OPERATORS.contains(text);
  }

  private String base(Element element) {
    return name(unwrapped(element)).equals("msup") ? "(" + text(element) + ")" : grouped(element);
  }

  private String grouped(Element element) {
    Element inner = unwrapped(element);
    String text = TextRun.normalise(text(inner));
    boolean unit =
        !ROWS.contains(name(inner)) && !name(inner).equals("mfrac") && !text.contains(" ");
    return unit || text.isEmpty() || isBracketed(text) ? text : "(" + text + ")";
  }

  private static boolean isBracketed(String text) {
    int open = 0;
    for (int i = 0; i < text.length(); i++) {
      open +=
          OPENING.indexOf(text.charAt(i)) >= 0 ? 1 : CLOSING.indexOf(text.charAt(i)) >= 0 ? -1 : 0;
      if (open <= 0) {
        return i > 0 && i == text.length() - 1;
      }
    }
    return false;
  }

  private String raised(Element script) {
    String text = TextRun.normalise(text(script));
    return text.matches("[′″‴'*∗†°∘]+") ? text.replace('∘', '°') : Shift.RAISED.write(text);
  }

  private String lowered(Element script) {
    return Shift.LOWERED.write(TextRun.normalise(text(script)));
  }

  private String accented(Element base, Element over) {
    String mark = name(unwrapped(over)).equals("mo") ? token(unwrapped(over)) : "";
    int accent = mark.length() == 1 ? ACCENTS.indexOf(mark) : -1;
    if (accent < 0) {
      return base(base) + raised(over);
    }
    String text = TextRun.normalise(text(base));
    return text.length() == 1 || isBracketed(text)
        ? text + COMBINING.charAt(accent)
        : "(" + text + ")" + COMBINING.charAt(accent);
  }

  /** Equations are aligned by putting their two sides in two cells. */
  private String cells(List<Element> parts) {
    return ALIGNED_RELATION.matcher(list(parts, ", ")).replaceAll(" $1");
  }

  private String list(List<Element> parts, String separator) {
    return parts.stream()
        .map(part -> TextRun.normalise(text(part)))
        .filter(text -> !text.isEmpty())
        .collect(joining(separator));
  }

  /** Italic and bold letters have code points of their own, which nobody types. */
  private String token(Element token) {
    unreadable |= token.firstElementChild() != null;
    StringBuilder text = new StringBuilder();
    TextRun.normalise(token.ownText())
        .codePoints()
        .forEach(
            point ->
                text.append(
                    Character.UnicodeBlock.MATHEMATICAL_ALPHANUMERIC_SYMBOLS.equals(
                            Character.UnicodeBlock.of(point))
                        ? Normalizer.normalize(Character.toString(point), Normalizer.Form.NFKC)
                        : Character.toString(point)));
    return name(token).equals("mtext") && (text.isEmpty() || token.wholeText().contains("\u00A0"))
        ? " " + text + " "
        : text.toString();
  }

  /** The one element that some rows stand around, or else the element itself. */
  private Element unwrapped(Element element) {
    Element inner = element;
    for (int i = 0;
        i < MAX_DEPTH && ROWS.contains(name(inner)) && !name(inner).equals("menclose");
        i++) {
      List<Element> parts = children(inner);
      if (parts.size() != 1) {
        break;
      }
      inner = parts.getFirst();
    }
    return inner;
  }

  private List<Element> children(Element element) {
    return element.children().stream()
        .filter(child -> !NOT_DRAWN.contains(name(child)) && shown.test(child))
        .toList();
  }

  private String giveUp() {
    unreadable = true;
    return "";
  }

  private static String attribute(Element element, String name, String otherwise) {
    return element.hasAttr(name) ? TextRun.clip(element.attr(name), 1) : otherwise;
  }

  /** Less its namespace's prefix. */
  private static String name(Element element) {
    return element.normalName().substring(element.normalName().indexOf(':') + 1);
  }
}
