package dev.citegate.fetch;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Bodies in each content encoding, honest and hostile. */
public final class Compress {
  /** 256 MiB of the letter a, with the largest window, from Node's {@code brotliCompressSync}. */
  private static final String BROTLI_BOMB =
      "z///fwAkwuKxQHLv//n//w+ABEAcFoDu/T////8BkACIwwLQvf/n//8/ABIAcVgAuvf//P//B0ACIA4LQPf+n////wBIAMRhAeje//P//x8ACYA4LADd+3/+//8DIAEQhwWge//P//9/ACQA4rAAdO//+f//D4AEQBwWgO79P////wGQAIjDAtC9/+f//z8AEgBxWAC69//8//8HQAIgDgtA9/6f////AEgAxGEB6N7/8///HwAJgDgsAN37//z//wcgARCHBaB7/w8=";

  private interface Wrapper {
    OutputStream around(OutputStream out) throws IOException;
  }

  private Compress() {}

  public static byte[] gzip(byte[] plain) {
    return write(GZIPOutputStream::new, plain, 1);
  }

  static byte[] zlib(byte[] plain) {
    return write(DeflaterOutputStream::new, plain, 1);
  }

  static byte[] rawDeflate(byte[] plain) {
    return write(Compress::raw, plain, 1);
  }

  /** One stored block of up to 64 KiB, and an empty last one. */
  static byte[] brotli(byte[] plain) {
    int header = ((plain.length - 1) << 4) | (1 << 20);
    var out = new ByteArrayOutputStream();
    out.writeBytes(new byte[] {(byte) header, (byte) (header >> 8), (byte) (header >> 16)});
    out.writeBytes(plain);
    out.write(3);
    return out.toByteArray();
  }

  static byte[] gzipBomb(int mebibytes) {
    return write(GZIPOutputStream::new, letters(), mebibytes);
  }

  static byte[] zlibBomb(int mebibytes) {
    return write(DeflaterOutputStream::new, letters(), mebibytes);
  }

  static byte[] rawDeflateBomb(int mebibytes) {
    return write(Compress::raw, letters(), mebibytes);
  }

  static byte[] brotliBomb() {
    return Base64.getDecoder().decode(BROTLI_BOMB);
  }

  /** Gzip members may follow one another. */
  static byte[] repeated(byte[] member, int times) {
    return write(out -> out, member, times);
  }

  private static OutputStream raw(OutputStream out) {
    return new DeflaterOutputStream(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true));
  }

  private static byte[] letters() {
    var block = new byte[1 << 20];
    Arrays.fill(block, (byte) 'a');
    return block;
  }

  private static byte[] write(Wrapper wrapper, byte[] block, int times) {
    var encoded = new ByteArrayOutputStream();
    try (OutputStream out = wrapper.around(encoded)) {
      for (int i = 0; i < times; i++) {
        out.write(block);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return encoded.toByteArray();
  }
}
