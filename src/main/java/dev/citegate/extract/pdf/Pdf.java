package dev.citegate.extract.pdf;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.extract.text.TextRun;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.util.ArrayList;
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
    List<Paragraph> paragraphs,
    @Nullable String title,
    @Nullable String subject,
    @Nullable String language,
    @Nullable String modified,
    List<Warning> warnings) {
  private static final int MAX_PAGES = 1000;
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
    Allowance allowance = new Allowance(deadline);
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

  private static Pdf read(PDDocument document, Allowance allowance) throws IOException {
    int pages = 0;
    for (var page = document.getPages().iterator(); page.hasNext(); page.next()) {
      if (++pages > MAX_PAGES) {
        throw allowance.refuse("The PDF has more than " + MAX_PAGES + " pages.");
      }
    }
    if (pages == 0) {
      throw new IOException("No pages");
    }
    LineReader reader = new LineReader(allowance);
    reader.read(document);
    allowance.check();
    if (reader.unknownGlyphs * 2 > reader.glyphs) {
      throw allowance.refuse("The PDF's fonts do not say which characters they draw.");
    }
    if (reader.lines.isEmpty() || reader.scannedPages == pages) {
      throw new Failure(
          ErrorCode.CONTENT_UNAVAILABLE, "The PDF has no text: its pages are scanned or blank.");
    }
    COSDictionary properties = document.getDocumentInformation().getCOSObject();
    return new Pdf(
        Paragraphs.of(reader.lines),
        property(properties, COSName.TITLE),
        property(properties, COSName.SUBJECT),
        property(document.getDocumentCatalog().getCOSObject(), COSName.LANG),
        property(properties, COSName.MOD_DATE),
        warnings(reader, pages));
  }

  private static List<Warning> warnings(LineReader reader, int pages) {
    List<Warning> warnings = new ArrayList<>();
    if (reader.scannedPages > 0) {
      warnings.add(
          new Warning(
              "PAGES_WITHOUT_TEXT",
              "%d of %d pages are pictures, which were not read."
                  .formatted(reader.scannedPages, pages)));
    }
    if (reader.transcribedPages > 0) {
      warnings.add(
          new Warning(
              "OCR_TEXT",
              "%d of %d pages are scans. Their text is the file's own transcript, and may differ."
                  .formatted(reader.transcribedPages, pages)));
    }
    return warnings;
  }

  private static @Nullable String property(COSDictionary properties, COSName name) {
    String value = TextRun.normalise(properties.getString(name, ""));
    return value.isEmpty() ? null : TextRun.clip(value, MAX_PROPERTY_LENGTH);
  }
}
