package dev.citegate.extract;

/** Reads the bodies of one {@link Format}. */
@FunctionalInterface
interface FormatReader {
  Extraction read(byte[] body, ReadingContext context);
}
