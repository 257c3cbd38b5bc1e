package dev.citegate.extract.office;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** MHTML, in which many converters wrap the web page that they pass off as a Word document. */
final class WebArchive {
  private static final Pattern BOUNDARY = Pattern.compile("(?i)boundary=\"?+([^\"\\s;]{1,70}+)");
  private static final Pattern EMPTY_LINE = Pattern.compile("\\n\\r?\\n");
  private static final Pattern HTML =
      Pattern.compile("(?i)content-type: *+(text/html(?:;\\s*+charset=\\S++)?)");
  private static final Pattern QUOTED = Pattern.compile("=(?:\\r?\\n|([0-9A-F]{2}))");

  private WebArchive() {}

  /** False if it holds no page. */
  static boolean writePage(byte[] archive, OfficeFile.PageWriter pages) {
    String text = new String(archive, ISO_8859_1);
    Matcher boundary = BOUNDARY.matcher(text);
    Matcher type = HTML.matcher(text);
    Matcher emptyLine = EMPTY_LINE.matcher(text);
    if (!type.find() || !emptyLine.find(type.end())) {
      return false;
    }
    String edge = boundary.find() ? "\n--" + boundary.group(1) : "\0";
    String headers =
        text.substring(Math.max(0, text.lastIndexOf(edge, type.start())), emptyLine.start())
            .toLowerCase(Locale.ROOT);
    int end = text.indexOf(edge, emptyLine.end());
    String body = text.substring(emptyLine.end(), end < 0 ? text.length() : end);
    if (headers.contains("quoted-printable")) {
      body =
          QUOTED
              .matcher(body)
              .replaceAll(
                  code ->
                      code.group(1) == null
                          ? ""
                          : Matcher.quoteReplacement(
                              Character.toString(HexFormat.fromHexDigits(code.group(1)))));
    }
    pages.write(
        headers.contains("base64")
            ? Base64.getMimeDecoder().decode(body)
            : body.getBytes(ISO_8859_1),
        type.group(1));
    return true;
  }
}
