package dev.citegate.extract.html;

import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.document.Passage.Cell;
import dev.citegate.document.Passage.Kind;
import dev.citegate.extract.Reading;
import dev.citegate.extract.Rows;
import dev.citegate.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
          1<sup>1</sup>/<sub>2</sub> or 101<sub>2</sub> | 1¹/₂ or 101₂
          <span class=k>Price</span><span class=v>$5</span> | Price $5
          <span class=drop>T</span>he end | The end
          10<sup>–3</sup> or 10<sup>-<i>3</i></sup> | 10⁻³ or 10⁻³
          10<sup><a><span><b>6</b></span></a></sup> and x<sub>1<i>2</i></sub> | 10⁶ and x12
          Usage<a href=#usage>¶</a> | Usage
          <code><span class=linenos>1</span>run()</code> | run()
          <ruby>東<rt>ひがし</rt></ruby>京 | 東京
          4<img src=times.png>5 or 6<svg></svg>7 | 4 5 or 6 7
          40\uF0B12 mm | 40 2 mm
          10<sup>2.5 ± 0.1</sup> or 7<sub>2,5</sub> | 10^(2.5 ± 0.1) or 7_(2,5)
          1998<sup>1234</sup> | 1998¹²³⁴
          """)
  void inlineMarkupReadsAsItLooks(String markup, String text) {
    assertThat(texts(html("<p>" + markup))).containsExactly(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .a{display:block}       | <span class=a>12</span><span class=a>34</span>        | 12 34
          .a{display:block}       | <span class=a><b>not</b></span>able                   | not able
          .a{display:flex}        | <span class=a><b>12</b><b>34</b></span>               | 12 34
          .a{display:inline-grid} | <span class=a><b>not</b>able</span>                   | not able
          .a{display:flex}        | <span class=a><b>T</b><b>e</b><b>r</b><b>n</b></span> | Tern
          .a{display:block}       | <span class=a>T</span>ern                             | Tern
          .a{display:inline-flex} | <span class=a><b>4</b><b>.</b><b>7</b><b>5</b></span>% | 4.75%
          p{display:flex;gap:2px} | <b>1</b><b>2</b><b>5</b>                              | 125
          p{display:flex;gap:1em} | <b>3</b><b>1</b>                                      | 3 1
          p{display:flex}         | It is <b>un</b>safe on Git<b>Hub</b>                  | It is unsafe on GitHub
          p{display:flex;gap:4px} | <b>not</b>able                                        | not able
          p{display:flex}b{margin:0 4px 0 0} | <b>not</b>able<b>s</b>                     | not ables
          p{display:flex;flex-direction:column} | <b>not</b>able                          | not able
          b{display:inline-block}i{display:block} | <b><i>1</i></b><b><i>2</i></b>        | 12
          b{display:inline-block}i{display:block} | <b><i>12</i></b><b><i>34</i></b>      | 12 34
          b{display:inline-block} | <b><i style=display:block>1</i></b><b>2</b>           | 12
          b{display:block;float:left} | <b>-</b><b>5</b> C                                | -5 C
          b{display:block;float:left} | <b>12</b><b>34</b>                                | 12 34
          b{display:block;float:left;margin:9px} | <b>1</b>984 came                       | 1984 came
          b{margin:9px}           | <b style=display:block;float:left>“N</b>ever          | “Never
          b{margin:9px}           | <b style=display:block;float:left>Change</b>-5        | Change -5
          .a{color:red}           | <span class=a>12</span><span class=a>34</span>        | 1234
          """)
  void whatAStyleSheetSetsApartDoesNotRunTogether(String rule, String markup, String text) {
    assertThat(texts(html("<style>" + rule + "</style><p>" + markup))).containsExactly(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<tr><th>All<th>90",
        "<tr><td>York<td>50<tr><th>Subtotal<th>50",
        "<tfoot><tr><th>Total<th>ninety</tfoot>"
      })
  void aRowOfTotalsHeadsNoColumn(String totals) {
    assertThat(
            Rows.of(html("<table><tr><th>Site<th>Staff" + totals + "<tr><td>Leeds<td>40</table>")))
        .contains("Site=Leeds | Staff=40");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          <tr><th rowspan=2>Site<th colspan=2>Shift<tr><th>1<th>2      ¦ Site=Leeds | Shift 1=40 | Shift 2=9
          <tr><th rowspan=2>Site<th>Shift<th>Shift<tr><th>1<th>2       ¦ Site=Leeds | Shift 1=40 | Shift 2=9
          <tr><th>Men<th>S<th>L<tr><td>York<td>5<td>6<tr><th>Boys<th>8<th>10 ¦ Boys=Leeds | 8=40 | 10=9
          <tr><th>Age<th>1<th>2<tr><td>York<td>5<td>6<tr><th>Age<th>3<th>4 ¦ Age=Leeds | 3=40 | 4=9
          """)
  void numbersMayStillHeadColumns(String headers, String row) {
    assertThat(Rows.of(html("<table>" + headers + "<tr><td>Leeds<td>40<td>9</table>")))
        .contains(row);
  }

  @Test
  void aTableOfRolesHasItsOwnSpansAndLosesNoText() {
    String head =
        "<div role=table><div role=row><span role=columnheader>Model</span><span role=columnheader>Flow</span><span role=columnheader>Price</span></div><div role=row>";
    assertThat(Rows.of(html(head + "<span role=cell aria-colspan=2>P1</span><span role=cell>40")))
        .contains("Model / Flow=P1 | Price=40");
    assertThat(texts(html(head + "<span role=cell>P1</span><div>Withdrawn</div>")))
        .contains("Withdrawn");
  }

  @ParameterizedTest
  @CsvSource({
    "<dd>2<dt class=sr-only>Weight<dd>9, 9",
    "<dd hidden>2<dt>Weight<dd>9, Weight 9",
    "<dt hidden>Anschlüsse<dd>9, Ports 9"
  })
  void aValueNeverTakesTheTermOfAnother(String rest, String last) {
    assertThat(texts(html("<dl><dt>Ports" + rest))).endsWith(last);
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
        .containsExactly("Range", "Model Flow", "min max", "P1 4 40 l/s", "P1 50");
    assertThat(passage(document, "P1").cells())
        .containsExactly(
            new Cell("Model", "P1"), new Cell("Flow min", "4"), new Cell("Flow max", "40 l/s"));
    assertThat(passage(document, "50").cells())
        .containsExactly(new Cell("Model", "P1"), new Cell("Flow max", "50"));
  }

  @Test
  void aRowSpanEndsWithItsCountOrItsGroup() {
    Document document =
        html(
            """
            <table><tr><th>Site<th>Shift<th>Staff
            <tbody><tr><td rowspan=9>Leeds<td>Day<td rowspan=2>40<tr><td>Night<tr><td>Sunday<td>5
            <tbody><tr><td>York<td>Day<td>7</table>""");
    assertThat(texts(document))
        .endsWith("Leeds Day 40", "Leeds Night 40", "Leeds Sunday 5", "York Day 7");
  }

  @Test
  void aTableOfOtherElementsIsKnownByItsRoles() {
    Document document =
        html(
            """
            <div role=table><div role=row><span role=columnheader>Model</span><span role=columnheader>Flow</span></div>
            <div role=row><span role=cell>P1</span><span role=cell>40</span></div></div>""");
    assertThat(passage(document, "P1").cells())
        .containsExactly(new Cell("Model", "P1"), new Cell("Flow", "40"));
  }

  @Test
  void aValueOfADescriptionListKeepsItsTerms() {
    Document document =
        html(
            """
            <dl><dt>Ports<dd>2<dd>4 on request<div><dt>Casing<dt>Body<dd>Bronze</div>
            <dt>Care<dd><p>Drain it in winter.<p>Oil it in spring.</dl>""");
    assertThat(texts(document)).startsWith("Ports 2", "Ports 4 on request", "Casing Body Bronze");
    assertThat(passage(document, "Oil").headings()).containsExactly("Care");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <button role=tab aria-controls=b>Hire</button>               | role=tabpanel id=b hidden
          <button role=tab id=t><i></i><span>Hire</span></button>      | role=tabpanel aria-labelledby=t hidden
          <a data-bs-toggle=tab href=#b>Hire</a>                       | id=b style=display:none
          <input type=radio><label class=tab-label>Hire</label>        | class=tab-content
          """)
  void aClosedTabIsReadUnderItsName(String tab, String panel) {
    Document document = html("<h1>Prices</h1>" + tab + "<div " + panel + "><p>It costs $9.</div>");
    assertThat(passage(document, "costs").headings()).containsExactly("Prices", "Hire");
  }

  @Test
  void aRowOfLabelsNamesThePanelsThatFollowIt() {
    Document document =
        html(
            """
            <div class=tabbed-labels><label>Buy</label><label>Hire</label></div>
            <div><div><p>It costs $900.</div><div><p>It costs $9 a day.</div></div>""");
    assertThat(texts(document)).contains("Buy Hire");
    assertThat(passage(document, "a day").headings()).containsExactly("Hire");
  }

  @Test
  void aShadowRootIsReadAsItIsDrawn() {
    Document document =
        html(
            """
            <pump-card><template shadowrootmode=open><style>.off{display:none}</style>
            <p>Model <slot name=model>unknown</slot>, <slot name=stock>sold out</slot>.<p class=off>X</p>
            </template><b slot=model>P1</b><i>X</i></pump-card><p class=off>Ask us.""");
    assertThat(texts(document)).containsExactly("Model P1, sold out.", "Ask us.");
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <label><input type=checkbox> Insured</label>                                | ☐ Insured
          <label for=a>Insured</label><input type=CHECKBOX id=a checked hidden>       | ☒ Insured
          <li><input type=checkbox><p>Insured</p></li>                                | ☐ Insured
          <div role=checkbox aria-checked=false>Insured</div>                         | ☐ Insured
          Insured: <input type=radio>Yes <input type=radio checked>No                 | ☐ Insured: Yes;☒ Insured: No
          Insured: Yes <input type=radio> No <input type=radio checked>               | ☐ Insured: Yes;☒ Insured: No
          <table><tr><th>Ship<th>Insured<tr><td>Tern<td><input type=checkbox></table> | Ship Insured;☐ Tern: Insured
          It floats.<label for=a></label><input type=checkbox id=a hidden>            | It floats.
          Class: <select><option>A<option selected>B</select>                         | Class: B
          Class: <select><option value selected>Choose<option>B</select>              | Class:
          """)
  void aFormSaysWhatWasChosen(String form, String passages) {
    assertThat(texts(html(form))).containsExactly(passages.split(";"));
  }
}
