package dev.citegate.extract;

import static dev.citegate.error.ErrorCode.EXTRACTION_FAILURE;
import static dev.citegate.extract.Reading.assertFails;
import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.read;
import static dev.citegate.extract.Reading.texts;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.Warning;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
  @ParameterizedTest
  @CsvSource({
    "windows-1252, windows-1252, “Café” costs €5.",
    "latin1, windows-1252, “Café” costs €5.",
    "ISO-8859-1, windows-1252, “Café” costs €5.",
    "us-ascii, windows-1252, “Café” costs €5.",
    "Shift_JIS, windows-31j, ①ポンプを作る。",
    "x-sjis, windows-31j, ①ポンプを作る。",
    "gb2312, GBK, 朱镕基生产水泵。",
    "GBK, GBK, 朱镕基生产水泵。",
    "euc-kr, x-windows-949, 똠방각하 펌프.",
    "big5, Big5-HKSCS, 我哋生產水泵。",
    "iso-8859-9, windows-1254, “Ağır” pompa.",
    "tis-620, x-windows-874, “ปั๊มน้ำ”",
    "windows-1251, windows-1251, Насосы из Лидса.",
    "no-such-charset, UTF-8, “Café” costs €5."
  })
  void aLabelInTheHeaderOrThePageReadsAsInABrowser(String label, String actual, String text) {
    Charset charset = Charset.forName(actual);
    Document twin = html("<p>" + text);
    assertThat(texts(twin)).containsExactly(text);
    assertThat(read(("<p>" + text).getBytes(charset), "text/html; Charset=\"" + label + '"'))
        .isEqualTo(twin);
    assertThat(texts(read(text.getBytes(charset), "text/plain;charset=" + label)))
        .containsExactly(text);
    for (String head :
        List.of(
            "<meta charset=" + label + ">",
            "<META HTTP-EQUIV='Content-Type' CONTENT='text/html; charset=" + label + "'>",
            "<!--" + " ".repeat(9000) + "--><meta charset=" + label + ">")) {
      assertThat(read((head + "<p>" + text).getBytes(charset), "text/html")).isEqualTo(twin);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkOutranksEveryLabel(String charset) {
    byte[] page = "\uFEFF<html><meta charset=latin1><p>Café".getBytes(Charset.forName(charset));
    assertThat(texts(read(page, "text/html; charset=gbk"))).containsExactly("Café");
    assertThat(texts(read(page, null))).containsExactly("Café");
  }

  @Test
  void theHeaderOutranksThePage() {
    assertThat(texts(html("<meta charset=latin1><p>Café"))).containsExactly("Café");
  }

  @Test
  void aPageThatCanSpellUtf16InAsciiIsNotUtf16() {
    assertThat(texts(read("<meta charset=utf-16><p>Café".getBytes(UTF_8), "text/html")))
        .containsExactly("Café");
  }

  @Test
  void upperCaseAndUnclosedTagsReadAsCleanOnes() {
    assertThat(html("<H1>T</H1><UL><LI>a<LI>b</UL><P>c<P HIDDEN>x<DIV><TABLE><TR><TD>d<TD>e"))
        .isEqualTo(
            html(
                "<h1>T</h1><ul><li>a</li><li>b</li></ul><p>c</p><table><tr><td>d</td><td>e</td></tr></table>"));
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1252, The café’s lunch costs £9.",
    "windows-1252, Die Pumpe fördert täglich 240 Liter.",
    "windows-1251, Этот насос перекачивает сорок литров воды в минуту.",
    "windows-31j, このポンプは一分間に四十リットルの水を送ります。",
    "GBK, 这台水泵每分钟可以输送四十升水，是我们的主要产品。",
    "UTF-8, It’s open."
  })
  void textWithNoLabelReadsAsItWasWritten(String charset, String text) {
    assertThat(texts(read(("<p>" + text).getBytes(Charset.forName(charset)), "text/html")))
        .containsExactly(text);
    assertThat(texts(read(text.getBytes(Charset.forName(charset)), "text/plain")))
        .containsExactly(text);
  }

  @Test
  void textUnderAWrongLabelIsFlaggedOrRefused() {
    String type = "text/html; charset=utf-8";
    assertThat(read("<p>The café opens at nine.".getBytes(ISO_8859_1), type).warnings())
        .extracting(Warning::code)
        .containsExactly("UNDECODABLE_CHARACTERS");
    byte[] russian = "<p>Насосы из Лидса.".getBytes(Charset.forName("windows-1251"));
    assertFails(EXTRACTION_FAILURE, "encoding", () -> read(russian, type));
  }
}
