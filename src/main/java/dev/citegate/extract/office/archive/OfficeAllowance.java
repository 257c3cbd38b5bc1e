package dev.citegate.extract.office.archive;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import org.jspecify.annotations.Nullable;

/**
 * What reading one office file may cost. Parsers wrap or swallow what their input throws, so a
 * refusal is remembered and thrown again at each later check.
 */
public final class OfficeAllowance {
  private static final int MAX_INFLATED_MIB = 64;

  /** What is kept while the rest is streamed: styles, shared strings, notes, merged cells. */
  private static final int MAX_KEPT_ITEMS = 500_000;

  private static final int MAX_CHARACTERS = 24_000_000;

  private final Deadline deadline;
  private long inflated;
  private long kept;
  private long characters;
  private @Nullable Failure refusal;

  public OfficeAllowance(Deadline deadline) {
    this.deadline = deadline;
  }

  public void check() {
    if (refusal != null) {
      throw refusal;
    }
    deadline.check();
  }

  public void inflate(int bytes) {
    inflated += bytes;
    if (inflated > MAX_INFLATED_MIB << 20) {
      throw refuse("The office file's text inflates to more than " + MAX_INFLATED_MIB + " MiB.");
    }
    check();
  }

  public void keep() {
    if (++kept > MAX_KEPT_ITEMS) {
      throw refuse(
          "The office file has more than " + MAX_KEPT_ITEMS + " strings, styles and notes.");
    }
  }

  /** A shared string or a merged cell is written once, and may be spelt out any number of times. */
  public void spell(int length) {
    characters += length;
    if (characters > MAX_CHARACTERS) {
      throw refuse("The office file has more than " + MAX_CHARACTERS + " characters.");
    }
  }

  /** For a parser's fault, unless a limit or the deadline was its cause. */
  public Failure damaged() {
    check();
    return refuse("The office file is damaged, and cannot be read.");
  }

  public Failure refuse(String message) {
    if (refusal == null) {
      refusal = new Failure(ErrorCode.EXTRACTION_FAILURE, message);
    }
    return refusal;
  }
}
