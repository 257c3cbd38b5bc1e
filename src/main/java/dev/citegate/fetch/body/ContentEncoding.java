package dev.citegate.fetch.body;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.brotli.dec.BrotliInputStream;

/** The content encodings that we offer, which are exactly those that we decode. */
public enum ContentEncoding {
  GZIP,
  DEFLATE,
  BROTLI;

  public static final String OFFERED = "gzip, deflate, br";

  private static final int MAX_CHAINED = 2;
  private static final int BUFFER_BYTES = 8192;

  /** The encodings of a {@code Content-Encoding} header, in the order in which to undo them. */
  public static List<ContentEncoding> toUndo(List<String> headers) {
    var encodings = new ArrayList<ContentEncoding>();
    for (String name : String.join(",", headers).toLowerCase(Locale.ROOT).split(",", -1)) {
      switch (name.strip()) {
        case "", "identity" -> {}
        case "gzip", "x-gzip" -> encodings.add(GZIP);
        case "deflate" -> encodings.add(DEFLATE);
        case "br" -> encodings.add(BROTLI);
        default -> throw unsupported("The page is in an encoding other than " + OFFERED + ".");
      }
    }
    if (encodings.size() > MAX_CHAINED) {
      throw unsupported("The page is compressed more than twice over.");
    }
    return encodings.reversed();
  }

  static Failure unsupported(String message) {
    return new Failure(ErrorCode.UNSUPPORTED_CONTENT, message);
  }

  /** {@code encoded} is not empty. */
  InputStream open(byte[] encoded) throws IOException {
    var source = new ByteArrayInputStream(encoded);
    return switch (this) {
      case GZIP -> new GZIPInputStream(source, BUFFER_BYTES);
      case BROTLI -> new BrotliInputStream(source);
      case DEFLATE ->
          new InflaterInputStream(source, new Inflater(!hasZlibHeader(encoded)), BUFFER_BYTES) {
            @Override
            public void close() {
              inf.end();
            }
          };
    };
  }

  /** What the decoder may allocate. A Brotli stream's first bits ask for up to 16 MiB. */
  int windowBytes(byte[] encoded) {
    int extraBits = (encoded[0] >> 1) & 7;
    return this == BROTLI && (encoded[0] & 1) == 1 ? 1 << (17 + extraBits) : 1 << 16;
  }

  /** The standard asks for zlib's wrapper, and many servers leave it off. */
  private static boolean hasZlibHeader(byte[] encoded) {
    return encoded.length >= 2
        && (encoded[0] & 0x8F) == 8
        && ((Byte.toUnsignedInt(encoded[0]) << 8) | Byte.toUnsignedInt(encoded[1])) % 31 == 0;
  }
}
