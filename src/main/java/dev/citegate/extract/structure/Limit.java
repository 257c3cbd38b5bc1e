package dev.citegate.extract.structure;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;

/** The most of something that one document may have. */
public record Limit(int most, String things) {
  public void check(long count) {
    if (count > most) {
      throw new Failure(
          ErrorCode.EXTRACTION_FAILURE, "The document has more than " + most + " " + things + ".");
    }
  }
}
