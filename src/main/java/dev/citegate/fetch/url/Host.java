package dev.citegate.fetch.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.util.ICUInputTooLongException;
import dev.citegate.error.Failure;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URLDecoder;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A URL's host in its one canonical spelling. Every way of writing an address becomes that address
 * here, so that none reaches a resolver disguised as a name.
 *
 * @param address null for a name
 */
public record Host(String text, @Nullable InetAddress address) {
  /** Non-transitional, or {@code faß.example} would become another host, {@code fass.example}. */
  private static final IDNA UTS_46 =
      IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ);

  private static final Set<IDNA.Error> IGNORED_BY_BROWSERS =
      EnumSet.of(
          IDNA.Error.EMPTY_LABEL,
          IDNA.Error.LABEL_TOO_LONG,
          IDNA.Error.DOMAIN_NAME_TOO_LONG,
          IDNA.Error.LEADING_HYPHEN,
          IDNA.Error.TRAILING_HYPHEN,
          IDNA.Error.HYPHEN_3_4);

  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\x00-\\x20\\x7F#%/:<>?@\\[\\\\\\]^|]");
  private static final Pattern ENDS_IN_NUMBER = Pattern.compile("(^|\\.)([0-9]+|0x[0-9a-f]*)\\.?$");
  private static final Pattern NUMBER = Pattern.compile("0x([0-9a-f]*)|0([0-7]*)|([1-9][0-9]*)");

  /** Keeps out zones, ranges, masks and padded parts, all of which the library would accept. */
  private static final Pattern IPV6 =
      Pattern.compile(
          "\\[((?:[0-9a-fA-F]{0,4}:){2,8}"
              + "(?:[0-9a-fA-F]{0,4}|(?:(?:0|[1-9][0-9]{0,2})\\.){3}(?:0|[1-9][0-9]{0,2})))]");

  static Host parse(String text) {
    if (text.startsWith("[")) {
      return ipv6(text);
    }
    String name = toAscii(percentDecode(text));
    if (name.isEmpty() || FORBIDDEN.matcher(name).find()) {
      throw malformed();
    }
    return ENDS_IN_NUMBER.matcher(name).find() ? ipv4(name) : new Host(name, null);
  }

  /** Without brackets or trailing dots, as certificates and block lists write it. */
  public String bare() {
    if (text.startsWith("[")) {
      return text.substring(1, text.length() - 1);
    }
    int end = text.length();
    while (end > 0 && text.charAt(end - 1) == '.') {
      end--;
    }
    return text.substring(0, end);
  }

  private static String percentDecode(String text) {
    // URLDecoder reads a plus as a space, and takes a sign inside an escape.
    if (text.contains("%-")) {
      throw malformed();
    }
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      throw malformed();
    }
  }

  private static String toAscii(String name) {
    if (name.chars().allMatch(character -> character < 0x80)) {
      return name.toLowerCase(Locale.ROOT);
    }
    try {
      var outcome = new IDNA.Info();
      String ascii = UTS_46.nameToASCII(name, new StringBuilder(), outcome).toString();
      if (!IGNORED_BY_BROWSERS.containsAll(outcome.getErrors())) {
        throw malformed();
      }
      return ascii;
    } catch (ICUInputTooLongException e) {
      throw malformed();
    }
  }

  /** Up to four decimal, octal or hex numbers, of which the last fills the bytes that are left. */
  private static Host ipv4(String name) {
    String[] parts = name.replaceFirst("\\.$", "").split("\\.", -1);
    if (parts.length > 4) {
      throw malformed();
    }
    long value = 0;
    for (int i = 0; i < parts.length; i++) {
      int bits = i < parts.length - 1 ? 8 : 8 * (4 - i);
      BigInteger part = number(parts[i]);
      if (part.bitLength() > bits) {
        throw malformed();
      }
      value = (value << bits) | part.longValue();
    }
    InetAddress address = addressOf(ByteBuffer.allocate(4).putInt((int) value).array());
    return new Host(address.getHostAddress(), address);
  }

  private static BigInteger number(String part) {
    Matcher number = NUMBER.matcher(part);
    if (!number.matches()) {
      throw malformed();
    }
    if (number.group(1) != null) {
      return new BigInteger("0" + number.group(1), 16);
    }
    return new BigInteger(part, number.group(2) != null ? 8 : 10);
  }

  private static Host ipv6(String text) {
    Matcher literal = IPV6.matcher(text);
    IPAddress address =
        literal.matches() ? new IPAddressString(literal.group(1)).getAddress() : null;
    if (address == null) {
      throw malformed();
    }
    return new Host("[" + address.toCanonicalString() + "]", addressOf(address.getBytes()));
  }

  private static InetAddress addressOf(byte[] bytes) {
    try {
      return InetAddress.getByAddress(bytes);
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("Neither 4 nor 16 bytes", e);
    }
  }

  private static Failure malformed() {
    return UrlParser.invalid("The URL's host is missing, or is not a valid name or address.");
  }
}
