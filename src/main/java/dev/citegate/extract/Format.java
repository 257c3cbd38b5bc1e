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
  HTML(HtmlReader::read),
  XHTML(HtmlReader::readXhtml),
  PDF(PdfReader::read),
  OFFICE(OfficeReader::read),
  JSON(JsonReader::read),
  XML(XmlReader::read),
  MARKDOWN(MarkdownReader::read),
  DELIMITED(DelimitedReader::read),
  TEXT(PlainTextReader::read);

  private static final int LEADING_BYTES = 4096;

  /** Viewers look this many bytes into a file for the signature of a PDF. */
  private static final int PDF_SIGNATURE_REACH = 1024;

  /** Text has at most one stray control character in this many. */
  private static final int CHARACTERS_PER_CONTROL = 50;

  /** Bell, backspace and escape, which a terminal's output has. */
  private static final String TERMINAL_CONTROLS = "\7\b\33";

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
  private static final Pattern DELIMITED_NAME =
      Pattern.compile("[^?#]*\\.[ct]sv(?:[?#].*)?", CASE_INSENSITIVE);

  /** Windows servers give CSV the type of Excel, whose own files are binary. */
  private static final Pattern DELIMITED_LABEL =
      Pattern.compile(
          "(?:text|application)/(?:x-)?(?:[ct]sv|(?:comma|tab)-separated-values)|.*excel");

  private static final Pattern PDF_START = Pattern.compile("(?m)^\\W{0,8}%PDF-\\d");

  /** Formats written in printable characters that are nonetheless not text for a reader. */
  private static final Pattern OTHER_FORMAT = Pattern.compile("\\{\\\\rtf|%!PS|GIF8[79]a");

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

  @SuppressWarnings("ImmutableEnumChecker") // Each is a reference to a static method.
  private final FormatReader reader;

  Format(FormatReader reader) {
    this.reader = reader;
  }

  FormatReader reader() {
    return reader;
  }

  static Format of(byte[] body, @Nullable String contentType, String url) {
    String label =
        contentType == null ? "" : contentType.split("[;,]", 2)[0].strip().toLowerCase(Locale.ROOT);
    if (isZip(body)) {
      return OFFICE;
    }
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
    boolean delimited =
        DELIMITED_LABEL.matcher(label).matches() || DELIMITED_NAME.matcher(url).matches();
    if (delimited && !json && !startsWithMarkup(start)) {
      return DELIMITED;
    }
    if (label.equals("text/html") || label.equals("application/xhtml+xml")) {
      // A page may open with a bracket too, but then it has tags and no keys.
      if (json && (!start.contains("<") || start.contains("\":"))) {
        return JSON;
      }
      if (!start.contains("<") && CsvSeparator.isTable(start)) {
        return DELIMITED;
      }
      return isXml(start) ? XML : HTML;
    }
    if (label.endsWith("json") || label.endsWith("jsonl")) {
      if (start.startsWith("<")) {
        return ofMarkup(start);
      }
      return !json && CsvSeparator.isTable(start) ? DELIMITED : JSON;
    }
    if ((label.endsWith("/xml") || label.endsWith("+xml")) && !label.startsWith("image/")) {
      return start.startsWith("<") ? XML : json ? JSON : ofText(start);
    }
    if (label.contains("/")
        && !label.startsWith("text/")
        && !SAYS_NOTHING.contains(label)
        && !delimited
        && !label.contains("spreadsheet")) {
      throw unsupported();
    }
    if (label.endsWith("markdown") || MARKDOWN_NAME.matcher(url).matches()) {
      return MARKDOWN;
    }
    return json ? JSON : start.startsWith("<") ? ofMarkup(start) : ofText(start);
  }

  /** As an error page does that is served in a file's place. */
  private static boolean startsWithMarkup(String start) {
    return start.startsWith("<") || PAGE_PART.matcher(start.lines().findFirst().orElse("")).find();
  }

  private static Format ofText(String start) {
    return CsvSeparator.isTable(start) ? DELIMITED : TEXT;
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

  /** Which kind of office file it is, if any, shows once it is opened. */
  private static boolean isZip(byte[] body) {
    return new String(body, 0, Math.min(body.length, 4), ISO_8859_1).equals("PK\3\4");
  }

  /** Servers put stray output before a PDF; but a text may also quote the signature. */
  private static boolean isPdf(byte[] body, String label) {
    String start = new String(body, 0, Math.min(body.length, PDF_SIGNATURE_REACH), ISO_8859_1);
    return start.stripLeading().startsWith("%PDF-")
        || (!label.startsWith("text/") && PDF_START.matcher(start).find());
  }

  private static boolean isBinary(String start) {
    long controls =
        start
            .chars()
            .filter(c -> c < ' ' && TERMINAL_CONTROLS.indexOf(c) < 0 && !Character.isWhitespace(c))
            .count();
    return controls * CHARACTERS_PER_CONTROL > start.length()
        || OTHER_FORMAT.matcher(start).lookingAt();
  }

  static Failure unsupported() {
    return new Failure(
        ErrorCode.UNSUPPORTED_CONTENT,
        "The content is not HTML, PDF, DOCX, XLSX, PPTX, CSV, text, Markdown, JSON or XML.");
  }
}
