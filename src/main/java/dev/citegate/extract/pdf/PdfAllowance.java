package dev.citegate.extract.pdf;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import org.jspecify.annotations.Nullable;

/**
 * What reading one PDF may cost. PDFBox cannot be interrupted, and swallows exceptions in places,
 * so a refusal is remembered and thrown again at each later check.
 */
final class PdfAllowance {
  /** Drawing instructions take many times their size once parsed; a font does not. */
  private static final int MAX_STREAM_MIB = 6;

  private static final int MAX_FONT_MIB = 24;
  private static final int MAX_TOTAL_MIB = 128;

  private final Deadline deadline;
  private long inflated;
  private @Nullable Failure refusal;

  PdfAllowance(Deadline deadline) {
    this.deadline = deadline;
  }

  Deadline deadline() {
    return deadline;
  }

  void check() {
    if (refusal != null) {
      throw refusal;
    }
    deadline.check();
  }

  /** Counts {@code more} bytes, which bring one stream to {@code size}. */
  void inflate(int more, long size, boolean font) {
    inflated += more;
    int limit = font ? MAX_FONT_MIB : MAX_STREAM_MIB;
    if (size > limit << 20) {
      throw refuse("A stream in the PDF inflates to more than " + limit + " MiB.");
    }
    if (inflated > MAX_TOTAL_MIB << 20) {
      throw refuse("The PDF inflates to more than " + MAX_TOTAL_MIB + " MiB.");
    }
    check();
  }

  Failure refuse(String message) {
    if (refusal == null) {
      refusal = new Failure(ErrorCode.EXTRACTION_FAILURE, message);
    }
    return refusal;
  }
}
