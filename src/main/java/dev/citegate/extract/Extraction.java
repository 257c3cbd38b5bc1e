package dev.citegate.extract;

/** What a body turned out to be. */
public sealed interface Extraction {
  record Read(Document document) implements Extraction {}

  /** A near-empty page that sends its reader on. The target is as written, so may be relative. */
  record Refresh(String target) implements Extraction {}
}
