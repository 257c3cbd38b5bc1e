package dev.citegate.source;

import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.error.Warning;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The outcome of reading one URL. */
public sealed interface Source {
  /** How a server answered. {@code redirectChain} is empty, or every URL from first to last. */
  record Answer(
      String finalUrl,
      List<String> redirectChain,
      int status,
      @Nullable String contentType,
      Instant retrievedAt) {}

  /** A page that was read. Its warnings include the document's own. */
  record WebPage(
      Answer answer,
      Document document,
      boolean fromCache,
      List<Warning> warnings,
      Attachment attachment)
      implements Source {}

  /** A page that was not. {@code answer} is null if no server answered. */
  record Unreadable(Failure failure, @Nullable Answer answer) implements Source {
    /** Whether there is no such page or host. */
    public boolean isDead() {
      return SourceFault.of(failure)
          .map(SourceFault::meansGone)
          .orElseGet(
              () ->
                  failure.code() == ErrorCode.UPSTREAM_HTTP_FAILURE
                      && answer != null
                      && (answer.status() == 404 || answer.status() == 410));
    }
  }
}
