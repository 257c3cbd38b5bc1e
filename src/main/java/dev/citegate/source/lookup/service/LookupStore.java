package dev.citegate.source.lookup.service;

import dev.citegate.work.Deadline;
import java.util.Optional;

/**
 * Where the services' answers are kept. A key is 64 hex digits. An answer carries its own age, so a
 * store may keep or lose it as it likes, and reports a fault as a miss.
 */
public interface LookupStore {
  LookupStore NONE =
      new LookupStore() {
        @Override
        public Optional<byte[]> find(String key, Deadline deadline) {
          return Optional.empty();
        }

        @Override
        public void put(String key, byte[] answer, Deadline deadline) {}
      };

  Optional<byte[]> find(String key, Deadline deadline);

  void put(String key, byte[] answer, Deadline deadline);
}
