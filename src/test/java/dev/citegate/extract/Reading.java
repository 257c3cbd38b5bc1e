package dev.citegate.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Short ways for tests to read a body. */
public final class Reading {
  public static final String URL = "https://acme.example/news/pumps";

  /** Enough running text to be taken for an article. */
  public static final String STORY =
      """
      <p>Acme opened a second foundry in Leeds, doubling the number of pump casings it can pour.</p>
      <p>The company said that the site employs ninety people, most of them hired from nearby.</p>
      <p>Orders from water utilities have risen for three years, and exports have risen with them.</p>
      <p>A third site is being considered, though no decision is expected before next spring.</p>
      """;

  private Reading() {}

  public static Extraction extract(byte[] body, String contentType) {
    return Extractor.extract(body, contentType, URL, Deadline.after(Duration.ofMinutes(2)));
  }

  public static Document read(byte[] body, String contentType) {
    return ((Extraction.Read) extract(body, contentType)).document();
  }

  public static Document read(String body, String contentType) {
    return read(body.getBytes(UTF_8), contentType);
  }

  public static Document html(String page) {
    return read(page, "text/html; charset=utf-8");
  }

  public static List<String> texts(Document document) {
    return document.passages().stream().map(Passage::text).toList();
  }

  public static List<String> mainTexts(Document document) {
    return document.passages().stream().filter(Passage::main).map(Passage::text).toList();
  }

  public static Passage passage(Document document, String part) {
    return document.passages().stream()
        .filter(passage -> passage.text().contains(part))
        .findFirst()
        .orElseThrow(() -> new AssertionError(part + " is not in " + texts(document)));
  }

  public static void assertFails(ErrorCode code, String messagePart, Executable reading) {
    Failure failure = assertThrows(Failure.class, reading);
    assertThat(failure.getMessage()).contains(messagePart);
    assertThat(failure.code()).isEqualTo(code);
  }
}
