package dev.citegate.extract.html.math;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/** Turns the TeX of everyday formulas into MathML. It expands no macros. */
final class Tex {
  private static final int LONGEST = 2000;
  private static final Pattern TOKEN =
      Pattern.compile("\\\\[a-zA-Z]++|\\\\.|\\d++(?:(?:\\.|\\{,\\})\\d++)*+|\\S", Pattern.DOTALL);
  private static final Pattern SIZING =
      Pattern.compile("\\\\(?:(?:display|text)style|left|right|limits|[bB]igg?[lr]?|!)");
  private static final Map<String, String> SYMBOLS =
      pairs(
          """
          alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ
          lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω
          Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω infty ∞ partial ∂
          nabla ∇ hbar ℏ ell ℓ times × cdot ⋅ div ÷ pm ± mp ∓ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt <
          gt > approx ≈ equiv ≡ sim ∼ propto ∝ in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩ to →
          rightarrow → leftarrow ← mapsto ↦ Rightarrow ⇒ iff ⟺ sum ∑ prod ∏ int ∫ circ ∘ prime ′
          ldots … dots … cdots ⋯ forall ∀ exists ∃ langle ⟨ rangle ⟩ mid | % % $ $ { { } } | ‖""");
  private static final Map<String, String> ACCENTS =
      pairs("bar ¯ overline ¯ hat ^ tilde ~ dot ˙ ddot ¨ vec →");
  private static final Set<String> FUNCTIONS =
      Set.of("sin cos tan sinh cosh tanh log ln exp lim max min det gcd".split(" "));

  private final String source;
  private final Matcher tokens;
  private int at;
  private int depth;
  private boolean unknown;

  private Tex(String source) {
    this.source = source;
    tokens = TOKEN.matcher(source);
  }

  /** Null if it is long, or uses a command that is not known. */
  static @Nullable Element toMathMl(String source) {
    if (source.length() > LONGEST) {
      return null;
    }
    Tex tex = new Tex(source);
    Element row = tex.row("");
    return tex.unknown ? null : row;
  }

  private Element row(String closing) {
    List<Element> parts = new ArrayList<>();
    for (String token = next(); !token.equals(closing) && !unknown; token = next()) {
      if (token.equals("^") || token.equals("_")) {
        Element base = parts.isEmpty() ? element("mrow") : parts.removeLast();
        parts.add(scripted(base, token.equals("^"), argument()));
      } else if (!SIZING.matcher(token).matches()) {
        parts.add(atom(token));
      }
    }
    return element("mrow").appendChildren(parts);
  }

  /** An index and a power stand on one base, in whichever order they are written. */
  private static Element scripted(Element base, boolean raised, Element script) {
    if (!base.nameIs(raised ? "msub" : "msup")) {
      return element(raised ? "msup" : "msub", base, script);
    }
    Element other = base.child(1);
    return element("msubsup", base.child(0), raised ? other : script, raised ? script : other);
  }

  private Element atom(String token) {
    unknown |=
        token.isEmpty() || token.equals("&") || token.equals("}") || depth > MathMl.MAX_DEPTH;
    if (unknown) {
      return element("mrow");
    }
    depth++;
    Element atom =
        switch (token.charAt(0)) {
          case '{' -> row("}");
          case '\\' -> command(token.substring(1));
          case '~' -> element("mspace");
          default -> leaf(token.replace("{,}", ",").replace('-', '−'));
        };
    depth--;
    return atom;
  }

  private Element command(String name) {
    return switch (name) {
      case "frac", "dfrac", "tfrac" -> element("mfrac", argument(), argument());
      case "sqrt" -> root();
      case "text", "textrm", "mbox", "operatorname" -> words();
      case "mathrm", "mathit", "mathbf", "mathsf", "boldsymbol" -> argument();
      case ",", ";", ":", " ", "quad", "qquad" -> element("mspace");
      default -> {
        String accent = ACCENTS.get(name);
        if (accent != null) {
          yield element("mover", argument(), element("mo").text(accent));
        }
        unknown |= !SYMBOLS.containsKey(name) && !FUNCTIONS.contains(name);
        yield leaf(SYMBOLS.getOrDefault(name, name));
      }
    };
  }

  private Element root() {
    if (!source.startsWith("[", at)) {
      return element("msqrt", argument());
    }
    at++;
    Element index = row("]");
    return element("mroot", argument(), index);
  }

  private Element words() {
    int end = next().equals("{") ? source.indexOf('}', at) : -1;
    String words = end < 0 ? "" : source.substring(at, end);
    unknown |= end < 0 || words.contains("\\") || words.contains("{");
    at = Math.max(at, end + 1);
    return element("mtext").text(words.replace(' ', '\u00A0'));
  }

  /** Without braces it is one character: {@code 10^23} is ten squared, and then a three. */
  private Element argument() {
    String token = next();
    if (!token.isEmpty() && Character.isDigit(token.charAt(0))) {
      at -= token.length() - 1;
      return leaf(token.substring(0, 1));
    }
    return atom(token);
  }

  /** Empty at the end. */
  private String next() {
    if (!tokens.find(at)) {
      return "";
    }
    at = tokens.end();
    return tokens.group();
  }

  private static Element leaf(String text) {
    boolean number = !text.isEmpty() && Character.isDigit(text.charAt(0));
    return element(number ? "mn" : text.chars().allMatch(Character::isLetter) ? "mi" : "mo")
        .text(text);
  }

  private static Element element(String name, Element... children) {
    return new Element(new Tag(name), null).appendChildren(List.of(children));
  }

  private static Map<String, String> pairs(String words) {
    String[] list = words.split("\\s+", -1);
    return IntStream.range(0, list.length / 2)
        .boxed()
        .collect(Collectors.toUnmodifiableMap(i -> list[2 * i], i -> list[2 * i + 1]));
  }
}
