package dev.citegate.extract;

import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.extract.Passage.Cell;
import dev.citegate.extract.Passage.Kind;
import dev.citegate.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StructureTest {
  @Test
  void aPassageKnowsItsKindAndTheHeadingsAboveIt() {
    Document document =
        html(
            """
            <h1>Products</h1><h2>Pumps</h2><h3>Sizes</h3><ul><li>Small<li><p>Large</ul>
            <aside><h2>Offers</h2><p>Buy now</p></aside><p>All ship flat.</p>
            <h2>Valves</h2><pre>open()
              close()</pre>""");
    assertThat(passage(document, "Large").kind()).isEqualTo(Kind.LIST_ITEM);
    assertThat(passage(document, "flat").headings()).containsExactly("Products", "Pumps", "Sizes");
    assertThat(passage(document, "Buy").headings()).containsExactly("Offers");
    assertThat(passage(document, "Valves").kind()).isEqualTo(Kind.HEADING);
    assertThat(passage(document, "Valves").headings()).containsExactly("Products");
    assertThat(passage(document, "open() close()").kind()).isEqualTo(Kind.CODE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          one<br>two | one two
          <b>cen</b>tri<i>fugal</i> | centrifugal
          a&nbsp;&nbsp; b&shy;c | a bc
          10<sup>6</sup> and 10<sup>-3</sup> on the 5<sup>th</sup> | 10⁶ and 10⁻³ on the 5th
          1<sup>1</sup>/<sub>2</sub> or 101<sub>2</sub> | 1¹/2 or 101₂
          <span class=k>Price</span><span class=v>$5</span> | Price $5
          <span class=drop>T</span>he end | The end
          10<sup>–3</sup> or 10<sup>-<i>3</i></sup> | 10⁻³ or 10⁻³
          10<sup><a><span><b>6</b></span></a></sup> and x<sub>1<i>2</i></sub> | 10⁶ and x12
          Usage<a href=#usage>¶</a> | Usage
          <ruby>東<rt>ひがし</rt></ruby>京 | 東京
          """)
  void inlineMarkupReadsAsItLooks(String markup, String text) {
    assertThat(texts(html("<p>" + markup))).containsExactly(text);
  }

  @Test
  void twoLineBreaksEndAParagraph() {
    assertThat(texts(html("One.<br>\n<br>Two."))).containsExactly("One.", "Two.");
  }

  @Test
  void aRowIsOnePassageWithItsHeaders() {
    Document document =
        html(
            """
            <table><caption>Range</caption>
            <thead><tr><th rowspan=2>Model<th colspan=2>Flow<tr><th>min<th>max</thead>
            <tr><td rowspan=2>P1<td>4<td><p>40<p>l/s
            <tr><td><td>50</table>""");
    assertThat(texts(document))
        .containsExactly("Range", "Model Flow", "min max", "P1 4 40 l/s", "50");
    assertThat(passage(document, "P1").cells())
        .containsExactly(
            new Cell("Model", "P1"), new Cell("Flow min", "4"), new Cell("Flow max", "40 l/s"));
    assertThat(passage(document, "50").cells()).containsExactly(new Cell("Flow max", "50"));
  }

  @Test
  void rowHeadersAreNotTakenForColumnHeaders() {
    Document document = html("<table><tr><th>Founded<td>1921<tr><th>Staff<td>90</table>");
    assertThat(passage(document, "Staff").cells())
        .containsExactly(new Cell("", "Staff"), new Cell("", "90"));
  }

  @Test
  void aStruckOutCellKeepsItsColumn() {
    Document document =
        html(
            "<table><tr><th>Was<th>Now<tr><td style='text-decoration:line-through'>9<td>5</table>");
    assertThat(passage(document, "5").cells()).containsExactly(new Cell("Now", "5"));
  }

  @Test
  void aTableThatLaysOutThePageIsNotMadeIntoRows() {
    Document document = html("<table><tr><td>Menu<td><h1>News</h1>" + Reading.STORY + "</table>");
    assertThat(document.passages()).extracting(Passage::kind).doesNotContain(Kind.TABLE_ROW);
  }

  @Test
  void aDocumentSurvivesJson() {
    Document document =
        html(
            """
            <meta property=og:title content=T><script type=application/ld+json>{"a":[1.5,null]}</script>
            <h1>T</h1><table><tr><th>A<th>B<tr><td>1<td>2</table>""");
    assertThat(Json.MAPPER.readValue(Json.MAPPER.writeValueAsString(document), Document.class))
        .isEqualTo(document);
  }
}
