package dev.citegate.fetch.body;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How much of a body to read.
 *
 * @param truncates whether a longer body is cut short, instead of refused
 */
public record BodyLimit(int pageBytes, int pdfBytes, boolean truncates) {
  /** How far into a file PDF readers look for its signature. */
  static final int LEADING_BYTES = 1024;

  private static final Pattern TEXT_LABEL = Pattern.compile("(?i)^text/|^[^;]*(json|xml) *(;|$)");

  private static final Pattern OFFICE_START =
      Pattern.compile(
          "(?s)PK\3\4.{26}(?:\\[Content_Types]|\\[trash]|(?:_rels|docProps|customXml|word|xl|ppt)/)");

  public static BodyLimit of(Settings.Fetch settings) {
    return new BodyLimit(settings.maxResponseBytes(), settings.maxPdfBytes(), false);
  }

  public static BodyLimit firstBytes(int count) {
    return new BodyLimit(count, count, true);
  }

  public int bytesFor(boolean pdf) {
    return pdf ? pdfBytes : pageBytes;
  }

  /** An office file is a ZIP archive, and has the same allowance as a PDF. */
  public static boolean isDocumentFile(byte[] body) {
    String leading = leadingText(body);
    return leading.contains("%PDF-") || isOfficeFile(leading);
  }

  public int largest() {
    return Math.max(pageBytes, pdfBytes);
  }

  /** Refuses a body that neither label nor bytes say is readable, or else gives its limit. */
  public int admit(byte[] leading, @Nullable String contentType) {
    boolean pdf = isDocumentFile(leading);
    if (!truncates && !pdf && !isLabelledText(contentType) && isBinary(leadingText(leading))) {
      throw new Failure(
          ErrorCode.UNSUPPORTED_CONTENT,
          "The URL leads to a binary file. HTML, text, JSON, XML, PDF and office files can be read.");
    }
    return bytesFor(pdf);
  }

  public static boolean isLabelledText(@Nullable String contentType) {
    return contentType != null && TEXT_LABEL.matcher(contentType).find();
  }

  public static Failure exceeded(int limit) {
    return new Failure(
        ErrorCode.RESPONSE_TOO_LARGE, "The page is larger than the limit of " + limit + " bytes.");
  }

  /** Known by the name of its first entry, so that other archives are not downloaded. */
  private static boolean isOfficeFile(String leading) {
    return OFFICE_START.matcher(leading).lookingAt();
  }

  /** UTF-16 text has zero bytes too, but starts with a byte-order mark. */
  private static boolean isBinary(String leading) {
    return leading.indexOf(0) >= 0 && !leading.startsWith("þÿ") && !leading.startsWith("ÿþ");
  }

  private static String leadingText(byte[] body) {
    return new String(body, 0, Math.min(body.length, LEADING_BYTES), ISO_8859_1);
  }
}
