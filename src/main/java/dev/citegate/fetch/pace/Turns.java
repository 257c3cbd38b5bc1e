package dev.citegate.fetch.pace;

import java.time.Duration;

/** When each key, such as a host, is next free. */
public interface Turns {
  /** For a process that shares its turns with no other. */
  Turns UNSHARED =
      new Turns() {
        @Override
        public Duration take(String key, Duration length) {
          return Duration.ZERO;
        }

        @Override
        public void hold(String key, Duration length) {}

        @Override
        public void release(String key) {}
      };

  /** Takes a free key for {@code length} and returns zero, or else says how long it stays taken. */
  Duration take(String key, Duration length);

  /** Keeps the key taken for at least {@code length} from now. */
  void hold(String key, Duration length);

  void release(String key);

  /** Forgets the keys that are free. */
  default void sweep() {}
}
