package dev.citegate.source.lookup.service;

import dev.citegate.config.Settings;
import dev.citegate.source.shared.BestEffort;
import dev.citegate.store.Database;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The services' answers in PostgreSQL, for every node. */
public final class LookupTable implements LookupStore {
  /** Most answers are a few kilobytes, and one paper takes several. */
  private static final int ENTRIES_PER_PAGE = 10;

  private static final int PAGE_BYTES_PER_BYTE = 4;

  private final Supplier<Settings> settings;
  private final Database database;
  private final BestEffort statements = new BestEffort("The cache of look-ups");

  public LookupTable(Supplier<Settings> settings, Database database) {
    this.settings = settings;
    this.database = database;
  }

  @Override
  public Optional<byte[]> find(String key, Deadline deadline) {
    Supplier<List<?>> rows =
        () ->
            database.query(
                db ->
                    db.createNativeQuery("select content from cached_lookup where lookup_key = ?1")
                        .setParameter(1, key)
                        .getResultList());
    return statements
        .attempt(deadline, rows)
        .flatMap(found -> found.stream().findFirst())
        .map(byte[].class::cast);
  }

  @Override
  public void put(String key, byte[] answer, Deadline deadline) {
    var unused =
        statements.attempt(
            deadline,
            () ->
                BestEffort.update(
                    database,
                    """
                    insert into cached_lookup values (?1, now(), ?2)
                    on conflict (lookup_key) do update set stored_at = now(), content = excluded.content""",
                    key,
                    answer));
  }

  /** Removes what has expired, and the oldest of what the cache's bounds have no room for. */
  public void sweep() {
    Settings.Cache bounds = settings.get().cache();
    var unused =
        statements.attempt(
            () ->
                BestEffort.update(
                    database,
                    """
                    delete from cached_lookup where lookup_key in (
                      select lookup_key from (
                        select lookup_key, stored_at, count(*) over newer as entries,
                          sum(octet_length(content)) over newer as bytes
                        from cached_lookup window newer as (order by stored_at desc)) kept
                      where stored_at < now() - ?1 * interval '1 second' or entries > ?2 or bytes > ?3)""",
                    bounds.ttl().toSeconds(),
                    (long) bounds.maxEntries() * ENTRIES_PER_PAGE,
                    bounds.maxBytes() / PAGE_BYTES_PER_BYTE));
  }

  /** Unlike the others, it reports a fault: the operator must know that it failed. */
  public void forgetAll() {
    BestEffort.update(database, "delete from cached_lookup");
  }
}
