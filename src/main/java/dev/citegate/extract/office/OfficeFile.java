package dev.citegate.extract.office;

import dev.citegate.error.Failure;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.text.TextRun;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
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
  private static final int MAX_PROPERTY_LENGTH = 1000;
  private static final Pattern PLACEHOLDER_TITLE =
      Pattern.compile(
          "(?i)PowerPoint Presentation|Word Document|(?:Slide|Presentation|Book) ?\\d*");

  /** Silenced, since a hostile file could fill the log; held, or the level would be collected. */
  private static final List<Logger> LIBRARY_LOGS = List.of(Logger.getLogger("org.apache.poi"));

  static {
    LIBRARY_LOGS.forEach(log -> log.setLevel(Level.OFF));
  }

  /** Writes the file's text to the sink. Empty if the archive is not a DOCX, XLSX or PPTX. */
  public static Optional<OfficeFile> read(byte[] body, PassageSink sink, Deadline deadline) {
    OfficeAllowance allowance = new OfficeAllowance(deadline);
    try (MeteredArchive archive = new MeteredArchive(body, allowance)) {
      if (archive.getEntry("[Content_Types].xml") == null) {
        return Optional.empty();
      }
      OPCPackage contents = archive.open();
      OfficePart main = OfficePart.main(contents, allowance);
      if (main == null || !write(main, sink)) {
        return Optional.empty();
      }
      return Optional.of(of(contents.getPackageProperties()));
    } catch (Failure failure) {
      throw failure;
    } catch (IOException | InvalidFormatException | XMLStreamException | RuntimeException e) {
      allowance.check();
      throw allowance.refuse("The office file is damaged, and cannot be read.");
    }
  }

  private static boolean write(OfficePart main, PassageSink sink)
      throws IOException, XMLStreamException {
    String type = main.contentType();
    if (!type.endsWith("+xml")) {
      return false;
    } else if (type.contains("word")) {
      WordDocument.write(main, sink);
    } else if (type.contains("spreadsheet") || type.contains("excel")) {
      Workbook.write(main, sink);
    } else if (type.contains("presentation") || type.contains("powerpoint")) {
      Presentation.write(main, sink);
    } else {
      return false;
    }
    return true;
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
