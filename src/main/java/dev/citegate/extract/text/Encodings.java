package dev.citegate.extract.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.html.charsetdetector.StandardHtmlEncodingDetector;
import org.apache.tika.parser.txt.Icu4jEncodingDetector;
import org.jspecify.annotations.Nullable;

/**
 * Bytes to text, by Apache Tika. It reads labels as browsers do, and guesses where there is none.
 */
public final class Encodings {
  private static final int BYTE_ORDER_MARK_BYTES = 3;

  /** How far into a body a label, or the text to guess from, is looked for. */
  private static final int EXAMINED_BYTES = 512 * 1024;

  /** Browsers read these as Windows does, with more characters than Java's charset of that name. */
  private static final Map<String, String> WIDER =
      Map.of("Shift_JIS", "windows-31j", "EUC-KR", "x-windows-949", "Big5", "Big5-HKSCS");

  private static final StandardHtmlEncodingDetector LABELS = new StandardHtmlEncodingDetector();
  private static final Icu4jEncodingDetector GUESS = new Icu4jEncodingDetector();

  static {
    LABELS.setMarkLimit(EXAMINED_BYTES);
    GUESS.setMarkLimit(EXAMINED_BYTES);
    GUESS.setStripMarkup(true);
  }

  private Encodings() {}

  /** Null where the type names no charset, or one that does not exist. */
  public static @Nullable Charset ofContentType(@Nullable String contentType) {
    return declared(new byte[0], contentType);
  }

  public static @Nullable Charset ofLabel(String label) {
    return ofContentType("text/plain; charset=" + label);
  }

  /** The charset that a byte-order mark gives, or else the header's, or else null. */
  public static @Nullable Charset declared(byte[] body, @Nullable String contentType) {
    Metadata header = new Metadata();
    header.set(Metadata.CONTENT_TYPE, contentType);
    try {
      return LABELS.detect(new ByteArrayInputStream(body, 0, BYTE_ORDER_MARK_BYTES), header);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text, less any byte-order mark. */
  public static String decode(byte[] body, @Nullable Charset declared) {
    return decode(body, (in, header) -> declared, unlessLegacy(body), GUESS);
  }

  /** With no {@code declared} charset, a {@code <meta>} may give one. */
  public static String decodeMarkup(byte[] body, @Nullable Charset declared) {
    return decode(body, (in, header) -> declared, LABELS, unlessLegacy(body), GUESS);
  }

  /** Enough to tell what a body is. With no charset, it is read as UTF-8. */
  public static String decodeStart(byte[] body, int limit, @Nullable Charset declared) {
    return decode(
        Arrays.copyOf(body, Math.min(limit, body.length)),
        Objects.requireNonNullElse(declared, UTF_8));
  }

  /**
   * UTF-8 is the default. Asked to guess, ICU takes English with one curly quote in it for Latin-1.
   */
  private static EncodingDetector unlessLegacy(byte[] body) {
    return (in, header) ->
        Arrays.equals(new String(body, UTF_8).getBytes(UTF_8), body) ? UTF_8 : null;
  }

  private static @Nullable Charset widened(@Nullable Charset charset) {
    String wider = charset == null ? null : WIDER.get(charset.name());
    return wider == null ? charset : Charset.forName(wider);
  }

  private static String decode(byte[] body, EncodingDetector... firstThatAnswers) {
    var composite = new CompositeEncodingDetector(List.of(firstThatAnswers));
    EncodingDetector detector = (in, header) -> widened(composite.detect(in, header));
    try (var reader =
        new AutoDetectReader(new ByteArrayInputStream(body), new Metadata(), detector)) {
      StringWriter text = new StringWriter(body.length);
      reader.transferTo(text);
      return text.toString();
    } catch (IOException | TikaException e) {
      throw new Failure(
          ErrorCode.EXTRACTION_FAILURE, "The text's character encoding cannot be told.");
    }
  }
}
