package dev.citegate.app;

import static java.util.logging.Level.WARNING;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.logging.Logger;

/** Everything that was opened, to be closed in reverse order however far start-up got. */
final class Parts {
  private static final Logger LOG = Logger.getLogger(Parts.class.getName());

  private final Deque<AutoCloseable> opened = new ArrayDeque<>();

  <T extends AutoCloseable> T own(T part) {
    opened.push(part);
    return part;
  }

  void closeAll() {
    while (!opened.isEmpty()) {
      try {
        opened.pop().close();
      } catch (Exception e) {
        LOG.log(WARNING, "A part did not close cleanly", e);
      }
    }
  }
}
