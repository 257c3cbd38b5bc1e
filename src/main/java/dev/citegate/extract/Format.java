package dev.citegate.extract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.text.Encodings;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The kinds of body that can be read, told apart by label and leading bytes. */
enum Format {
  HTML,
  XHTML,
  PDF,
  JSON,
  XML,
  MARKDOWN,
  DELIMITED,
  TEXT;

  private static final int LEADING_BYTES = 4096;
  private static final String PROLOGUE = "(?:\\s++|<\\?[^>]*+>|<!--(?s:.*?)-->){0,40}+";
  private static final Pattern WHOLE_PAGE =
      Pattern.compile(PROLOGUE + "<(?:!doctype\\s+html|html|head|body)[\\s>]", CASE_INSENSITIVE);
  private static final Pattern PAGE_PART =
      Pattern.compile(
          "<(?:html|body|meta|script|div|p|h[1-6]|br|table|article|main|ul|a)[\\s/>]",
          CASE_INSENSITIVE);
  private static final Pattern JSON_START =
      Pattern.compile("\\{\\s*+[\"}]|\\[\\s*+(?:[\"{\\[]|[-\\d.]++\\s*+,)");
  private static final Pattern MARKDOWN_NAME =
      Pattern.compile("[^?#]*\\.(?:md|markdown)(?:[?#].*)?", CASE_INSENSITIVE);
  private static final Pattern PDF_START = Pattern.compile("(?m)^\\W{0,8}%PDF-\\d");

  /** Formats written in printable characters that are nonetheless not text for a reader. */
  private static final Pattern OTHER_FORMAT =
      Pattern.compile("\\{\\\\rtf|%!PS|GIF8[79]a|PK\\x03\\x04");

  /** Labels that rule nothing out. A real PDF is known by its bytes before these are asked. */
  private static final Set<String> SAYS_NOTHING =
      Set.of(
          "",
          "*/*",
          "application/octet-stream",
          "binary/octet-stream",
          "application/unknown",
          "unknown/unknown",
          "application/download",
          "application/x-download",
          "application/force-download",
          "application/pdf",
          "application/x-pdf");

  static Format of(byte[] body, @Nullable String contentType, String url) {
    String label =
        contentType == null ? "" : contentType.split("[;,]", 2)[0].strip().toLowerCase(Locale.ROOT);
    if (isPdf(body, label)) {
      return PDF;
    }
    String start =
        Encodings.decodeStart(body, LEADING_BYTES, Encodings.declared(body, contentType))
            .stripLeading();
    if (isBinary(start)) {
      throw unsupported();
    }
    if (WHOLE_PAGE.matcher(start).lookingAt()) {
      return label.endsWith("xml") || start.startsWith("<?xml") ? XHTML : HTML;
    }
    boolean json = JSON_START.matcher(start).lookingAt();
    if (label.equals("text/html") || label.equals("application/xhtml+xml")) {
      // A page may open with a bracket too, but then it has tags and no keys.
      if (json && (!start.contains("<") || start.contains("\":"))) {
        return JSON;
      }
      return isXml(start) ? XML : HTML;
    }
    if (label.endsWith("json") || label.endsWith("jsonl")) {
      return start.startsWith("<") ? ofMarkup(start) : JSON;
    }
    if ((label.endsWith("/xml") || label.endsWith("+xml")) && !label.startsWith("image/")) {
      return start.startsWith("<") ? XML : json ? JSON : TEXT;
    }
    if (label.contains("/") && !label.startsWith("text/") && !SAYS_NOTHING.contains(label)) {
      throw unsupported();
    }
    if (label.endsWith("markdown") || MARKDOWN_NAME.matcher(url).matches()) {
      return MARKDOWN;
    }
    return switch (label) {
      case "text/csv", "text/tab-separated-values" -> DELIMITED;
      default -> json ? JSON : start.startsWith("<") ? ofMarkup(start) : TEXT;
    };
  }

  private static Format ofMarkup(String start) {
    if (isXml(start)) {
      return XML;
    }
    if (PAGE_PART.matcher(start).find() || start.startsWith("<!--")) {
      return HTML;
    }
    return start.contains("</") ? XML : TEXT;
  }

  private static boolean isXml(String start) {
    return start.startsWith("<?xml") && !PAGE_PART.matcher(start).find();
  }

  /** Servers put stray output before a PDF; but a text may also quote the signature. */
  private static boolean isPdf(byte[] body, String label) {
    String start = new String(body, 0, Math.min(body.length, 1024), ISO_8859_1);
    return start.stripLeading().startsWith("%PDF-")
        || (!label.startsWith("text/") && PDF_START.matcher(start).find());
  }

  private static boolean isBinary(String start) {
    long controls =
        start.chars().filter(c -> c < ' ' && c != 0x1B && !Character.isWhitespace(c)).count();
    return controls * 50 > start.length() || OTHER_FORMAT.matcher(start).lookingAt();
  }

  private static Failure unsupported() {
    return new Failure(
        ErrorCode.UNSUPPORTED_CONTENT,
        "The content is not HTML, PDF, text, Markdown, JSON or XML.");
  }
}
