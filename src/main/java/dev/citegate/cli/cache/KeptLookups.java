package dev.citegate.cli.cache;

import dev.citegate.source.lookup.service.LookupStore;
import dev.citegate.work.Deadline;
import java.util.Optional;

/** The registries' and the archive's answers, on disk. */
public record KeptLookups(DiskCache cache) implements LookupStore {
  @Override
  public Optional<byte[]> find(String key, Deadline deadline) {
    return cache.find(key, byte[].class);
  }

  @Override
  public void put(String key, byte[] answer, Deadline deadline) {
    cache.put(key, answer);
  }
}
