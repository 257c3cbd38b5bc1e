package dev.citegate.extract.office.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Locale;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCComplianceFlags;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;

/**
 * Inflates only the entries that are read, and charges each byte, whatever sizes the file claims.
 */
public final class MeteredArchive extends ZipFileZipEntrySource {
  private static final int MAX_ENTRIES = 10_000;

  /** POI holds these whole, at many times their size: the lists of parts, and the properties. */
  private static final int MAX_HELD_MIB = 4;

  private final OfficeAllowance allowance;
  private long held;
  private boolean opening = true;

  public MeteredArchive(byte[] body, OfficeAllowance allowance) throws IOException {
    super(ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(body)).get());
    this.allowance = allowance;
    if (Collections.list(getEntries()).size() > MAX_ENTRIES) {
      throw allowance.refuse("The archive has more than " + MAX_ENTRIES + " entries.");
    }
  }

  public OPCPackage open() throws InvalidFormatException {
    OPCPackage contents = OPCPackage.open(this, OPCComplianceFlags.disableAll());
    opening = false;
    return contents;
  }

  @Override
  public InputStream getInputStream(ZipArchiveEntry entry) throws IOException {
    boolean whole = opening || entry.getName().toLowerCase(Locale.ROOT).endsWith(".rels");
    return new ProxyInputStream(super.getInputStream(entry)) {
      @Override
      protected void afterRead(int bytes) {
        held += whole ? Math.max(0, bytes) : 0;
        if (held > MAX_HELD_MIB << 20) {
          throw allowance.refuse(
              "The office file's index inflates to more than " + MAX_HELD_MIB + " MiB.");
        }
        allowance.inflate(Math.max(0, bytes));
      }
    };
  }
}
