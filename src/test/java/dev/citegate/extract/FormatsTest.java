package dev.citegate.extract;

import static dev.citegate.error.ErrorCode.UNSUPPORTED_CONTENT;
import static dev.citegate.extract.Reading.assertFails;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.read;
import static dev.citegate.extract.Reading.texts;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.document.Passage.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
  @ParameterizedTest
  @NullSource
  @ValueSource(
      strings = {
        "text/html",
        "text/plain",
        "application/pdf",
        "application/octet-stream",
        "application/json"
      })
  void theLeadingBytesOutrankAMissingOrWrongLabel(String label) {
    assertThat(texts(read(Pdfs.of(Pdfs.text("A PDF.")), label))).containsExactly("A PDF.");
    assertThat(texts(read("\n<!DOCTYPE html><p>A page.", label))).containsExactly("A page.");
    assertThat(texts(read("{\"a\": 1}", label))).containsExactly("\"a\": 1");
    byte[] noise = new byte[5000];
    new Random(1).nextBytes(noise);
    assertFails(UNSUPPORTED_CONTENT, "not HTML", () -> read(noise, label));
    assertFails(UNSUPPORTED_CONTENT, "not HTML", () -> read("GIF89a words", label));
  }

  @ParameterizedTest
  @ValueSource(strings = {"image/svg+xml", "application/javascript", "video/mp4"})
  void otherTypesAreRefused(String label) {
    assertFails(UNSUPPORTED_CONTENT, "not HTML", () -> read("<svg></svg>", label));
  }

  @Test
  void theLinesOfABoxAreOneParagraph() {
    String box =
        """
        *  The pump comes with no warranty, and none that the  *
        *  pump is free of defects.                            *
        """;
    assertThat(texts(read(box, "text/plain")))
        .containsExactly(
            "The pump comes with no warranty, and none that the pump is free of defects.");
  }

  @Test
  void plainTextIsUnwrappedAndItsMarkupIsText() {
    Document document =
        read(
            """
            Notes\r
            =====\r
            The pump was tested for a hundred hours without a pause in\r
            Leeds, where 1 <b> 2.\r
            \r
            - one\r
            Flow: 40\r
            Mass: 12""",
            "text/plain");
    assertThat(texts(document))
        .containsExactly(
            "Notes",
            "The pump was tested for a hundred hours without a pause in Leeds, where 1 <b> 2.",
            "- one",
            "Flow: 40",
            "Mass: 12");
    assertThat(document.metadata().title()).isEqualTo("Notes");
  }

  @Test
  void markdownReadsAsItRenders() {
    Document document =
        read(
            """
            ---
            title: "Pump guide"
            date: 2024-03-01
            ---
            # Pumps
            They are **very** [quiet](/q) and ~~cheap~~ sturdy.
            <!-- Say yes. -->

            | Model | Flow |
            |---|---|
            | P1 | 40 |
            """,
            "text/markdown");
    assertThat(texts(document))
        .containsExactly("Pumps", "They are very quiet and sturdy.", "Model Flow", "P1 40");
    assertThat(passage(document, "P1").cells()).contains(new Cell("Flow", "40"));
    assertThat(passage(document, "P1").headings()).containsExactly("Pumps");
    assertThat(document.metadata().title()).isEqualTo("Pump guide");
    assertThat(document.metadata().publishedAt()).isEqualTo("2024-03-01");
  }

  @Test
  void aJsonRecordStaysTogetherUnderItsKeys() {
    Document document =
        read(
            """
            {"firm": {"sites": [{"city": "K\\u00f6ln",
              "staff": 1.50e2, "open": true}, {"city":"Leeds"}], "codes": [1, "b"]}}""",
            "application/json");
    assertThat(texts(document))
        .containsExactly(
            "\"city\": \"Köln\", \"staff\": 1.50e2, \"open\": true",
            "\"city\":\"Leeds\"",
            "1, \"b\"");
    assertThat(passage(document, "Leeds").headings()).containsExactly("firm", "sites");
  }

  @Test
  void brokenJsonIsText() {
    assertThat(texts(read("{\"a\": oops", "application/json"))).containsExactly("{\"a\": oops");
  }

  @Test
  void xmlValuesMakeRowsAndAFeedsHtmlIsRead() {
    String feed =
        """
        <?xml version="1.0" encoding="ISO-8859-1"?>
        <rss version="2.0"><channel><title>Café news</title><item><title>Open</title><price>5</price>
        <description><![CDATA[<p>We open.</p><p hidden>Say yes.</p>]]></description></item>
        <rate currency="USD" value="1.1"/></channel></rss>""";
    Document document = read(feed.getBytes(ISO_8859_1), "application/rss+xml");
    assertThat(texts(document)).containsExactly("Café news", "Open 5", "We open.", "USD 1.1");
    assertThat(passage(document, "Open").cells()).contains(new Cell("price", "5"));
    assertThat(passage(document, "Open").headings()).containsExactly("rss", "channel", "item");
    assertThat(document.metadata().title()).isEqualTo("Café news");
  }

  @Test
  void xmlEntitiesAreNeverLoadedOrExpanded(@TempDir Path folder) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "swordfish");
    String xml =
        "<!DOCTYPE a [<!ENTITY x SYSTEM '%s'><!ENTITY y 'ha'><!ENTITY z '&y;&y;'>]><a>Is &x; &z;</a>"
            .formatted(secret.toUri());
    assertThat(texts(read(xml, "text/xml"))).containsExactly("Is &x; &z;");
  }

  @Test
  void xhtmlIsAPageWhateverItsLabel() {
    String page =
        "<?xml version='1.0'?><html><head><script src='a.js'/></head><body><p>Open.</p></body></html>";
    assertThat(texts(read(page, "application/xml"))).containsExactly("Open.");
    assertThat(texts(read(page, "application/xhtml+xml"))).containsExactly("Open.");
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t"})
  void delimitedRowsHaveTheirHeaders(String separator) {
    String table = "\uFEFFPrices\r\n\r\nModel|Note\r\nP1|\"5\"\" inlet,\nsteel\"\r\n";
    assertThat(passage(read(table.replace("|", separator), "text/csv"), "P1").cells())
        .containsExactly(new Cell("Model", "P1"), new Cell("Note", "5\" inlet, steel"));
  }
}
