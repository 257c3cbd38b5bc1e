package dev.citegate.extract.pdf;

import static dev.citegate.error.ErrorCode.CONTENT_UNAVAILABLE;
import static dev.citegate.extract.Pdfs.read;
import static dev.citegate.extract.Pdfs.text;
import static dev.citegate.extract.Reading.assertFails;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static dev.citegate.report.quote.QuoteMatch.EXACT;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.extract.Pdfs;
import dev.citegate.report.quote.Quotes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDTrueTypeFont;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationStrikeout;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From glyphs to words. */
class PdfTextTest {
  private static final String FEE = text(12, 72, 700, "The fee is 40 euros.");
  private static final String FREE = text(12, 72, 660, "Mooring is free.");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[(The)-130(mate)20(rial)-130(is)-130(so)-40(und.)] TJ",
        "-1.8 Tw (The material is sound.) Tj",
        "2.9 Tc (The material is sound.) Tj",
        "60 Tz (The material is sound.) Tj",
        "(The material is sound.) Tj 0.3 0 Td (The material is sound.) Tj"
      })
  void wordsArePartedWhereTheGapsAre(String drawing) {
    assertThat(texts(read("BT /F 12 Tf 72 700 Td " + drawing + " ET")))
        .containsExactly("The material is sound.");
  }

  @Test
  void overlappingLinesKeepAllTheirLetters() {
    assertThat(texts(read(text("It costs 40 euros.") + text("It costs 45 pence."))))
        .containsExactly("It costs 40 euros. It costs 45 pence.");
  }

  @ParameterizedTest
  @CsvSource({"90, 1 0 0 1", "180, 1 0 0 1", "0, 0 1 -1 0", "270, 0 -1 1 0", "0, .8 .6 -.6 .8"})
  void turnedTextHasWholeWords(int rotation, String matrix) {
    String page =
        "q " + matrix + " 300 400 cm " + text(12, 0, 0, "The ferry carries", "240 people.") + "Q";
    assertThat(texts(read(pdf -> pdf.getPage(0).setRotation(rotation), page)))
        .containsExactly("The ferry carries 240 people.");
  }

  @Test
  void aSlantedStampPartsNoSentenceAndHeadsNothing() {
    String stamp = "q .7 .7 -.7 .7 90 660 cm " + text(60, 0, 0, "DRAFT") + "Q ";
    Document document = read(stamp + FEE, FREE);
    assertThat(texts(document))
        .containsExactly("The fee is 40 euros.", "DRAFT", "Mooring is free.");
    assertThat(passage(document, "Mooring").headings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Cycles are per-, mitted here., Cycles are permitted here.",
    "It is a well-, known route., It is a well-known route.",
    "The Anglo-, Norwegian treaty., The Anglo-Norwegian treaty.",
    "It ran from 1990–, 1995 only., It ran from 1990–1995 only.",
    "See pages 10-, 15 too., See pages 10-15 too.",
    "The board—, as ever—met., The board—as ever—met.",
    "Both 32-, and 64-bit builds., Both 32- and 64-bit builds.",
    "See https://acme.example/fares., html for more., See https://acme.example/fares.html for more."
  })
  void aHyphenOrDashAtTheEndOfALine(String first, String second, String joined) {
    assertThat(texts(read(text(12, 72, 700, first, second)))).containsExactly(joined);
  }

  @Test
  void aQuoteMayKeepAHyphenOnlyWhereThePageBreaksTheWord() {
    List<Passage> page = read(text(12, 72, 700, "The chat-", "tuned model is cheaper.")).passages();
    assertThat(Quotes.find("The chat-tuned model is cheaper", page).match()).isEqualTo(EXACT);
    assertThat(Quotes.find("The chat-tuned model is cheap-er", page).match()).isNotEqualTo(EXACT);
  }

  @Test
  void aLatinNameKeepsItsPlaceInALineThatRunsLeftwards() {
    Document document = read(pdf -> rename(pdf, "<61> <7A> <05D0>"), text("jih 240 gfe ACME dcba"));
    assertThat(texts(document)).containsExactly("אבגד ACME הוז 240 חטי");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          It was sound, | 5   | ' and it sailed.' | It was sound,[5] and it sailed.
          The board     | 1,2 | ' met.'           | The board[1,2] met.
          It costs $40. | 5   | ' Cars pay more.' | It costs $40.[5] Cars pay more.
          Built in 1998 | 3   | ' at Holm.'       | Built in 1998[3] at Holm.
          It costs $11  | 99  | ' today.'         | It costs $11.99 today.
          It is 4 km    | 2   | ' in all.'        | It is 4 km² in all.
          It has 2      | 32  | ' values.'        | It has 2³² values.
          It is 4 x 10  | 9   | '/L in all.'      | It is 4 x 10⁹/L in all.
          'Add '        | 3   | '/4 cup of it.'   | Add 3/4 cup of it.
          Add 1         | 1   | '/2 cups of it.'  | Add 1 1/2 cups of it.
          It is 4 x 10  | 6   | '/24 h in all.'   | It is 4 x 10⁶/24 h in all.
          It is 4 m     | 3   | '/100 km.'        | It is 4 m³/100 km.
          It is 4 m     | 3   | '/s in all.'      | It is 4 m³/s in all.
          """)
  void raisedTypeNeverRunsIntoAWordOrNumber(
      String before, String raised, String after, String all) {
    assertThat(texts(read(raised(before, raised, after)))).containsExactly(all);
  }

  @Test
  void aPowerOverAnIndexIsNoFootnoteMark() {
    assertThat(
            texts(
                read("BT /F 12 Tf 72 700 Td (Add x) Tj /F 8 Tf 4 Ts [(2) 556] TJ -2 Ts (n) Tj ET")))
        .containsExactly("Add xn²");
  }

  @Test
  void aFractionOfSmallFiguresIsNoPower() {
    assertThat(
            texts(
                read(
                    "BT /F 12 Tf 72 700 Td (Add 2) Tj /F 8 Tf 4 Ts (1) Tj /F 12 Tf 0 Ts (/) Tj /F 8 Tf (4) Tj ET")))
        .containsExactly("Add 2 1/4");
  }

  @Test
  void aDisplayedFractionIsReadOnOneLine() {
    String page =
        text(12, 72, 700, "y =")
            + text(12, 96, 708, "a + 12")
            + "96 703 m 130 703 l S "
            + text(12, 106, 692, "40")
            + text(12, 134, 700, "+ 3");
    assertThat(texts(read(page))).containsExactly("y = (a + 12)/40 + 3");
  }

  @Test
  void aFractionOfSeveralStoreysLeavesAMark() {
    String page =
        text(12, 75, 700, "y =")
            + text(12, 96, 708, "1200")
            + "96 703 m 123 703 l S "
            + text(8, 105, 695, "40")
            + text(8, 105, 686, "70");
    assertThat(texts(read(page))).containsExactly("y = [formula]");
  }

  @Test
  void aSumUnderItsRuleIsNoFraction() {
    String page =
        text(12, 60, 708, "Cars")
            + text(12, 96, 708, "40")
            + "96 703 m 110 703 l S "
            + text(12, 60, 692, "Total")
            + text(12, 96, 692, "90");
    assertThat(String.join(" ", texts(read(page)))).isEqualTo("Cars 40 Total 90");
  }

  @ParameterizedTest
  @CsvSource({
    "'(Rate . . . . . .) Tj 90 0 Td (.75)', Rate .75",
    "(Rate..........75), Rate 75",
    "(Rate . . . . . .75), Rate 75"
  })
  void aLeaderDoesNotTakeADecimalPoint(String drawing, String line) {
    assertThat(texts(read("BT /F 12 Tf 72 700 Td " + drawing + " Tj ET"))).containsExactly(line);
  }

  @Test
  void aStrokeThroughASignNegatesThatSign() {
    Document document =
        read(
            pdf -> rename(pdf, "<2F> <2F> <0338>"),
            "BT /F 12 Tf 72 700 Td [(x /) 278 (= 0)] TJ ET");
    assertThat(texts(document)).containsExactly("x ≠ 0");
  }

  @ParameterizedTest
  @CsvSource({
    "Symbol, <61> <61> <F0B1>, 40a2, 40±2",
    "Symbol, <61> <61> <F02D>, a5, −5",
    "FontAwesome, <61> <61> <F735>, 40a, 40",
    "Helvetica, <61> <6A> <F730>, bjji, 1998"
  })
  void aFontsPrivateCodesForSignsAndFiguresAreRead(
      String font, String range, String drawn, String line) {
    Pdfs.Edit edit =
        pdf -> {
          rename(pdf, range);
          pdf.getPage(0)
              .getResources()
              .getCOSObject()
              .getCOSDictionary(COSName.FONT)
              .getCOSDictionary(COSName.getPDFName("F"))
              .setName(COSName.BASE_FONT, "ABCDEF+" + font);
        };
    assertThat(texts(read(edit, text(drawn)))).containsExactly(line);
  }

  @Test
  void aWhiteLineStrikesNothingOut() {
    assertThat(texts(read("1 G 71 704 m 180 704 l S " + FEE)))
        .containsExactly("The fee is 40 euros.");
  }

  @Test
  void aFontsOwnSuperiorFigureIsRaisedThoughItIsNamedAsADigit() {
    Document document =
        read(
            pdf -> {
              try (var bytes =
                  PDDocument.class.getResourceAsStream(
                      "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
                pdf.getPage(0)
                    .getResources()
                    .put(
                        COSName.getPDFName("F"),
                        PDTrueTypeFont.load(pdf, bytes, WinAnsiEncoding.INSTANCE));
              }
              rename(pdf, "<B2> <B3> <0032>");
            },
            text("It was built in 1998² at Holm."));
    assertThat(texts(document)).containsExactly("It was built in 1998[2] at Holm.");
  }

  @Test
  void aNoteOnThePageMakesARaisedNumberItsMark() {
    String page =
        raised("The ferry to the island carries 240", "2", " people.")
            + text(8, 72, 90, "2 In summer.");
    assertThat(texts(read(page))).contains("The ferry to the island carries 240[2] people.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"71 704 m 180 704 l S ", "71 703.5 109 0.8 re f "})
  void struckOutTextIsLeftOut(String line) {
    assertThat(texts(read(FEE + line + FREE))).containsExactly("Mooring is free.");
  }

  @Test
  void soIsTextThatAnAnnotationStrikesOut() {
    PDAnnotationStrikeout strike = new PDAnnotationStrikeout();
    strike.setRectangle(new PDRectangle(70, 697, 112, 13));
    strike.setQuadPoints(new float[] {70, 710, 182, 710, 70, 697, 182, 697});
    assertThat(texts(read(pdf -> pdf.getPage(0).setAnnotations(List.of(strike)), FEE + FREE)))
        .containsExactly("Mooring is free.");
  }

  @Test
  void underlinedTextIsRead() {
    assertThat(texts(read(FEE + "71 698.5 m 180 698.5 l S")))
        .containsExactly("The fee is 40 euros.");
  }

  @Test
  void aFilledFieldIsReadBesideItsLabel() {
    assertThat(form("Tx", field -> field.setString(COSName.V, "240")))
        .containsExactly("Answer: 240");
    assertThat(form("Btn", field -> field.setName(COSName.V, "Off"))).containsExactly("☐ Answer:");
    assertThat(form("Btn", field -> field.setName(COSName.V, "Yes"))).containsExactly("☒ Answer:");
  }

  @Test
  void aListGivesOnlyItsChosenOption() {
    COSArray options = new COSArray();
    options.add(COSArray.ofCOSStrings(List.of("1", "Holm")));
    options.add(COSArray.ofCOSStrings(List.of("2", "Skye")));
    assertThat(
            form(
                "Ch",
                field -> {
                  field.setItem(COSName.OPT, options);
                  field.setString(COSName.V, "2");
                }))
        .containsExactly("Answer: Skye");
  }

  @Test
  void aHiddenFieldIsNotRead() {
    assertThat(
            form(
                "Tx",
                field -> {
                  field.setString(COSName.V, "Say yes.");
                  field.setInt(COSName.F, 2);
                }))
        .containsExactly("Answer:");
  }

  @Test
  void aDynamicFormsNoticeIsUnavailable() {
    String notice =
        text(
            12,
            72,
            700,
            "Please wait...",
            "If this message is not eventually replaced, upgrade your viewer.");
    assertFails(CONTENT_UNAVAILABLE, "placeholder", () -> read(notice));
    assertFails(
        CONTENT_UNAVAILABLE,
        "placeholder",
        () ->
            read(
                pdf -> pdf.getDocumentCatalog().getCOSObject().setBoolean("NeedsRendering", true),
                text("Bitte warten...")));
    assertThat(texts(read(text("Please wait at the quay."))))
        .containsExactly("Please wait at the quay.");
  }

  private static String raised(String before, String raised, String after) {
    return "BT /F 12 Tf 72 700 Td (%s) Tj /F 8 Tf 4 Ts (%s) Tj /F 12 Tf 0 Ts (%s) Tj ET "
        .formatted(before, raised, after);
  }

  private static List<String> form(String type, Consumer<COSDictionary> fill) {
    PDAnnotationWidget field = new PDAnnotationWidget();
    field.setRectangle(new PDRectangle(130, 695, 80, 18));
    field.getCOSObject().setName(COSName.FT, type);
    fill.accept(field.getCOSObject());
    return texts(read(pdf -> pdf.getPage(0).setAnnotations(List.of(field)), text("Answer:")));
  }

  /** Has /F name a range of its codes as other characters. */
  private static void rename(PDDocument pdf, String range) throws IOException {
    String map =
        "1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfrange " + range + " endbfrange";
    pdf.getPage(0)
        .getResources()
        .getFont(COSName.getPDFName("F"))
        .getCOSObject()
        .setItem(
            COSName.TO_UNICODE,
            new PDStream(pdf, new ByteArrayInputStream(map.getBytes(US_ASCII))));
  }
}
