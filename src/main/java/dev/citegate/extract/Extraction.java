package dev.citegate.extract;

import java.util.List;

/** What a body turned out to be. Addresses are as they are written, so may be relative. */
public sealed interface Extraction {
  record Read(Document document) implements Extraction {}

  /** A near-empty page that sends its reader on. */
  record Refresh(String target) implements Extraction {}

  /**
   * A page that is only a frame around another document. {@code base} is that of its {@code
   * <base>}, or empty.
   */
  record Framed(String base, String target) implements Extraction {}

  /** A page that is to be read again once the style sheets that it links to have been fetched. */
  record NeedsSheets(String base, List<String> links) implements Extraction {}
}
