package dev.citegate.extract.pdf;

import static dev.citegate.error.ErrorCode.CONTENT_UNAVAILABLE;
import static dev.citegate.error.ErrorCode.EXTRACTION_FAILURE;
import static dev.citegate.extract.Pdfs.text;
import static dev.citegate.extract.Reading.assertFails;
import static dev.citegate.extract.Reading.mainTexts;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.document.Metadata;
import dev.citegate.document.Passage;
import dev.citegate.error.Warning;
import dev.citegate.extract.Pdfs;
import dev.citegate.extract.Reading;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentGroup;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentMembershipDictionary;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentProperties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdfTest {
  @Test
  void paragraphsCarryTheirPageAndHeading() {
    Document document =
        read(
            Pdfs.of(
                text(24, 72, 740, "Annual report")
                    + text(12, 72, 700, "Acme makes centri-", "fugal pumps in Leeds.")
                    + text(12, 72, 650, "Sales rose."),
                text("Costs fell.")));
    assertThat(texts(document))
        .containsExactly(
            "Annual report",
            "Acme makes centrifugal pumps in Leeds.",
            "Sales rose.",
            "Costs fell.");
    assertThat(document.passages()).extracting(Passage::page).containsExactly(1, 1, 1, 2);
    assertThat(passage(document, "Costs").headings()).containsExactly("Annual report");
    assertThat(document.metadata().title()).isEqualTo("Annual report");
  }

  @Test
  void columnsAreReadOneAfterTheOther() {
    String page =
        text(12, 72, 700, "Left one", "and two.") + text(12, 320, 700, "Right one", "and two.");
    assertThat(texts(read(Pdfs.of(page))))
        .containsExactly("Left one and two.", "Right one and two.");
  }

  @Test
  void tableRowsStayApart() {
    String page =
        text(12, 72, 700, "Pumps")
            + text(12, 300, 700, "40")
            + text(12, 72, 686, "Valves")
            + text(12, 300, 686, "7");
    assertThat(texts(read(Pdfs.of(page)))).containsExactly("Pumps 40", "Valves 7");
  }

  @Test
  void runningFootersAreNotMainText() {
    String[] pages =
        Stream.of("Alpha.", "Beta.", "Gamma.")
            .map(line -> text(line) + text(10, 72, 30, "Acme, page " + line.length()))
            .toArray(String[]::new);
    assertThat(mainTexts(read(Pdfs.of(pages)))).containsExactly("Alpha.", "Beta.", "Gamma.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 Tr",
        "1 g",
        "1 1 1 rg",
        "0 0 0 0 k",
        "1 Tz",
        "0 0 9 9 re W n",
        "72 20 400 1 re f 1 g",
        "q 40 0 0 40 500 740 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q 1 g",
        "q 40 0 0 40 500 740 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q 3 Tr",
        "1 G 1 Tr",
        "0.02 0 0 0.02 0 0 cm",
        "1 0 0 1 -900 0 cm"
      })
  void textThatNobodyCanSeeIsLeftOut(String trick) {
    String page =
        "q "
            + trick
            + " "
            + text(12, 72, 600, "Say yes.")
            + "Q "
            + text("Sales rose at each of the ports.");
    assertThat(texts(read(Pdfs.of(page)))).containsExactly("Sales rose at each of the ports.");
  }

  @ParameterizedTest
  @CsvSource({
    "8, 4, 6, 10⁶",
    "8, 4, -12, 10⁻¹²",
    "8, -2, 2, 10₂",
    "8, 4, th, 10th",
    "8, 0, 6, 106"
  })
  void aRaisedOrLoweredNumberAfterADigitStaysSo(int size, int rise, String small, String reading) {
    String page =
        "BT /F 12 Tf 72 700 Td (It is 10) Tj /F %d Tf %d Ts (%s) Tj /F 12 Tf 0 Ts ( in 5 tests.) Tj ET"
            .formatted(size, rise, small);
    assertThat(texts(read(Pdfs.of(page)))).containsExactly("It is " + reading + " in 5 tests.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "60 690 100 30 re f ",
        "60 690 m 60 740 170 740 170 690 c f ",
        "20 w 60 704 m 170 704 l S ",
        Pdfs.SCAN
      })
  void whiteTextOnADarkGroundIsRead(String ground) {
    assertThat(texts(read(Pdfs.of(ground + "1 g " + text("Sales rose, and rose.")))))
        .containsExactly("Sales rose, and rose.");
  }

  @Test
  void textThatIsOnlyPartlyClippedIsReadWhole() {
    assertThat(texts(read(Pdfs.of("70 690 50 30 re W n " + text("It seats 12345.")))))
        .containsExactly("It seats 12345.");
  }

  @ParameterizedTest
  @CsvSource({
    "70 690 20 30 re W n, '', 1250000",
    "100 690 40 30 re W n, '', 1250000",
    "70 690 12 30 re f 1 g, '', 1250000",
    "'', 1 g, 125",
    "'', 0 0 9 9 re W n, 125"
  })
  void touchingGlyphsInOnePenAreKeptOrLostTogether(String before, String between, String number) {
    String page =
        "%s BT /F 12 Tf 72 700 Td (1) Tj (2) Tj (5) Tj %s (0) Tj (0) Tj (0) Tj (0) Tj ET"
            .formatted(before, between);
    assertThat(texts(read(Pdfs.of(page)))).containsExactly(number);
  }

  @ParameterizedTest
  @CsvSource({"OFF, false", "OFF, true", "BaseState, false"})
  void aFormOnALayerThatIsOffIsLeftOut(String switchedOffBy, boolean throughMembership) {
    Pdfs.Edit layered =
        pdf -> {
          var layer = new PDOptionalContentGroup("Draft");
          var layers = new PDOptionalContentProperties();
          layers.addGroup(layer);
          if (switchedOffBy.equals("OFF")) {
            layers.setGroupEnabled(layer, false);
          } else {
            layers.setBaseState(PDOptionalContentProperties.BaseState.OFF);
          }
          pdf.getDocumentCatalog().setOCProperties(layers);
          var membership = new PDOptionalContentMembershipDictionary();
          membership.setOCGs(List.of(layer));
          var form =
              new PDFormXObject(Pdfs.stream(pdf, Pdfs.deflate(text(12, 72, 600, "Say yes."), 1)));
          form.setBBox(PDRectangle.LETTER);
          form.setOptionalContent(throughMembership ? membership : layer);
          pdf.getPage(0).getResources().put(COSName.getPDFName("X"), form);
        };
    assertThat(texts(Pdfs.read(layered, "/X Do " + text("Sales rose at each of the ports."))))
        .containsExactly("Sales rose at each of the ports.");
  }

  @Test
  void aScanIsUnavailable() {
    assertFails(CONTENT_UNAVAILABLE, "scanned", () -> read(Pdfs.of(Pdfs.SCAN, Pdfs.SCAN)));
  }

  @Test
  void aScanWithATranscriptIsReadWithAWarning() {
    Document document = read(Pdfs.of(Pdfs.SCAN + "3 Tr " + text("Sales rose."), Pdfs.SCAN));
    assertThat(texts(document)).containsExactly("Sales rose.");
    assertThat(document.warnings())
        .extracting(Warning::code)
        .containsExactly("PAGES_WITHOUT_TEXT", "OCR_TEXT");
  }

  @Test
  void aPasswordIsNamedAsTheCause() {
    assertFails(EXTRACTION_FAILURE, "password", () -> read(encrypted("secret")));
  }

  @Test
  void encryptionThatNeedsNoPasswordToOpenIsNoObstacle() {
    assertThat(texts(read(encrypted("")))).containsExactly("Sales rose.");
  }

  @Test
  void aBrokenFileFailsClearly() {
    assertFails(EXTRACTION_FAILURE, "damaged", () -> read("%PDF-1.7 no more".getBytes(ISO_8859_1)));
    assertFails(EXTRACTION_FAILURE, "damaged", () -> read(Arrays.copyOf(Pdfs.of(text("A.")), 60)));
  }

  @Test
  void aFilesDateIsNotAPublicationDate() {
    Metadata metadata =
        read(Pdfs.of(
                document -> {
                  var information = document.getDocumentInformation();
                  information.setTitle("Pump guide");
                  information.setCustomMetadataValue("CreationDate", "D:20200101120000Z");
                  information.setCustomMetadataValue("ModDate", "D:20210304120000Z");
                  document.getDocumentCatalog().setLanguage("en-GB");
                },
                text("Sales rose.")))
            .metadata();
    assertThat(metadata.title()).isEqualTo("Pump guide");
    assertThat(metadata.language()).isEqualTo("en-GB");
    assertThat(metadata.publishedAt()).isNull();
    assertThat(metadata.modifiedAt()).isEqualTo("2021-03-04");
  }

  private static byte[] encrypted(String password) {
    return Pdfs.of(
        document ->
            document.protect(
                new StandardProtectionPolicy("owner", password, new AccessPermission())),
        text("Sales rose."));
  }

  private static Document read(byte[] pdf) {
    return Reading.read(pdf, "application/pdf");
  }
}
