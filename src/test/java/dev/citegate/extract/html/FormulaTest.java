package dev.citegate.extract.html;

import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaTest {
  private static final String FIFTH = "<math><mfrac><mn>1</mn><mn>5</mn></mfrac></math>";

  @ParameterizedTest
  @ValueSource(
      strings = {
        FIFTH,
        "<span class=katex><span class=katex-mathml>"
            + FIFTH
            + "</span><span class=katex-html aria-hidden=true>51</span></span>",
        "<mjx-container><mjx-math>15</mjx-math><mjx-assistive-mml>"
            + FIFTH
            + "</mjx-assistive-mml></mjx-container>",
        "<span class=mwe-math-element><span style=display:none>"
            + FIFTH
            + "</span><img alt=1/5></span>",
        "<span class=MathJax_Preview>1/5</span><span class=MathJax>15</span>"
            + "<script type=math/tex>\\frac15</script>",
        "<span class=math>\\(\\frac{1}{5}\\)</span>",
        "<span class=sfrac><span class=num>1</span><span class=den>5</span></span>",
        "<img class=latex alt='\\tfrac{1}{5}'>",
        "<img src=a.png alt=1/5>"
      })
  void aFormulaIsReadOnceHoweverItIsPublished(String formula) {
    assertReads(formula, "1/5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <msup><mn>10</mn><mrow><mo>-</mo><mn>3</mn></mrow></msup>                  | 10⁻³
          <mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mn>2</mn></mfrac>       | (a + b)/2
          <mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>                              | 2 1/2
          <msqrt><mi>x</mi><mo>−</mo><mn>1</mn></msqrt>                              | √(x − 1)
          <semantics><mn>7</mn><annotation>7</annotation></semantics>                | 7
          <mn>7</mn><mphantom><mn>0</mn></mphantom>                                  | 7
          <mtable><mtr><mtd><mi>x</mi></mtd><mtd><mo>=</mo><mn>1</mn></mtd></mtr></mtable> | x = 1
          """)
  void mathMlKeepsItsStructure(String parts, String text) {
    assertReads("<math>" + parts + "</math>", text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 \\times 10^{8}      | 3 × 10⁸
          x_1^2 \\le \\pi       | x₁² ≤ π
          \\sqrt[3]{x}          | ³√x
          \\sqrt{2}x + \\sqrt{y}  | (√2)x + √y
          \\unknown{x}          | \\unknown{x}
          """)
  void texKeepsItsStructureOrStaysAsWritten(String tex, String text) {
    assertReads("<script type=math/tex>" + tex + "</script>", text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<math><apply><plus/><ci>a</ci></apply></math>",
        "<mjx-container><svg><path/></svg></mjx-container>",
        "<span class=katex><span class=vlist>5 1</span></span>",
        "<img src=/images/eq12.gif>",
        "<img class=latex alt='the pump is perfectly safe indoors'>"
      })
  void oneThatCannotBeReadLeavesAMark(String formula) {
    assertReads(formula, "[formula]");
  }

  @Test
  void aStackedFractionKeepsAllThatStandsWithIt() {
    String half = "<span class=num>1</span>⁄<span class=den>2</span>";
    assertReads(
        "<span class=frac><b>3</b><span class=sr-only>+</span>" + half + "</span>", "3 1/2");
    assertReads("<span class=frac>" + half + " or 3</span>", "1/2 or 3");
  }

  @ParameterizedTest
  @CsvSource({"0, Take 3 1/5 0", "cups, Take 3 1/5 cups", "th, Take 3 1/5th"})
  void aFormulaDoesNotRunIntoANumberOrWord(String after, String text) {
    assertThat(texts(html("<p>Take 3" + FIFTH + after))).containsExactly(text);
  }

  private static void assertReads(String formula, String text) {
    assertThat(texts(html("<p>It loses " + formula + " of its head.")))
        .containsExactly("It loses " + text + " of its head.");
  }
}
