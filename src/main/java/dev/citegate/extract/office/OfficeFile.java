package dev.citegate.extract.office;

import dev.citegate.error.Failure;
import dev.citegate.extract.office.archive.MeteredArchive;
import dev.citegate.extract.office.archive.OfficeAllowance;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.structure.Outline;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.text.Encodings;
import dev.citegate.extract.text.TextRun;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageProperties;
import org.jspecify.annotations.Nullable;

/**
 * The properties that an office file declares.
 *
 * @param modified the day, in UTC
 */
public record OfficeFile(
    @Nullable String title, @Nullable String description, @Nullable String modified) {
  private static final int MAX_INCLUDED_BYTES = 8 << 20;
  private static final int MAX_PROPERTY_LENGTH = 1000;
  private static final Pattern PLACEHOLDER_TITLE =
      Pattern.compile(
          "(?i)PowerPoint Presentation|Word Document|(?:Slide|Presentation|Book) ?\\d*");

  /** Silenced, since a hostile file could fill the log; held, or the level would be collected. */
  private static final List<Logger> LIBRARY_LOGS = List.of(Logger.getLogger("org.apache.poi"));

  static {
    LIBRARY_LOGS.forEach(log -> log.setLevel(Level.OFF));
  }

  /** Writes a web page that a document holds, given its bytes and content type. */
  public interface PageWriter {
    void write(byte[] page, String contentType);
  }

  /** Writes the file's text to the outline. Empty if the archive is not a DOCX, XLSX or PPTX. */
  public static Optional<OfficeFile> read(
      byte[] body, Outline outline, PageWriter pages, Deadline deadline) {
    Omissions omissions = new Omissions();
    Optional<OfficeFile> file =
        read(body, new OfficeAllowance(deadline), new Output(outline, omissions, pages, false));
    omissions.warning().ifPresent(outline::warn);
    return file;
  }

  private static Optional<OfficeFile> read(byte[] body, OfficeAllowance allowance, Output output) {
    try (MeteredArchive archive = new MeteredArchive(body, allowance)) {
      if (archive.getEntry("[Content_Types].xml") == null) {
        return Optional.empty();
      }
      OPCPackage contents = archive.open();
      OfficePart main = OfficePart.main(contents, allowance);
      if (main == null || !write(main, output)) {
        return Optional.empty();
      }
      return Optional.of(of(contents.getPackageProperties()));
    } catch (Failure failure) {
      throw failure;
    } catch (IOException | InvalidFormatException | RuntimeException e) {
      throw allowance.damaged();
    }
  }

  private static boolean write(OfficePart main, Output output) {
    String type = main.contentType();
    if (!type.endsWith("+xml")) {
      return false;
    } else if (type.contains("word")) {
      WordDocument.write(main, output.sink(), output.omissions(), output::include);
    } else if (type.contains("spreadsheet") || type.contains("excel")) {
      Workbook.write(main, output.sink(), output.omissions());
    } else if (type.contains("presentation") || type.contains("powerpoint")) {
      Presentation.write(main, output.sink(), output.omissions());
    } else {
      return false;
    }
    return true;
  }

  /**
   * Where a file's text goes.
   *
   * @param included the file is itself part of a document
   */
  private record Output(PassageSink sink, Omissions omissions, PageWriter pages, boolean included) {
    /** A part in another format, which Word shows as part of the body. */
    void include(OfficePart chunk) {
      String type = chunk.contentType();
      byte[] bytes = chunk.bytes(MAX_INCLUDED_BYTES).orElse(null);
      if (bytes == null || !include(bytes, type, chunk.allowance())) {
        omissions.add(Omissions.Kind.EMBEDDED_FILES);
      }
    }

    private boolean include(byte[] bytes, String type, OfficeAllowance allowance) {
      if (type.contains("wordprocessingml")) {
        return !included
            && read(bytes, allowance, new Output(sink, omissions, pages, true)).isPresent();
      } else if (type.equals("message/rfc822") || type.equals("multipart/related")) {
        return WebArchive.writePage(bytes, pages);
      } else if (type.contains("html")) {
        pages.write(bytes, type);
      } else if (type.startsWith("text/plain")) {
        Encodings.decode(bytes, Encodings.declared(bytes, type))
            .lines()
            .map(TextRun::normalise)
            .forEach(sink::paragraph);
      } else {
        return false;
      }
      return true;
    }
  }

  private static OfficeFile of(PackageProperties properties) {
    return new OfficeFile(
        text(properties.getTitleProperty().filter(PLACEHOLDER_TITLE.asMatchPredicate().negate())),
        text(properties.getSubjectProperty()),
        properties
            .getModifiedProperty()
            .map(time -> time.toInstant().atOffset(ZoneOffset.UTC).toLocalDate().toString())
            .orElse(null));
  }

  private static @Nullable String text(Optional<String> property) {
    return property
        .map(value -> TextRun.clip(TextRun.normalise(value), MAX_PROPERTY_LENGTH))
        .filter(value -> !value.isEmpty())
        .orElse(null);
  }
}
