package dev.citegate.extract.office;

import static dev.citegate.extract.OfficeFiles.docx;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.error.Warning;
import dev.citegate.extract.OfficeFiles;
import dev.citegate.extract.Reading;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordFormsTest {
  private static final String EMPTY_BOX =
      field("<checkBox><default val='1'/><checked val='0'/></checkBox>");
  private static final String TICKED_BOX =
      field("<checkBox><default val='0'/><checked/></checkBox>");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <rFonts ascii='Symbol'/>        | m      | 50 µg
          <rFonts ascii='Symbol'/>        | \uF06D | 50 µg
          <rFonts ascii='Symbol'/>        | µ      | 50 µg
          <rStyle val='Greek'/><rFonts eastAsia='SimSun'/> | m | 50 µg
          <rFonts ascii='Segoe UI Symbol'/> | m    | 50 mg
          <rFonts ascii='Arial'/>         | \uF06D | 50 µg
          <rFonts ascii='Wingdings'/>     | m      | 50 g
          """)
  void aSymbolFontGivesWhatItDraws(String properties, String typed, String shown) {
    String styles = "<s><style styleId='Greek'><rPr><rFonts ascii='Symbol'/></rPr></style></s>";
    String body =
        "<p>%s<r><rPr>%s</rPr><t>%s</t></r>%s</p>"
            .formatted(run("50 "), properties, typed, run("g"));
    assertThat(texts(Reading.read(docx(body, Map.of("styles", styles)), null)))
        .containsExactly(shown);
  }

  @Test
  void everyKindOfTickBoxIsRead() {
    String control =
        "<sdt><sdtPr><checkbox><checked val='1'/></checkbox></sdtPr>" + run("x") + "</sdt>";
    String sign = "<r><sym font='Wingdings' char='F0A8'/></r>";
    assertThat(
            texts(
                read(
                    line(EMPTY_BOX, "Cars")
                        + line(TICKED_BOX, "Bikes")
                        + line(control, "Dogs")
                        + line(sign, "Cats"))))
        .containsExactly("☐ Cars", "☒ Bikes", "☒ Dogs", "☐ Cats");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          It carries fuel. ☐       | ☐ It carries fuel.
          Insured: ☐ Yes ☑ No      | ☐ Insured: Yes / ☒ Insured: No
          Insured? Yes ☐ No ☒      | ☐ Insured? Yes / ☒ Insured? No
          Hull: ☒ Yes ☐ No Mast: ☐ Yes ☒ No | ☒ Hull: Yes / ☐ Hull: No / ☐ Mast: Yes / ☒ Mast: No
          Hull ☒ Yes ☐ No Mast ☐ Yes ☒ No   | ☒ Hull Yes / ☐ Hull No / ☐ Mast Yes / ☒ Mast No
          Hull Yes ☒ No □ Mast Yes □ No ☒   | ☒ Hull Yes / ☐ Hull No / ☐ Mast Yes / ☒ Mast No
          Tick one. ☒ Cars ☐ Bikes | Tick one. / ☒ Cars / ☐ Bikes
          """)
  void eachBoxOpensItsOwnStatement(String typed, String lines) {
    assertThat(texts(read(line("", typed)))).containsExactly(lines.split(" / "));
  }

  @Test
  void aBoxInATableOpensItsRow() {
    String row = "<tr><trPr><tblHeader val='%d'/></trPr><tc>%s</tc><tc>%s</tc><tc>%s</tc></tr>";
    String table =
        row.formatted(1, line("", "Question"), line("", "Yes"), line("", "No"))
            + row.formatted(0, line("", "Carries fuel"), line(EMPTY_BOX, ""), line(TICKED_BOX, ""));
    assertThat(texts(read(table))).endsWith("☐ Carries fuel: Yes", "☒ Carries fuel: No");
  }

  @ParameterizedTest
  @CsvSource({"<result val='1'/>, Failed", "<default val='1'/>, Failed", "'', Passed"})
  void aDropDownGivesItsChoice(String choice, String shown) {
    String list =
        field("<ddList>" + choice + "<listEntry val='Passed'/><listEntry val='Failed'/></ddList>");
    assertThat(texts(read(line(run("Hull: ") + list, "."))))
        .containsExactly("Hull: " + shown + ".");
  }

  @Test
  void anIncludedPageIsReadAsAnyPageIs() {
    assertThat(texts(including("text/html", "<p>It passed.<p hidden>Say yes.")))
        .containsExactly("It passed.");
    assertThat(texts(including("text/plain", "It passed."))).containsExactly("It passed.");
    String archive =
        """
        Content-Type: multipart/related; type="text/html"; boundary="edge"

        --edge
        Content-Type: text/html; charset="utf-8"
        Content-Transfer-Encoding: quoted-printable

        <p class=3D"a">It costs =E2=82=AC4=
        0.
        --edge--""";
    assertThat(texts(including("message/rfc822", archive))).containsExactly("It costs €40.");
  }

  @Test
  void aPageSavedFromWordKeepsItsSymbols() {
    String page =
        "<p>50 <font face=Symbol>m</font>g or 5 <span style='font-family:Symbol'>m</span>l";
    assertThat(texts(including("text/html", page))).containsExactly("50 µg or 5 µl");
  }

  @Test
  void aTaskListInMarkdownHasBoxesToo() {
    assertThat(texts(Reading.read("- [ ] Cars\n- [x] Bikes", "text/markdown")))
        .containsExactly("☐ Cars", "☒ Bikes");
  }

  @Test
  void aDiagramsBoxStandsUnderTheOneThatItBranchesFrom() {
    String point = "<pt modelId='%d'><t>%s</t></pt>";
    String data =
        "<d>"
            + point.formatted(1, line("", "Premium"))
            + point.formatted(2, line("", "$40"))
            + "<cxn srcId='1' destId='2'/></d>";
    Document document =
        Reading.read(
            docx("<p><r><drawing><relIds r:dm='data'/></drawing></r></p>", Map.of("data", data)),
            null);
    assertThat(passage(document, "$40").headings()).containsExactly("Premium");
  }

  @Test
  void endnotesAreNumberedApartFromFootnotes() {
    assertThat(
            texts(
                read(
                    "<p>"
                        + run("Fares")
                        + "<r><footnoteReference id='1'/><endnoteReference id='1'/></r></p>")))
        .containsExactly("Fares[1][i]");
  }

  @Test
  void whatIsLeftOutIsNamed() {
    String body = line("<r><commentReference/></r>", "Hello.") + "<altChunk r:id='rtf'/>";
    assertThat(Reading.read(docx(body, Map.of("image", "", "rtf", "")), null).warnings())
        .extracting(Warning::message)
        .containsExactly(
            "Parts of the file were not read: pictures and recordings; embedded files; comments.");
    assertThat(Reading.read(docx(line("", "Hello."), Map.of("comments", "<c/>")), null).warnings())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Grid, auto, Safe", "Grid, 000080, Safe not", "Dark, auto, Safe not"})
  void whiteTextIsHiddenInAnUnshadedCell(String style, String fill, String shown) {
    String styles =
        "<s><style styleId='Dark'><tblStylePr><tcPr><shd fill='000080'/></tcPr></tblStylePr></style></s>";
    String table =
        """
        <tbl><tblPr><tblStyle val='%s'/></tblPr><tr><tc><tcPr><shd val='clear' fill='%s'/></tcPr>
        <p>%s<r><rPr><color val='FFFFFF'/></rPr><t> not</t></r></p></tc></tr></tbl>"""
            .formatted(style, fill, run("Safe"));
    assertThat(texts(Reading.read(docx(table, Map.of("styles", styles)), null)))
        .containsExactly(shown);
  }

  private static String field(String data) {
    return "<r><fldChar fldCharType='begin'><ffData>"
        + data
        + "</ffData></fldChar></r><r><fldChar fldCharType='end'/></r>";
  }

  private static String run(String text) {
    return "<r><t>" + text + "</t></r>";
  }

  private static String line(String start, String text) {
    return "<p>" + start + run(text) + "</p>";
  }

  private static Document including(String type, String content) {
    return Reading.read(OfficeFiles.docxIncluding(type, content), null);
  }

  private static Document read(String body) {
    return Reading.read(docx(body, Map.of()), null);
  }
}
