package dev.citegate.extract;

import static dev.citegate.error.ErrorCode.EXTRACTION_FAILURE;
import static dev.citegate.error.ErrorCode.TIMEOUT;
import static dev.citegate.extract.Reading.assertFails;
import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.read;
import static dev.citegate.extract.Reading.texts;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Collections;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("small-heap")
class LimitsTest {
  private static final int LARGEST_PAGE = 5 << 20;
  private static final String MEBIBYTE = " ".repeat(1 << 20);

  @Test
  void aHundredThousandNestedElementsAreRead() {
    String page = "<div>".repeat(100_000) + "Deep down." + "</div>".repeat(100_000);
    assertThat(texts(html(page))).containsExactly("Deep down.");
    assertThat(texts(read(page.replace("div", "x"), "text/xml"))).containsExactly("Deep down.");
  }

  @Test
  void hugeSpansCostNothing() {
    String row = "<tr><td colspan=2000000000 rowspan=99999999999>a<td colspan=1000>b";
    assertThat(html("<table><tr><th>A<th>B" + row.repeat(10_000)).passages()).hasSize(10_001);
  }

  @Test
  void aPageOfTheLargestSizeIsReadWhole() {
    int copies = LARGEST_PAGE / Reading.STORY.length();
    assertThat(html(Reading.STORY.repeat(copies)).passages()).hasSize(4 * copies);
  }

  /** Each is the largest body that is fetched: a start, and then one piece over and over. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          text/html        ¦ <p>a                  ¦ <p>a
          text/html        ¦ <p>a                  ¦ <span class=a>b.c.d.e.</span>
          text/html        ¦ <p>a                  ¦ <table><tr><td>some words here
          text/html        ¦ <p>a                  ¦ <div class=widget><h1>Some words</h1>
          text/html        ¦ <p>a                  ¦ <time datetime=2020-01-01>Updated
          text/html        ¦ <p><b><i><u><s><tt><em><big><font><code><small><strong><nobr> ¦ <p>a few more words here
          text/html        ¦ <p>a<style>           ¦ .a .b{display:none}
          text/html        ¦ <p>a<style>           ¦ {
          text/html        ¦ <p>a<p style="        ¦ a:b;
          text/html        ¦ <p>a                  ¦ a</x>
          text/html        ¦ <title>               ¦ a -
          text/plain       ¦ a                     ¦ a\\n\\n
          text/csv         ¦ a,b\\n                ¦ 1,2,3,4,5,6,7,8,9\\n
          application/json ¦ [                     ¦ [
          application/json ¦ [                     ¦ {"a":1},
          text/markdown    ¦ a\\n\\n               ¦ - - - - - - - - - - - - - - - - a\\n
          text/xml         ¦ <a>                   ¦ <b>some words here <c>d</c>
          """)
  void aHostileBodyIsReadOrRefusedWellBeforeItsDeadline(String type, String start, String piece) {
    String unit = piece.translateEscapes();
    byte[] body =
        (start.translateEscapes() + unit.repeat(LARGEST_PAGE / unit.length())).getBytes(UTF_8);
    assertQuicklyReadOrRefused(body, type);
  }

  /** Two mebibytes are enough to show a cost that grows with the square. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          <p>a                  ¦ <sup><a href=#n>1</a></sup> and some words
          <p>1<sup>             ¦ 1-
          <p>a<a href=#n>       ¦ <sup>1</sup>,,,,,,,,,,,,,,,,,,,,,,,,
          <p>a<math>            ¦ <mfrac><mn>1</mn><mn>2</mn></mfrac><mspace/>
          <p>a<math>            ¦ <msup><mrow><mi>xxxxxxxxxxxxxxxxxxxx</mi>
          <p>a                  ¦ <span class=katex>some words stand here
          <p class=math>a       ¦ \\\\(x^2\\\\)
          <p>a<dl><dt>Term      ¦ <dd>a value of a few more words, and of some more again
          <table><tr><td rowspan=0>a<td>b ¦ <tr><td>a value of a few more words, and of some more
          <p>a                  ¦ <x-a><template shadowrootmode=open><slot></slot></template>
          <p>a                  ¦ <div role=tab aria-controls=a><b>some words here</b>
          <p>a                  ¦ <div class=review><h2>Customer reviews</h2>
          <p>a                  ¦ <style>i ~ p{display:none}</style><p>some words here</p>
          <p>a<div class=tab-labels> ¦ <label>a few more words stand in here</label>
          """)
  void soIsAPageFullOfMarksFormulasOrPanels(String start, String piece) {
    String unit = piece.translateEscapes();
    assertQuicklyReadOrRefused(
        (start + unit.repeat((2 << 20) / unit.length())).getBytes(UTF_8), "text/html");
  }

  @Test
  void aRowOfManyTabsFindsItsPanelsInOnePass() {
    int tabs = 100_000;
    String page =
        "<div class=tab-labels>"
            + "<label>a</label> ".repeat(tabs)
            + "</div><div>"
            + "<i>b</i> ".repeat(tabs);
    assertQuicklyReadOrRefused(page.getBytes(UTF_8), "text/html");
  }

  @Test
  void aLongFirstLineOfAPdfIsNotSpeltAgainForEachLineUnderIt() {
    int many = 30_000;
    String page =
        "BT /F 2 Tf 9 90000 Td "
            + "(a) Tj 3 0 Td ".repeat(many)
            + "ET BT /F 2 Tf 2.4 TL 9 90000 Td "
            + "(a)' ".repeat(many)
            + "ET";
    assertQuicklyReadOrRefused(
        Pdfs.of(pdf -> pdf.getPage(0).setMediaBox(new PDRectangle(99_000, 99_000)), page),
        "application/pdf");
  }

  @Test
  void aRuleForEachOfManyParagraphsIsNotTriedOnThemAll() {
    String page =
        IntStream.range(0, 10_000)
            .mapToObj(
                "<style>.p%1$d i{display:none}</style><p class=p%1$d>Pumps <i>X</i>"::formatted)
            .collect(joining());
    assertThat(texts(html(page))).hasSize(10_000).containsOnly("Pumps");
  }

  /** Each is half one long value, and half things that would each go over that value again. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          <p class="                                  ¦ `hidden ` ¦ md:block">  ¦ a
          <p><b style="                               ¦ a:b;      ¦ ">          ¦ <p>a few more words here
          <p><b class="                               ¦ `abc `    ¦ ">          ¦ <p>a few more words here
          <p>a<style>                                 ¦ a,        ¦ a{display:block;color:rgb( ¦ 1
          <p>a<style>@layer                           ¦ a         ¦ {           ¦ a{display:block}
          <p>a<style>                                 ¦ %,        ¦ a{          ¦ color:red;a{}
          <style>.x.a{display:none}</style><p class=" ¦ `a `      ¦ ">          ¦ a
          <style>.x p{display:none}</style><div class=" ¦ `a `    ¦ ">          ¦ <p>a few more words stand in here
          <h1>News</h1><div class="                   ¦ x         ¦ ">          ¦ 2020-01-01 2020-01-01 2020-01-01<br><br>
          <p>a<base href="x:                          ¦ x         ¦ ">          ¦ <link rel=canonical href=a>
          """)
  void aLongValueIsNotReadAgainAndAgain(String start, String value, String middle, String piece) {
    for (String longValue : new String[] {half(value), value.repeat(99_000 / value.length())}) {
      String page = start + longValue + middle + half(piece) + "}</style>";
      assertQuicklyReadOrRefused(page.getBytes(UTF_8), "text/html");
    }
  }

  @Test
  void listsOfDistinctClassesCannotFillTheHeap() {
    String names =
        IntStream.range(0, 24_000).mapToObj(i -> Integer.toString(i, 36)).collect(joining(" "));
    String nested = ("<div class='" + names + "'>").repeat(LARGEST_PAGE / 100_000);

    assertThat(html("<style>.absent p{display:none}</style>" + nested + "<p>Pumps").passages())
        .hasSize(1);
    assertFails(
        EXTRACTION_FAILURE, "classes", () -> html("<p class='" + names + names + "'>Pumps"));
  }

  @Test
  void refreshesFullOfSpacesAreQuicklyPassedOver() {
    String refresh = "<meta http-equiv=refresh content='99;a" + " ".repeat(8000) + "b'>";
    assertQuicklyReadOrRefused((half(refresh) + "<p>a").getBytes(UTF_8), "text/html");
  }

  @Test
  void aStyleSheetOfDistinctSelectorsCannotFillTheHeap() {
    String selectors =
        IntStream.range(0, 650_000)
            .mapToObj(i -> ".a" + Integer.toString(i, 36))
            .collect(joining(","));
    for (String style : new String[] {"{display:none}", "{display:block;opacity:1;top:0}"}) {
      assertFails(EXTRACTION_FAILURE, "style rules", () -> html("<p>a<style>" + selectors + style));
    }
  }

  private static String half(String piece) {
    return piece.repeat(LARGEST_PAGE / 2 / piece.length());
  }

  private static void assertQuicklyReadOrRefused(byte[] body, String type) {
    long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    try {
      assertThat(read(body, type).passages()).isNotEmpty();
    } catch (Failure refusal) {
      assertThat(refusal.getMessage()).containsAnyOf("more than", "no text");
    }
    long spent = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before;
    assertThat(Duration.ofNanos(spent)).isLessThan(Duration.ofSeconds(10));
  }

  @Test
  void aRefusalNamesTheLimit() {
    assertFails(EXTRACTION_FAILURE, "250000 elements", () -> html("<br>".repeat(250_001)));
    assertFails(EXTRACTION_FAILURE, "100000 passages", () -> html("<p>a".repeat(100_001)));
    String references = "[a]: /" + "x".repeat(100_000) + "\n\n" + "[a] ".repeat(10_000);
    assertFails(EXTRACTION_FAILURE, "once rendered", () -> read(references, "text/markdown"));
    String[] pages = Collections.nCopies(1001, "").toArray(String[]::new);
    assertFails(EXTRACTION_FAILURE, "1000 pages", () -> read(Pdfs.of(pages), null));
  }

  @Test
  void aPdfStreamThatInflatesIsRefusedWhereverItIs() throws IOException {
    byte[] bomb = Pdfs.deflate(MEBIBYTE, 300);
    byte[] inPage = Pdfs.of(pdf -> pdf.getPage(0).setContents(Pdfs.stream(pdf, bomb)), "");
    byte[] inFont =
        Pdfs.of(
            pdf ->
                pdf.getPage(0)
                    .getResources()
                    .getCOSObject()
                    .getCOSDictionary(COSName.FONT)
                    .getCOSDictionary(COSName.getPDFName("F"))
                    .setItem(COSName.TO_UNICODE, Pdfs.stream(pdf, bomb)),
            Pdfs.text("A."));
    byte[] inIndex =
        ("%PDF-1.5\n1 0 obj <</Type/XRef/W[1 1 1]/Size 1/Filter/FlateDecode/Length "
                + bomb.length
                + ">>stream\n"
                + new String(bomb, ISO_8859_1)
                + "\nendstream endobj\nstartxref\n9\n%%EOF")
            .getBytes(ISO_8859_1);
    for (byte[] pdf : new byte[][] {inPage, inFont, inIndex}) {
      assertFails(EXTRACTION_FAILURE, "inflates", () -> read(pdf, null));
    }
    assertThat(texts(read(Pdfs.of(Pdfs.text("Next.")), null))).containsExactly("Next.");
  }

  @Test
  void aPdfCannotDrawWithoutEnd() {
    byte[] glyphs = Pdfs.of(Pdfs.text("a".repeat(2_000_000)));
    assertFails(EXTRACTION_FAILURE, "characters", () -> read(glyphs, null));
    assertFails(EXTRACTION_FAILURE, "deeply", () -> read(Pdfs.of("q ".repeat(2_000_000)), null));
  }

  @Test
  void readingStopsAtTheDeadline() {
    byte[] pdf = Pdfs.of(Collections.nCopies(20, "q Q ".repeat(500_000)).toArray(String[]::new));
    byte[] page = "<p>Some words.".repeat(90_000).getBytes(UTF_8);
    for (byte[] body : new byte[][] {pdf, page}) {
      assertFails(
          TIMEOUT,
          "time limit",
          () -> Extractor.extract(body, null, "", Deadline.after(Duration.ofMillis(5))));
    }
  }
}
