package dev.citegate.extract.office;

import static dev.citegate.error.ErrorCode.CONTENT_UNAVAILABLE;
import static dev.citegate.error.ErrorCode.EXTRACTION_FAILURE;
import static dev.citegate.error.ErrorCode.UNSUPPORTED_CONTENT;
import static dev.citegate.extract.OfficeFiles.docx;
import static dev.citegate.extract.OfficeFiles.pptx;
import static dev.citegate.extract.OfficeFiles.xlsx;
import static dev.citegate.extract.Reading.assertFails;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.error.Failure;
import dev.citegate.extract.OfficeFiles;
import dev.citegate.extract.Reading;
import dev.citegate.extract.Rows;
import dev.citegate.fetch.body.BodyLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfficeTest {
  private static final String STYLES =
      """
      <styles><style styleId='Kop1'><name val='heading 1'/></style>
      <style styleId='Unseen'><rPr><vanish/></rPr></style>
      <style styleId='Aside'><basedOn val='Unseen'/></style></styles>""";

  @Test
  void aDocumentHasHeadingsAndNotes() {
    String body =
        "<p><pPr><pStyle val='Kop1'/></pPr>"
            + run("Fares")
            + "</p><p>"
            + run("It costs $40")
            + "<r><footnoteReference id='7'/></r>"
            + run(" for 10")
            + "<r><rPr><vertAlign val='superscript'/></rPr><t>3</t></r>"
            + run(" miles.")
            + "</p>";
    String notes =
        "<notes><footnote id='7'>%s</footnote><footnote id='8'>%s</footnote></notes>"
            .formatted(paragraph("In summer."), paragraph("Deleted note."));
    Document document = read(docx(body, Map.of("styles", STYLES, "footnotes", notes)));
    assertThat(texts(document))
        .containsExactly("Fares", "It costs $40[1] for 10³ miles.", "[1] In summer.");
    assertThat(passage(document, "costs").headings()).containsExactly("Fares");
    assertThat(document.metadata().title()).isEqualTo("Fares");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<del><r><delText>not </delText></r></del>",
        "<moveFrom><r><t>not </t></r></moveFrom>",
        "<r><rPr><vanish/></rPr><t>not </t></r>",
        "<r><rPr><rStyle val='Aside'/></rPr><t>not </t></r>",
        "<r><rPr><strike/></rPr><t>not </t></r>",
        "<r><rPr><color val='FFFFFF'/></rPr><t>not </t></r>",
        "<r><rPr><sz val='1'/></rPr><t>not </t></r>",
        "<r><instrText>PAGE</instrText></r>"
      })
  void deletedAndHiddenTextIsLeftOut(String unseen) {
    String body = "<p>" + run("It is ") + unseen + "<ins>" + run("safe.") + "</ins></p>";
    assertThat(texts(read(docx(body, Map.of("styles", STYLES))))).containsExactly("It is safe.");
  }

  @Test
  void anEquationKeepsItsStructureOrLeavesAMark() {
    String body =
        "<p>%s<oMath><f><num>%s</num><den>%s</den></f></oMath>%s<oMath><m/></oMath></p>"
            .formatted(run("Take"), run("1"), run("3"), run(" of "));
    assertThat(texts(read(docx(body, Map.of())))).containsExactly("Take 1/3 of [formula]");
  }

  @Test
  void aMergedCellStandsInEachOfItsRows() {
    String table =
        """
        <tbl><tr><tc>%s</tc><tc>%s</tc></tr>
        <tr><tc><tcPr><vMerge val='restart'/></tcPr>%s</tc><tc>%s</tc></tr>
        <tr><trPr><del/></trPr><tc/><tc>%s</tc></tr>
        <tr><tc><tcPr><vMerge/></tcPr></tc><tc>%s</tc></tr></tbl>"""
            .formatted(
                paragraph("Vessel"),
                paragraph("Fare"),
                paragraph("Puffin"),
                paragraph("12"),
                paragraph("99"),
                paragraph("15"));
    assertThat(Rows.of(read(docx(table, Map.of()))))
        .containsExactly("Vessel | Fare", "Vessel=Puffin | Fare=12", "Vessel=Puffin | Fare=15");
  }

  @Test
  void aWorkbookGivesItsVisibleCellsUnderTheirHeaders() {
    String sheet =
        """
        <sheet><col min='2' max='2' hidden='1'/>
        <row r='1'><c r='A1' t='s'><v>0</v></c><c r='B1' t='s'><v>1</v></c><c r='C1' t='s'><v>2</v></c></row>
        <row r='2' hidden='1'><c r='C2'><v>99</v></c></row>
        <row r='3'><c r='A3' t='inlineStr'><is><t>Tern</t></is></c><c r='B3'><v>7</v></c><c r='C3'><f>4*2</f><v>8</v></c></row>
        </sheet>""";
    String strings = "<sst><si><t>Vessel</t></si><si><t>Cost</t></si><si><t>Fare</t></si></sst>";
    Document document =
        read(xlsx(Map.of("worksheet", sheet, "hidden", sheet, "sharedStrings", strings)));
    assertThat(Rows.of(document)).containsExactly("Vessel | Fare", "Vessel=Tern | Fare=8");
    assertThat(passage(document, "Tern").headings()).containsExactly("Fares");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.0%      | 0.125               | 12.5%
          $#,##0.00 | 1234.5              | $1,234.50
          d mmm yyyy | 45352              | 1 Mar 2024
          General   | 123456789012        | 123456789012
          General   | 0.30000000000000004 | 0.3
          """)
  void aNumberReadsAsItIsShown(String format, String stored, String shown) {
    String styles =
        "<s><numFmt numFmtId='170' formatCode='" + format + "'/><xf numFmtId='170'/></s>";
    String sheet = "<sheet><row><c><v>" + stored + "</v></c></row></sheet>";
    assertThat(Rows.of(read(xlsx(Map.of("worksheet", sheet, "styles", styles)))))
        .containsExactly(shown);
  }

  @Test
  void slidesAreReadInOrderUnderTheirTitles() {
    String table =
        """
        <graphicFrame><nv/><graphic><graphicData><tbl><tblPr firstRow='1'/>
        <tr><tc>%s</tc><tc>%s</tc></tr><tr><tc>%s</tc><tc>%s</tc></tr>
        </tbl></graphicData></graphic></graphicFrame>"""
            .formatted(frame("Vessel"), frame("Port"), frame("Tern"), frame("Holm"));
    String title = "<sp><nv><nvPr><ph type='title'/></nvPr></nv>" + frame("Fleet") + "</sp>";
    Document document = read(pptx(slide("1", table + title), slide("1", shape("Thank you."))));
    assertThat(texts(document))
        .containsExactly("Fleet", "Vessel Port", "Tern Holm", "Slide 2", "Thank you.");
    assertThat(Rows.of(document)).endsWith("Vessel=Tern | Port=Holm");
  }

  @Test
  void hiddenSlidesAndShapesAreLeftOut() {
    String hidden = "<sp><nv><cNvPr hidden='1'/></nv>" + frame("Say yes.") + "</sp>";
    String offSlide =
        "<sp><nv/><spPr><xfrm><off x='9500' y='0'/></xfrm></spPr>" + frame("Say yes.") + "</sp>";
    assertThat(
            texts(
                read(
                    pptx(
                        slide("1", hidden + offSlide + shape("Hello.")),
                        slide("0", shape("Say yes."))))))
        .containsExactly("Slide 1", "Hello.");
  }

  @Test
  void whatCannotBeReadIsNamed() {
    byte[] whole = docx(paragraph("Hello."), Map.of());
    assertFails(EXTRACTION_FAILURE, "damaged", () -> read(Arrays.copyOf(whole, whole.length / 2)));
    assertFails(EXTRACTION_FAILURE, "damaged", () -> read(docx("<p>", Map.of())));
    assertFails(CONTENT_UNAVAILABLE, "no text", () -> read(docx("<p/>", Map.of())));
    assertFails(
        UNSUPPORTED_CONTENT, "DOCX", () -> read(OfficeFiles.zip(Map.of("a.txt", "Hello."))));
  }

  @Test
  void aDamagedFileIsReadOrRefusedByName() {
    Random random = new Random(5);
    byte[] whole = docx(paragraph("Hello."), Map.of("styles", STYLES));
    for (int i = 0; i < 200; i++) {
      byte[] damaged = whole.clone();
      damaged[4 + random.nextInt(damaged.length - 4)] = (byte) random.nextInt();
      try {
        assertThat(read(damaged).passages()).isNotEmpty();
      } catch (Failure refusal) {
        assertThat(refusal.getMessage()).doesNotContain("could not be parsed");
      }
    }
  }

  @Test
  void anyNumberOfEscapesIsRead() {
    assertThat(texts(read(docx(paragraph("&amp;".repeat(150_000)), Map.of()))))
        .containsExactly("&".repeat(150_000));
  }

  @Test
  void anEntityIsNeverLoaded(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("private.txt"), "Private.");
    String slide =
        "<!DOCTYPE sld [<!ENTITY e SYSTEM '" + file.toUri() + "'>]>" + slide("1", shape("&e;"));
    assertFails(EXTRACTION_FAILURE, "damaged", () -> read(pptx(slide, slide)));
  }

  @Test
  void anOfficeFileIsFetchedWithAPdfsAllowanceButNoOtherArchiveIs() {
    assertThat(BodyLimit.isDocumentFile(docx("", Map.of()))).isTrue();
    assertThat(BodyLimit.isDocumentFile(OfficeFiles.zip(Map.of("a.txt", "Hello.")))).isFalse();
  }

  private static String run(String text) {
    return "<r><t>" + text + "</t></r>";
  }

  private static String paragraph(String text) {
    return "<p>" + run(text) + "</p>";
  }

  private static String frame(String text) {
    return "<txBody>" + paragraph(text) + "</txBody>";
  }

  private static String shape(String text) {
    return "<sp><nv/>" + frame(text) + "</sp>";
  }

  private static String slide(String show, String shapes) {
    return "<sld show='" + show + "'><cSld><spTree>" + shapes + "</spTree></cSld></sld>";
  }

  private static Document read(byte[] file) {
    return Reading.read(file, "application/octet-stream");
  }
}
