package dev.citegate.cli.shell;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** Its message is shown on one line, and the exit status is 2. */
public final class CannotCheck extends RuntimeException {
  public static final int STATUS = 2;

  private static final long serialVersionUID = 1;

  public CannotCheck(String message) {
    super(message);
  }

  /** {@code doing} is as in "read draft.md". */
  public CannotCheck(String doing, IOException cause) {
    super("Cannot " + doing + ": " + reason(cause) + ".", cause);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  private static @Nullable String reason(IOException cause) {
    return switch (cause) {
      case NoSuchFileException unused -> "there is no such file or folder";
      case AccessDeniedException unused -> "permission is denied";
      case CharacterCodingException unused -> "it is not saved as UTF-8";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> cause.getMessage();
    };
  }
}
