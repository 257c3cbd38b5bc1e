package dev.citegate.extract;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;

/** The most of something that one document may have. */
record Limit(int most, String things) {
  void check(long count) {
    if (count > most) {
      throw new Failure(
          ErrorCode.EXTRACTION_FAILURE, "The document has more than " + most + " " + things + ".");
    }
  }
}
