package dev.citegate.extract.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Charset labels as browsers read them, which is often as a superset of what Java does. */
public final class Encodings {
  private static final Pattern PARAMETER =
      Pattern.compile("charset\\s*+=\\s*+[\"']?([\\w.:-]+)", Pattern.CASE_INSENSITIVE);

  /** Keyed by Java's name for a charset, or by a label that Java does not know. */
  private static final Map<String, String> AS_BROWSERS_READ =
      Map.ofEntries(
          entry("iso-8859-1", "windows-1252"),
          entry("iso88591", "windows-1252"),
          entry("us-ascii", "windows-1252"),
          entry("x-cp1252", "windows-1252"),
          entry("iso-8859-8-i", "ISO-8859-8"),
          entry("iso-8859-9", "windows-1254"),
          entry("x-iso-8859-11", "x-windows-874"),
          entry("tis-620", "x-windows-874"),
          entry("gb2312", "GB18030"),
          entry("gb_2312-80", "GB18030"),
          entry("chinese", "GB18030"),
          entry("gbk", "GB18030"),
          entry("x-gbk", "GB18030"),
          entry("big5", "Big5-HKSCS"),
          entry("shift_jis", "windows-31j"),
          entry("euc-kr", "x-windows-949"),
          entry("korean", "x-windows-949"),
          entry("macintosh", "x-MacRoman"),
          entry("utf-16", "UTF-16LE"));

  private Encodings() {}

  /** Null where the type names no charset, or one that does not exist. */
  public static @Nullable Charset ofContentType(@Nullable String contentType) {
    Matcher parameter = PARAMETER.matcher(contentType == null ? "" : contentType);
    return parameter.find() ? ofLabel(parameter.group(1)) : null;
  }

  public static @Nullable Charset ofLabel(String label) {
    String name = label.strip().toLowerCase(Locale.ROOT);
    try {
      Charset named = Charset.forName(AS_BROWSERS_READ.getOrDefault(name, name));
      String wider = AS_BROWSERS_READ.get(named.name().toLowerCase(Locale.ROOT));
      return wider == null ? named : Charset.forName(wider);
    } catch (IllegalArgumentException unknown) {
      return null;
    }
  }

  /** The charset that a byte-order mark gives, or else the header's, or else null. */
  public static @Nullable Charset declared(byte[] body, @Nullable String contentType) {
    int mark = body.length < 2 ? 0 : ((body[0] & 0xFF) << 8) | (body[1] & 0xFF);
    return switch (mark) {
      case 0xFEFF -> UTF_16BE;
      case 0xFFFE -> UTF_16LE;
      case 0xEFBB -> UTF_8;
      default -> ofContentType(contentType);
    };
  }

  /** The text, less any byte-order mark. With no charset, it is UTF-8. */
  public static String decode(byte[] body, @Nullable Charset charset) {
    return decodeStart(body, body.length, charset);
  }

  public static String decodeStart(byte[] body, int limit, @Nullable Charset charset) {
    String text =
        new String(body, 0, Math.min(limit, body.length), charset == null ? UTF_8 : charset);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
