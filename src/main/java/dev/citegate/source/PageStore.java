package dev.citegate.source;

import dev.citegate.document.Document;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.Optional;

/** Where pages that were read are kept for later callers. */
public interface PageStore {
  PageStore NONE =
      new PageStore() {
        @Override
        public Optional<Snapshot> find(WebUrl url, Duration maxAge, Deadline deadline) {
          return Optional.empty();
        }

        @Override
        public void store(WebUrl url, Snapshot snapshot, Deadline deadline) {}

        @Override
        public Attachment attachmentOf(WebUrl url, Document document) {
          return Attachment.NONE;
        }

        @Override
        public void drop(WebUrl url, Deadline deadline) {}

        @Override
        public void withdraw(WebUrl url, WebUrl finalUrl, Deadline deadline) {}

        @Override
        public int forget(WebUrl url) {
          return 0;
        }

        @Override
        public int forgetAll() {
          return 0;
        }

        @Override
        public void sweep() {}
      };

  Optional<Snapshot> find(WebUrl url, Duration maxAge, Deadline deadline);

  void store(WebUrl url, Snapshot snapshot, Deadline deadline);

  /** It keeps something only while this very document is the one held for the URL. */
  Attachment attachmentOf(WebUrl url, Document document);

  /** For a copy that a newer fetch has shown to be out of date. */
  void drop(WebUrl url, Deadline deadline);

  /** For a page that its site no longer shows: drops every copy, by whatever URL it was reached. */
  void withdraw(WebUrl url, WebUrl finalUrl, Deadline deadline);

  /** Unlike the others, it reports a fault: the operator must know that it failed. */
  int forget(WebUrl url);

  int forgetAll();

  /** Removes what has expired. */
  void sweep();
}
