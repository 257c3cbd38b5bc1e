package dev.citegate.extract.html;

import static dev.citegate.extract.Reading.STORY;
import static dev.citegate.extract.Reading.html;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Metadata;
import dev.citegate.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MetadataTest {
  @Test
  void aPageDescribesItself() {
    Metadata metadata =
        of(
            """
            <html lang=en_gb><title>Pumps &amp;amp; valves | Acme</title>
            <meta name=Description content=" What we  make."><link rel=canonical href=../pumps>
            <meta property=og:site_name content=Acme>""");
    assertThat(metadata.title()).isEqualTo("Pumps & valves");
    assertThat(metadata.description()).isEqualTo("What we make.");
    assertThat(metadata.canonicalUrl()).isEqualTo("https://acme.example/pumps");
    assertThat(metadata.publisher()).isEqualTo("Acme");
    assertThat(metadata.language()).isEqualTo("en-GB");
    assertThat(metadata.openGraph()).containsEntry("og:site_name", "Acme");
  }

  @Test
  void theTitleIsTheHeadlineAndNotTheSitesLogo() {
    String page = "<title>New foundry in Leeds - Acme</title><h1><a href=/>Acme</a></h1>";
    assertThat(of(page + "<h2>New foundry in Leeds</h2>").title())
        .isEqualTo("New foundry in Leeds");
  }

  @Test
  void aCanonicalAddressIsAWebAddress() {
    assertThat(of("<link rel=canonical href='javascript:alert(1)'>").canonicalUrl()).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'@type':'Article','datePublished':'2024-03-01','publisher':{'name':'Acme'}}",
        "[{'@type':['Article'],'datePublished':'2024-03-01','publisher':'Acme',},];",
        "{'@graph':[{'@type':'Comment','datePublished':'2025-01-01'},{'@id':'o','name':'Acme'},"
            + "{'@type':'NewsArticle','datePublished':'2024-03-01','publisher':{'@id':'o'}}]}"
      })
  void jsonLdIsReadInEachOfItsShapes(String json) {
    Metadata metadata = of(jsonLd(json.replace('\'', '"')));
    assertThat(metadata.publishedAt()).isEqualTo("2024-03-01");
    assertThat(metadata.publisher()).isEqualTo("Acme");
    assertThat(metadata.jsonLd()).isNotEmpty();
  }

  @Test
  void brokenJsonLdNeverFailsAPage() {
    String broken = jsonLd("{\"a\": ") + jsonLd("[".repeat(100_000)) + jsonLd("") + jsonLd("7");
    assertThat(of(broken).jsonLd()).isEmpty();
  }

  @Test
  void whatIsEchoedIsBounded() {
    StringBuilder head = new StringBuilder();
    for (int i = 0; i < 200; i++) {
      head.append(jsonLd("{\"name\":\"" + "x".repeat(3000) + "\"}"));
      head.append("<meta property=og:n" + i + " content=" + "y".repeat(3000) + ">");
    }
    assertThat(Json.MAPPER.writeValueAsString(of(head.toString()))).hasSizeLessThan(45_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en    | 2024-03-01T09:30:00.123+0100   | 2024-03-01T09:30:00+01:00
          en    | Fri, 01 Mar 2024 09:30:00 GMT  | 2024-03-01T09:30:00Z
          en    | 2024-03-01 09:30               | 2024-03-01T09:30
          en    | March 1st, 2024 9:30 PM        | 2024-03-01
          en    | 20240301                       | 2024-03-01
          en    | 2024-03                        | 2024-03
          en    | March 2024                     | 2024-03
          en    | 2024                           | 2024
          de    | 1. März 2024                   | 2024-03-01
          de    | 01.03.24                       | 2024-03-01
          es    | 1 de marzo de 2024             | 2024-03-01
          pl    | 1 marca 2024                   | 2024-03-01
          ja    | 2024年3月1日                    | 2024-03-01
          en-US | 03/01/2024                     | 2024-03-01
          en-GB | 01/03/2024                     | 2024-03-01
          en    | 01/03/2024                     |
          en    | 2024-02-30                     |
          en    | 1970-01-01T00:00:00Z           |
          """)
  void aDateIsAsPreciseAsThePageGivesIt(String language, String written, String iso) {
    String meta = "<meta property=article:published_time content='" + written + "'>";
    assertThat(of("<html lang=" + language + ">" + meta).publishedAt()).isEqualTo(iso);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <p>By Sam, 1 March 2024                                   | 2024-03-01 |
          <time datetime=2024-03-01>Friday</time>                   | 2024-03-01 |
          <p>Published 1 March 2024. Updated 5 April 2024           | 2024-03-01 | 2024-04-05
          <p>Last updated: 5 April 2024                             |            | 2024-04-05
          <p>Updated <time datetime=2024-04-05>today</time>         |            | 2024-04-05
          <meta property=article:modified_time content=2024-04-05>  |            | 2024-04-05
          <link rel=canonical href=/2024/03/01/foundry>             | 2024-03-01 |
          <p>Leeds, 1 March 2024 - Acme has opened a new foundry.   | 2024-03-01 |
          <p>The firm was founded on 4 May 1921 by two sisters.     |            |
          <p>It opened on 4 May 1921.                               |            |
          <table><tr><th>Born<td>4 May 1921</table>                 |            |
          <p>Version 1.2.24, © 2024                                 |            |
          <div class=comment><time datetime=2024-05-01>May</time></div> |        |
          """)
  void publicationAndModificationAreNeverConfusedOrInvented(
      String markup, String published, String modified) {
    Metadata metadata = of("<h1>New foundry</h1>" + markup);
    assertThat(metadata.publishedAt()).isEqualTo(published);
    assertThat(metadata.modifiedAt()).isEqualTo(modified);
  }

  @Test
  void thePrintedDayOutranksTheSameMomentInUtc() {
    String page =
        "<meta property=article:published_time content=2024-03-02T02:00:00Z><h1>News</h1>";
    assertThat(of(page + "<p>March 1, 2024").publishedAt()).isEqualTo("2024-03-01");
    assertThat(of(page + "<p>March 2, 2024").publishedAt()).isEqualTo("2024-03-02T02:00:00Z");
  }

  private static String jsonLd(String json) {
    return "<script type=application/ld+json>" + json + "</script>";
  }

  private static Metadata of(String start) {
    return html(start + STORY).metadata();
  }
}
