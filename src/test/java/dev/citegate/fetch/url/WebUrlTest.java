package dev.citegate.fetch.url;

import static dev.citegate.error.ErrorCode.INVALID_URL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.citegate.error.Failure;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebUrlTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          '  HTTPS://Example.COM:443  ' -> https://example.com/
          https://example.com/a b/{x}|[y]?q=a b&r={}|[] -> https://example.com/a%20b/%7Bx%7D|[y]?q=a%20b&r={}|[]
          https://example.com/100%/a%2Fb?%zz#part -> https://example.com/100%/a%2Fb?%zz
          https://my_blog.example.com/café -> https://my_blog.example.com/caf%C3%A9
          https://faß.example/ -> https://xn--fa-hia.example/
          https://ｅｘａｍｐｌｅ。com/ -> https://example.com/
          https://example.com/a/%2E%2e/b/./c/.. -> https://example.com/b/
          https:example.com//a -> https://example.com//a
          https://good.example\\@evil.example/ -> https://good.example/@evil.example/
          https://good.example#@evil.example/ -> https://good.example/
          https://good.example?@evil.example/ -> https://good.example/?@evil.example/
          http://0x5d.0270.55330/ -> http://93.184.216.34/
          http://[2606:2800:0:0::0:1]:080/ -> http://[2606:2800::1]/
          http://[2606:1:2:3:4:5:6::]/ -> http://[2606:1:2:3:4:5:6:0]/
          http://[::ffff:1.2.3.4]/ -> http://[::ffff:102:304]/
          """)
  void aUrlIsReadAsABrowserReadsIt(String written, String sent) {
    assertThat(WebUrl.parse(written).href()).isEqualTo(sent);
  }

  @Test
  void spacesCopiedAlongWithAUrlAreDropped() {
    assertThat(WebUrl.parse("\uFEFF\u00A0https://example.com/a\u00A0\u200B\u3000\n").href())
        .isEqualTo("https://example.com/a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          ?x=1 -> https://example.com/a/b?x=1
          '#top' -> https://example.com/a/b?old
          ../../../c -> https://example.com/c
          //other.example -> https://other.example/
          /\\other.example -> https://other.example/
          https:c -> https://example.com/a/c
          http:other.example -> http://other.example/
          """)
  void aReferenceIsResolvedAsABrowserResolvesIt(String reference, String sent) {
    assertThat(WebUrl.parse("https://example.com/a/b?old").resolve(reference).href())
        .isEqualTo(sent);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "example.com",
        "//example.com",
        "ftp://example.com",
        "file:///etc/passwd",
        "javascript:1",
        "http://",
        "http://a b.example",
        "http://example.com:65536",
        "http://example.com:-1",
        "http://1.2.3.4.5",
        "http://256.1.1.1",
        "http://0x100000000",
        "http://08.1.1.1",
        "http://[fe80::1%25eth0]",
        "http://[::1",
        "http://[1::2::3]",
        "http://[::1.2.3.04]",
        "http://[::*]",
        "http://a%00.example",
        "http://a%2fb.example",
        "http://%-0a.example"
      })
  void whatIsNotAWebUrlIsInvalid(String text) {
    assertThat(assertThrows(Failure.class, () -> WebUrl.parse(text)).code()).isEqualTo(INVALID_URL);
  }

  @Test
  void aUrlPastTheLimitIsRefusedBeforeOrAfterEncoding() {
    for (String path : List.of("a".repeat(200_000), "é".repeat(2000))) {
      assertThat(assertThrows(Failure.class, () -> WebUrl.parse("https://example.com/" + path)))
          .hasMessageContaining("8192");
    }
  }

  @Test
  void aPrintedUrlHasNoQueryOrCredentials() {
    assertThat(WebUrl.parse("https://me:secret@example.com/a?key=secret"))
        .hasToString("https://example.com/a");
  }

  @Property(tries = 3000, seed = "4")
  void anyTextIsRefusedOrGivesAPrintableUrlThatParsesToItself(@ForAll("nearUrls") String text) {
    WebUrl url;
    try {
      url = WebUrl.parse(text);
    } catch (Failure e) {
      assertThat(e.code()).isEqualTo(INVALID_URL);
      return;
    }
    assertThat(url.href()).matches("[!-~]+");
    assertThat(WebUrl.parse(url.href()).href()).isEqualTo(url.href());
  }

  @Provide
  Arbitrary<String> nearUrls() {
    return Arbitraries.of(
            "a",
            "example.com",
            "example.com/",
            "0x",
            "1",
            "09",
            ".",
            "..",
            "/",
            "\\",
            "@",
            ":",
            "?",
            "#",
            "[",
            "]",
            "::",
            "%",
            "%2e",
            "%41",
            " ",
            "\r\n",
            "\0",
            "ß",
            "。",
            "\u00AD",
            "\uD800",
            "xn--",
            "℀")
        .list()
        .ofMaxSize(8)
        .map(parts -> "http://" + String.join("", parts));
  }
}
