package dev.citegate.extract.pdf;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.filter.DecodeResult;
import org.apache.pdfbox.filter.Filter;
import org.apache.pdfbox.filter.FilterFactory;

/**
 * Charges what a stream filter writes to the allowance of the PDF that this thread is reading.
 *
 * <p>PDFBox inflates whole streams into memory, some while it is still opening the file, and has no
 * limit or hook for that. Its table of filters is the one place that they all pass through.
 */
final class MeteredFilter extends Filter {
  static final ThreadLocal<PdfAllowance> ALLOWANCE = new ThreadLocal<>();

  /** The others decode images, which are never needed and allocate what their headers say. */
  private static final Set<String> FOR_DATA =
      Set.of(
          """
          FlateDecode Fl LZWDecode LZW ASCIIHexDecode AHx ASCII85Decode A85 RunLengthDecode RL \
          Crypt"""
              .split(" "));

  private static final int MAX_PREDICTOR_ROW_BITS = 1 << 23;

  private final Filter filter;
  private final boolean forData;

  private MeteredFilter(COSName name, Filter filter) {
    this.filter = filter;
    this.forData = FOR_DATA.contains(name.getName());
  }

  /** Throws if a later PDFBox keeps its filters elsewhere, so that no PDF is read unmetered. */
  static void install() {
    try {
      Field table = FilterFactory.class.getDeclaredField("filters");
      table.setAccessible(true);
      @SuppressWarnings("unchecked")
      Map<COSName, Filter> filters = (Map<COSName, Filter>) table.get(FilterFactory.INSTANCE);
      filters.replaceAll(MeteredFilter::new);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("PDFBox's filters cannot be metered", e);
    }
  }

  @Override
  public DecodeResult decode(InputStream in, OutputStream out, COSDictionary stream, int index)
      throws IOException {
    PdfAllowance allowance = ALLOWANCE.get();
    if (allowance == null) {
      return filter.decode(in, out, stream, index);
    }
    COSDictionary predictor = getDecodeParams(stream, index);
    double rowBits =
        (double) predictor.getInt(COSName.COLUMNS, 1)
            * predictor.getInt(COSName.COLORS, 1)
            * predictor.getInt(COSName.BITS_PER_COMPONENT, 8);
    if (!forData || rowBits < 1 || rowBits > MAX_PREDICTOR_ROW_BITS) {
      throw new IOException("The stream is encoded as an image");
    }
    boolean font = stream.containsKey(COSName.LENGTH1) && !stream.containsKey(COSName.TYPE);
    OutputStream metered =
        new OutputStream() {
          private long size;

          @Override
          public void write(int b) throws IOException {
            allowance.inflate(1, ++size, font);
            out.write(b);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            size += length;
            allowance.inflate(length, size, font);
            out.write(bytes, offset, length);
          }
        };
    return filter.decode(in, metered, stream, index);
  }

  @Override
  protected void encode(InputStream in, OutputStream out, COSDictionary stream) throws IOException {
    filter.encode(in, out, stream, 0);
  }
}
