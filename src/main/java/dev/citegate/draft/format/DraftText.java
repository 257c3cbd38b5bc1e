package dev.citegate.draft.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.citegate.document.Document;
import dev.citegate.draft.markdown.Traced;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.extract.ReadingContext;
import dev.citegate.extract.text.Encodings;
import dev.citegate.work.Deadline;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A draft as text, and as the Markdown that it is read as.
 *
 * @param written for DOCX and PDF, which have no text of their own, that same Markdown
 */
public record DraftText(String written, Traced markdown) {
  private static final Pattern WHOLE_PAGE =
      Pattern.compile(
          "(?is)\\uFEFF?(?:\\s++|<\\?[^>]*+>|<!--.{0,2000}?-->){0,20}+<(?:!doctype html|html|head|body)\\b");
  private static final Pattern OPENS_WITH_A_BLOCK =
      Pattern.compile(
          "(?i)\\uFEFF?\\s*+<(?:p|div|h[1-6]|article|section|main|[ou]l|table|meta|style)[\\s>]");

  /** Markdown may open with a tag too. */
  private static final Pattern SIGN_OF_MARKDOWN =
      Pattern.compile("(?m)^(?:#{1,6} |\\[\\^?\\d+]:|```)|]\\(http");

  private static final Pattern HTML_NAME = Pattern.compile("(?is).*\\.x?html?");
  private static final int MOST_MEBIBYTES_OF_TEXT = 5;
  private static final int SIGNATURE_BYTES = 8;

  /** From Markdown, plain text or HTML. */
  public static DraftText of(String written) {
    boolean isHtml =
        WHOLE_PAGE.matcher(written).lookingAt()
            || (OPENS_WITH_A_BLOCK.matcher(written).lookingAt()
                && written.stripTrailing().endsWith(">")
                && !SIGN_OF_MARKDOWN.matcher(written).find());
    return isHtml ? html(written) : markdown(written);
  }

  /** A file is known by its bytes, and HTML by its name too. */
  public static DraftText read(byte[] file, String name, Deadline deadline) {
    String signature = new String(file, 0, Math.min(file.length, SIGNATURE_BYTES), ISO_8859_1);
    if (signature.startsWith("%PDF-")) {
      Document document = extract(file, deadline);
      return fromPassages(document, PdfAnchors.of(file, deadline));
    } else if (signature.startsWith("PK\3\4")) {
      Document document = extract(file, deadline);
      return fromPassages(document, WordAnchors.of(file));
    }
    if (file.length > MOST_MEBIBYTES_OF_TEXT << 20) {
      throw new Failure(
          ErrorCode.REQUEST_TOO_LARGE,
          "It is text of more than " + MOST_MEBIBYTES_OF_TEXT + " MiB.");
    }
    Charset charset = Encodings.declared(file, null);
    boolean isHtml = HTML_NAME.matcher(name).matches();
    String text = isHtml ? Encodings.decodeMarkup(file, charset) : Encodings.decode(file, charset);
    if (text.indexOf('\0') >= 0 || text.startsWith("{\\rtf")) {
      throw unsupported();
    }
    return isHtml && !text.isEmpty() ? html(text) : of(text);
  }

  static Failure unsupported() {
    return new Failure(
        ErrorCode.UNSUPPORTED_CONTENT, "It is not Markdown, plain text, HTML, DOCX or PDF.");
  }

  private static Document extract(byte[] file, Deadline deadline) {
    if (Extractor.extract(file, ReadingContext.of(null, "", deadline))
        instanceof Extraction.Read(Document document)) {
      return document;
    }
    throw unsupported();
  }

  private static DraftText fromPassages(Document document, List<Anchor> anchors) {
    return markdown(PassageDraft.markdown(document.passages(), anchors));
  }

  private static DraftText markdown(String written) {
    return new DraftText(written, Traced.of(written));
  }

  private static DraftText html(String written) {
    return new DraftText(written, HtmlDraft.markdown(written));
  }
}
