package dev.citegate.extract;

import dev.citegate.document.Document;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** Makes PDFs from drawing instructions, in which /F is Helvetica and /B its bold. */
public final class Pdfs {
  /** A picture that fills the page, as a scanner makes. */
  public static final String SCAN = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q ";

  public interface Edit {
    void apply(PDDocument document) throws IOException;
  }

  private Pdfs() {}

  public static String text(String line) {
    return text(12, 72, 700, line);
  }

  public static String text(int size, int x, int y, String... lines) {
    return "BT /F %d Tf %d TL %d %d Td (%s) Tj ET "
        .formatted(size, size + 2, x, y, String.join(") Tj T* (", lines));
  }

  public static byte[] of(String... pages) {
    return of(document -> {}, pages);
  }

  public static byte[] of(Edit edit, String... pages) {
    try (PDDocument document = new PDDocument()) {

      COSDictionary fonts = new COSDictionary();
      fonts.setItem("F", font("Helvetica"));
      fonts.setItem("B", font("Helvetica-Bold"));
      for (String drawing : pages) {
        PDPage page = new PDPage();
        page.setResources(new PDResources());
        page.getResources().getCOSObject().setItem(COSName.FONT, fonts);
        page.setContents(stream(document, deflate(drawing, 1)));
        document.addPage(page);
      }
      edit.apply(document);
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      document.save(file);
      return file.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static COSDictionary font(String name) {
    COSDictionary font = new COSDictionary();
    font.setName(COSName.TYPE, "Font");
    font.setName(COSName.SUBTYPE, "Type1");
    font.setName(COSName.BASE_FONT, name);
    font.setName(COSName.ENCODING, "WinAnsiEncoding");
    return font;
  }

  public static Document read(String... pages) {
    return read(document -> {}, pages);
  }

  public static Document read(Edit edit, String... pages) {
    return Reading.read(of(edit, pages), "application/pdf");
  }

  public static PDStream stream(PDDocument document, byte[] deflated) throws IOException {
    PDStream stream = new PDStream(document);
    try (OutputStream raw = stream.getCOSObject().createRawOutputStream()) {
      raw.write(deflated);
    }
    stream.getCOSObject().setItem(COSName.FILTER, COSName.FLATE_DECODE);
    return stream;
  }

  public static byte[] deflate(String part, int times) throws IOException {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(deflated)) {
      byte[] bytes = part.getBytes(Charset.forName("windows-1252"));
      for (int i = 0; i < times; i++) {
        out.write(bytes);
      }
    }
    return deflated.toByteArray();
  }
}
