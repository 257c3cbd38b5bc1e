package dev.citegate.extract.html.math;

import dev.citegate.extract.text.TextRun;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/**
 * Finds a page's formulas. Each library writes one two or three times, as a drawing, as MathML and
 * as TeX, and only one of those is read.
 */
public final class Formulas {
  /** Stands for a formula that cannot be read, so that its sentence does not close up. */
  static final String UNREADABLE = "[formula]";

  /** For a page. Each becomes an element, so later formulas leave only their mark. */
  private static final int MOST_TEX_CHARACTERS = 500_000;

  private static final Set<String> MATHJAX_2_FRAMES =
      Set.of(
          "MathJax",
          "MathJax_Display",
          "MathJax_CHTML",
          "MathJax_SVG",
          "MathJax_SVG_Display",
          "MJXc-display");
  private static final Set<String> CLASSES =
      Set.of("math", "latex", "tex", "equation", "formula", "arithmatex", "ql-img-inline-formula");
  private static final Pattern PICTURE_SERVICE =
      Pattern.compile("(?i)latex[.?/]|mathtex|mimetex|/math/render/");
  private static final Pattern TEX_MARKS = Pattern.compile("\\\\[a-zA-Z]{2}|\\^");

  private static final Pattern EQUATION_FILE =
      Pattern.compile("(?i)(?<![a-z])(?:i?eqn?|equation|math)[-_]?\\d");

  /** Signs among numbers and single letters, as in {@code 1/3} or {@code x = 2}. */
  private static final Pattern ARITHMETIC =
      Pattern.compile("(?=.{1,60}$)(?!.*\\p{L}{3})(?=.*\\w).*[=/+×÷√≤≥<>].*");

  /** What is read is often not what is drawn, so it could carry a sentence that no reader sees. */
  private static final Pattern SENTENCE =
      Pattern.compile("(?:(?<!\\S)\\p{L}{2,}+\\W*+(?:(?:\\d++|a)\\W++)*+){5}");

  private final Predicate<Element> shown;
  private final boolean typesetsTex;
  private long texLength;

  /** {@code shown} says whether an element's own style lets it be seen. */
  public Formulas(Element page, Predicate<Element> shown) {
    this.shown = shown;
    typesetsTex =
        page.getElementsByTag("script").stream()
            .map(script -> script.attr("src").toLowerCase(Locale.ROOT))
            .anyMatch(address -> address.contains("mathjax") || address.contains("katex"));
  }

  /** MathJax 2 draws the TeX of such a script in its place. */
  public static boolean isSource(@Nullable Element element) {
    return element != null && element.nameIs("script") && element.attr("type").startsWith("math/");
  }

  /** Null if the element is no formula, and empty if it is a copy of one that is read elsewhere. */
  public @Nullable String read(Element element) {
    if (MathMl.isRoot(element)) {
      return orMark(new MathMl(shown).write(element));
    }
    if (isSource(element)) {
      return isMathJax2Frame(element.previousElementSibling()) ? "" : ofSource(element);
    }
    if (element.nameIs("img")) {
      return isPictureOfFormula(element) ? ofUnseenTex(element.attr("alt")) : null;
    }
    if (element.nameIs("mjx-container")) {
      return ofDrawing(element);
    }
    return element.attributesSize() == 0 ? null : readByNames(element);
  }

  /**
   * Whether a script will typeset the TeX that stands between delimiters in this element's text.
   */
  public boolean typesetsTexIn(Element element) {
    return typesetsTex || !Collections.disjoint(CLASSES, element.classList());
  }

  public String ofTex(String tex) {
    texLength += tex.length() + 1;
    if (texLength > MOST_TEX_CHARACTERS) {
      return UNREADABLE;
    }
    Element tree = Tex.toMathMl(tex);
    return orMark(tree == null ? TextRun.normalise(tex) : new MathMl(any -> true).write(tree));
  }

  private @Nullable String readByNames(Element element) {
    List<String> classes = element.classList();
    if (classes.contains("MathJax_Preview")) {
      Element next = element.nextElementSibling();
      return isSource(next) || isMathJax2Frame(next) ? "" : null;
    }
    if (classes.contains("katex") && isOneLineOfText(element)) {
      return null;
    }
    if (classes.contains("katex")
        || classes.contains("mwe-math-element")
        || isMathJax2Frame(element)) {
      return ofDrawing(element);
    }
    if (classes.contains("sfrac") || classes.contains("frac")) {
      return StackedFraction.read(element, shown);
    }
    return element.attr("role").equals("math")
            && (element.nameIs("svg") || (element.childrenSize() == 0 && !element.hasText()))
        ? UNREADABLE
        : null;
  }

  /** KaTeX with no MathML, and with nothing stacked or overlaid, reads as any other text. */
  private static boolean isOneLineOfText(Element katex) {
    return katex.stream()
        .skip(1)
        .noneMatch(
            part ->
                MathMl.isRoot(part)
                    || part.nameIs("svg")
                    || Stream.of("vlist", "rlap", "llap", "katex").anyMatch(part::hasClass));
  }

  private String ofDrawing(Element drawing) {
    Optional<Element> mathMl = drawing.stream().filter(MathMl::isRoot).findFirst();
    if (mathMl.isPresent()) {
      return unseen(orMark(new MathMl(shown).write(mathMl.get())));
    }
    Element next = drawing.nextElementSibling();
    if (next != null && isSource(next)) {
      return ofSource(next);
    }
    return drawing.stream()
        .map(part -> part.attr(part.nameIs("img") ? "alt" : "data-latex"))
        .filter(tex -> !tex.isBlank())
        .findFirst()
        .map(this::ofUnseenTex)
        .orElse(UNREADABLE);
  }

  private String ofSource(Element script) {
    return script.attr("type").startsWith("math/tex") ? ofUnseenTex(script.data()) : UNREADABLE;
  }

  private static boolean isMathJax2Frame(@Nullable Element element) {
    return element != null && !Collections.disjoint(MATHJAX_2_FRAMES, element.classList());
  }

  private static boolean isPictureOfFormula(Element image) {
    String address = image.attr("src");
    boolean inlineData = address.startsWith("data:");
    return !Collections.disjoint(CLASSES, image.classList())
        || image.className().contains("mwe-math")
        || (!inlineData && PICTURE_SERVICE.matcher(address).find())
        || TEX_MARKS.matcher(image.attr("alt")).find()
        || (!inlineData && EQUATION_FILE.matcher(address).find())
        || (image.previousSibling() instanceof TextNode words
            && !words.isBlank()
            && ARITHMETIC.matcher(image.attr("alt")).matches());
  }

  /** TeX drops the spaces between words, so it is looked at as it is written too. */
  private String ofUnseenTex(String tex) {
    return SENTENCE.matcher(tex).find() ? UNREADABLE : unseen(ofTex(tex));
  }

  private static String unseen(String text) {
    return SENTENCE.matcher(text).find() ? UNREADABLE : text;
  }

  private static String orMark(@Nullable String text) {
    return text == null || text.isBlank() ? UNREADABLE : text;
  }
}
