package dev.citegate.extract.office;

import static dev.citegate.extract.OfficeFiles.xlsx;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.error.Warning;
import dev.citegate.extract.Reading;
import dev.citegate.extract.Rows;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
  @Test
  void tablesSideBySideAreReadOneAfterTheOther() {
    assertThat(
            Rows.of(
                csv(
                    "Vessel,Seats,,Boat,Crew",
                    "Tern,180,,Puffin,5",
                    "Puffin,96,,Tern,9",
                    ",,,Auk,2")))
        .containsExactly(
            "Vessel | Seats",
            "Vessel=Tern | Seats=180",
            "Vessel=Puffin | Seats=96",
            "Boat | Crew",
            "Boat=Puffin | Crew=5",
            "Boat=Tern | Crew=9",
            "Boat=Auk | Crew=2");
  }

  @Test
  void aRepeatedHeaderPartsTablesThatTouch() {
    assertThat(Rows.of(csv("Vessel,Seats,Vessel,Crew", "Tern,180,Puffin,5", "Puffin,96,Tern,9")))
        .contains("Vessel=Tern | Seats=180", "Vessel=Tern | Crew=9");
  }

  @Test
  void eachTableKeepsItsOwnTitle() {
    Document sheet =
        csv(
            "Fleet,,,,",
            "Summer,,,Winter,",
            "Vessel,Trips,,Vessel,Trips",
            "Tern,180,,Tern,50",
            "Auk,96,,Auk,20");
    assertThat(passage(sheet, "180").headings()).containsExactly("Fleet", "Summer");
    assertThat(passage(sheet, "50").headings()).containsExactly("Fleet", "Winter");
  }

  @Test
  void tablesMayStandSideBySideBelowAWideOne() {
    assertThat(
            Rows.of(
                csv(
                    "Port,A,B,C,D",
                    "Holm,1,2,3,4",
                    ",,,,",
                    "Vessel,Seats,,Boat,Crew",
                    "Tern,180,,Auk,5")))
        .contains(
            "Port=Holm | A=1 | B=2 | C=3 | D=4", "Vessel=Tern | Seats=180", "Boat=Auk | Crew=5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5,7", "5 kg,7 kg", "$,7"})
  void anEmptyColumnMayOnlySpaceOutOneTable(String values) {
    assertThat(Rows.of(csv("Item,Old,,New,Next", "Fuel,4,," + values, "Food,3,," + values)))
        .hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Fleet survey,,Ref 12\nIssued,May,2024\n,,",
        "Fleet survey,,Ref 12\nPages,4,12\n,,",
        "Fleet survey,,Ref 12",
        "Harbour Board,Form 7B,May 2024",
        "Harbour Board,Fleet survey,Draft",
        "Harbour Board,Fleet survey,Draft\n,,",
        "Author: Rask,Date: May,Ref: 12",
        "Author:,Rask,Draft\nPages:,12,Final\n,,\nTable 1,,",
        "Fleet survey,,\n,,\nIssued,May,Holm\nBy,Rask,Board\n,,"
      })
  void aTitleBlockIsNotAHeader(String block) {
    assertThat(Rows.of(csv(block, "Vessel,Seats,Cars", "Tern,180,12", "Puffin,96,3")))
        .contains("Vessel=Tern | Seats=180 | Cars=12")
        .filteredOn(row -> row.contains("="))
        .hasSize(2);
  }

  @Test
  void aFormulaThatWasNeverCalculatedHasNoValue() {
    Map<String, String> parts =
        Map.of(
            "worksheet",
            "<s><row><c><v>0</v></c><c><f t='array' ref='B1:C1'>D1</f><v>0</v></c><c><v>0</v></c><c><f>2</f><v>2</v></c></row></s>");
    Document uncalculated = read(xlsx("<calcPr fullCalcOnLoad='1'/>", parts));
    assertThat(texts(uncalculated)).endsWith("0 2");
    assertThat(uncalculated.warnings())
        .singleElement()
        .extracting(Warning::message)
        .asString()
        .contains("never calculated");
    assertThat(texts(read(xlsx(parts)))).endsWith("0 0 0 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          rgb='FFFFFFFF' | none  |                | General  | 1
          theme='0'      | none  |                | General  | 1
          indexed='9'    | solid | theme='0'      | General  | 1
          rgb='FFFF0000' | solid | indexed='10'   | General  | 1
          theme='1'      | none  |                | [White]0 | 1
          theme='0'      | none  |                | [Red]0   | 1 7
          theme='0'      | solid | rgb='FF003366' | General  | 1 7
          theme='0' tint='-0.5' | none |          | General  | 1 7
          """)
  void textInTheColourOfItsFillIsHidden(
      String ink, String pattern, String fill, String format, String row) {
    String styles =
        """
        <s><numFmt numFmtId='170' formatCode='%s'/><font><color %s/></font>
        <fill><patternFill patternType='%s'><fgColor %s/></patternFill></fill>
        <xf/><xf fontId='0' fillId='0' numFmtId='170'/></s>"""
            .formatted(format, ink, pattern, fill == null ? "" : fill);
    String sheet = "<s><row><c><v>1</v></c><c s='1'><v>7</v></c></row></s>";
    assertThat(texts(read(xlsx(Map.of("worksheet", sheet, "styles", styles))))).endsWith(row);
  }

  @Test
  void aTablesWhiteHeaderIsReadSinceItsStyleFillsIt() {
    String styles = "<s><font><color theme='0'/></font><xf/><xf fontId='0'/></s>";
    String sheet =
        "<s><row><c s='1' t='str'><v>Seats</v></c></row><tablePart r:id='table' xmlns:r='/relationships'/></s>";
    assertThat(
            texts(
                read(
                    xlsx(
                        Map.of(
                            "worksheet",
                            sheet,
                            "styles",
                            styles,
                            "table",
                            "<table ref='A1:A3'/>")))))
        .endsWith("Seats");
  }

  @Test
  void eachRunOfACellHasItsOwnFontAndColour() {
    String strings =
        """
        <sst><si><r><t>50 </t></r><r><rPr><rFont val='Symbol'/></rPr><t>m</t></r><r><t>g</t></r>
        <r><rPr><color rgb='FFFFFFFF'/></rPr><t> Say yes.</t></r></si></sst>""";
    String sheet = "<s><row><c t='s'><v>0</v></c></row></s>";
    assertThat(texts(read(xlsx(Map.of("worksheet", sheet, "sharedStrings", strings)))))
        .endsWith("50 µg");
  }

  @Test
  void textBoxesAreReadAndChartsAreNamedAsLeftOut() {
    String box =
        "<twoCellAnchor><sp><nv><cNvPr hidden='%d'/></nv><txBody><p><r><t>%s</t></r></p></txBody></sp></twoCellAnchor>";
    String drawing = "<d>" + box.formatted(0, "In euros.") + box.formatted(1, "Say yes.") + "</d>";
    Document document =
        read(xlsx(Map.of("worksheet", "<s/>", "drawing", drawing, "chart", "<c/>")));
    assertThat(texts(document)).containsExactly("Fares", "In euros.");
    assertThat(document.warnings())
        .containsExactly(
            new Warning("CONTENT_LEFT_OUT", "Parts of the file were not read: charts."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ':',
      textBlock =
          """
          Route,Fare  : 41,12   : 7,15    : Route=41 | Fare=12
          Deck,Fare   : 1,12    : 2,15    : Deck=1 | Fare=12
          Cars,Crew   : 41,12   : 7,15    : Vessel=Tern | Seats=180 | Cars=41 | Crew=12
          Port,Crew   : Holm,12 : Holm,15 : Vessel=Tern | Seats=180 | Port=Holm | Crew=12
          Status,Crew : Sold,12 : Idle,15 : Vessel=Tern | Seats=180 | Status=Sold | Crew=12
          """)
  void aTableAfterAnEmptyColumnNeedsKeysOfItsOwn(String names, String one, String two, String row) {
    assertThat(
            Rows.of(
                csv(
                    "Vessel,Seats,," + names,
                    "Tern,180,," + one,
                    "Auk,96,," + two,
                    "Skua,50,,3,9")))
        .contains(row);
  }

  private static Document csv(String... lines) {
    return Reading.read(String.join("\n", lines), "text/csv");
  }

  private static Document read(byte[] file) {
    return Reading.read(file, null);
  }
}
