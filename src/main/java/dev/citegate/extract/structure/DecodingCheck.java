package dev.citegate.extract.structure;

import dev.citegate.document.Passage;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import java.util.List;
import java.util.Optional;

/** Catches text that was not in the encoding that it declared, so that garbage is never quoted. */
final class DecodingCheck {
  /** Accents lost from a European language stay well under this; other scripts go far over. */
  private static final double MAX_LOST_SHARE = 0.15;

  private DecodingCheck() {}

  static Optional<Warning> check(List<Passage> passages) {
    long lost = 0;
    long all = 0;
    for (Passage passage : passages) {
      String text = passage.text();
      all += text.length();
      for (int at = text.indexOf('\uFFFD'); at >= 0; at = text.indexOf('\uFFFD', at + 1)) {
        lost++;
      }
    }
    if (lost > all * MAX_LOST_SHARE) {
      throw new Failure(
          ErrorCode.EXTRACTION_FAILURE,
          "The text cannot be decoded: its character encoding is missing or wrongly declared.");
    }
    return lost == 0
        ? Optional.empty()
        : Optional.of(
            new Warning(
                "UNDECODABLE_CHARACTERS",
                "Some characters are not valid in the document's encoding and appear as U+FFFD."));
  }
}
