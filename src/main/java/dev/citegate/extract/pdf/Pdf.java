package dev.citegate.extract.pdf;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.extract.pdf.text.PageText;
import dev.citegate.extract.text.TextRun;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.jspecify.annotations.Nullable;

/** A PDF's text, and the properties that it declares, as written. */
public record Pdf(
    List<PageText> pageTexts,
    @Nullable String title,
    @Nullable String subject,
    @Nullable String language,
    @Nullable String modified,
    List<Warning> warnings) {
  private static final int MAX_PROPERTY_LENGTH = 1000;

  /** Silenced, since a hostile file could fill the log; held, or the level would be collected. */
  private static final List<Logger> LIBRARY_LOGS =
      List.of(Logger.getLogger("org.apache.pdfbox"), Logger.getLogger("org.apache.fontbox"));

  static {
    LIBRARY_LOGS.forEach(log -> log.setLevel(Level.OFF));
    MeteredFilter.install();
    FontMappers.set(new BundledFont());
  }

  public static Pdf read(byte[] body, Deadline deadline) {
    PdfAllowance allowance = new PdfAllowance(deadline);
    MeteredFilter.ALLOWANCE.set(allowance);
    try (PDDocument document = Loader.loadPDF(body)) {
      return read(document, allowance);
    } catch (InvalidPasswordException e) {
      throw allowance.refuse("The PDF is encrypted, and needs a password.");
    } catch (Failure failure) {
      throw failure;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      allowance.check();
      throw allowance.refuse("The PDF is damaged, and cannot be read.");
    } finally {
      MeteredFilter.ALLOWANCE.remove();
    }
  }

  private static Pdf read(PDDocument document, PdfAllowance allowance) throws IOException {
    PdfPages pages = PdfPages.read(document, allowance);
    COSDictionary catalog = document.getDocumentCatalog().getCOSObject();
    ViewerNotices.refuse(catalog, pages);
    if (!pages.hasText()) {
      throw new Failure(
          ErrorCode.CONTENT_UNAVAILABLE, "The PDF has no text: its pages are scanned or blank.");
    }
    COSDictionary properties = document.getDocumentInformation().getCOSObject();
    return new Pdf(
        pages.pageTexts(),
        property(properties, COSName.TITLE),
        property(properties, COSName.SUBJECT),
        property(catalog, COSName.LANG),
        property(properties, COSName.MOD_DATE),
        pages.warnings());
  }

  private static @Nullable String property(COSDictionary properties, COSName name) {
    String value = TextRun.normalise(properties.getString(name, ""));
    return value.isEmpty() ? null : TextRun.clip(value, MAX_PROPERTY_LENGTH);
  }
}
