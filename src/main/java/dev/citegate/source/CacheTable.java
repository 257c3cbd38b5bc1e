package dev.citegate.source;

import static java.util.stream.Collectors.toMap;

import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import dev.citegate.store.Database;
import dev.citegate.work.Batcher;
import jakarta.persistence.EntityManager;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** The cache's rows and their bounds. Every statement here goes by an index, bar emptying it. */
final class CacheTable {
  private static final int MAX_EVICTIONS_AT_ONCE = 500;
  private static final int WRITE_WAIT_SECONDS = 1;

  private record Stamp(String revision, Instant retrievedAt) {}

  private final Database database;
  private final Lock writing = new ReentrantLock(true);
  private final Batcher<String, Map<String, Stamp>> lookups = new Batcher<>(this::stamps);

  CacheTable(Database database) {
    this.database = database;
  }

  /** Leaves the content where it is, since the caller may hold it already. */
  Optional<String> revision(String key, Instant retrievedAfter) {
    return Optional.ofNullable(lookups.submit(key).get(key))
        .filter(stamp -> stamp.retrievedAt().isAfter(retrievedAfter))
        .map(Stamp::revision);
  }

  Optional<CachedPage> find(String key, Instant retrievedAfter) {
    return Optional.ofNullable(database.query(db -> db.find(CachedPage.class, key)))
        .filter(row -> row.retrievedAt.toInstant().isAfter(retrievedAfter));
  }

  /** Replaces the key's row, unless other writers keep it waiting. Says how many made way. */
  int put(CachedPage page, Settings.Cache bounds) {
    return write(
        db -> {
          delete(db, List.of(page.cacheKey));
          db.persist(page);
          db.flush();
          return evict(db, bounds);
        });
  }

  int remove(String key) {
    return write(db -> delete(db, List.of(key)));
  }

  int remove(String key, String urlHash) {
    return write(db -> delete(db, List.of(key)) + deleteUrl(db, urlHash));
  }

  /** Whichever extractor read it, and whether it was asked for or redirected to. */
  int removeUrl(String urlHash) {
    return database.transaction(db -> deleteUrl(db, urlHash));
  }

  int removeAll() {
    return database.transaction(db -> db.createQuery("delete from CachedPage p").executeUpdate());
  }

  /** Removes what has expired, and what lowered bounds no longer have room for. */
  int sweep(Instant expiredBy, Settings.Cache bounds) {
    return database.transaction(
        db ->
            db.createQuery("delete from CachedPage p where p.retrievedAt <= :expiry")
                    .setParameter("expiry", Timestamp.from(expiredBy))
                    .executeUpdate()
                + evict(db, bounds));
  }

  /**
   * The limit makes each key one probe of the index, however small the planner thinks the table.
   */
  private Map<String, Stamp> stamps(List<String> keys) {
    List<?> rows =
        database.query(
            db ->
                db.createNativeQuery(
                        """
                        select asked, found.* from jsonb_array_elements_text(cast(?1 as jsonb)) asked,
                          lateral (select revision, retrieved_at from cached_page where cache_key = asked limit 1) found""")
                    .setParameter(1, Json.MAPPER.writeValueAsString(Set.copyOf(keys)))
                    .getResultList());
    return rows.stream()
        .map(Object[].class::cast)
        .collect(
            toMap(
                row -> (String) row[0],
                row -> new Stamp((String) row[1], ((Timestamp) row[2]).toInstant())));
  }

  /**
   * One at a time: writers would queue on the totals' lock anyway, and there each would hold a
   * connection that a payment needs.
   */
  private int write(Function<EntityManager, Integer> work) {
    try {
      if (!writing.tryLock(WRITE_WAIT_SECONDS, TimeUnit.SECONDS)) {
        return 0;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return 0;
    }
    try {
      return database.transaction(
          db -> {
            // A page lost in a crash is fetched again, so nobody need wait for the disk.
            db.createNativeQuery("set local synchronous_commit = off").executeUpdate();
            return work.apply(db);
          });
    } finally {
      writing.unlock();
    }
  }

  /** Follows a delete, whose trigger holds the totals' lock until the transaction ends. */
  private static int evict(EntityManager db, Settings.Cache bounds) {
    var totals =
        (Object[]) db.createNativeQuery("select entries, bytes from cache_total").getSingleResult();
    long spareEntries = bounds.maxEntries() - ((Number) totals[0]).longValue();
    long spareBytes = bounds.maxBytes() - ((Number) totals[1]).longValue();
    int evicted = 0;
    while (spareEntries < 0 || spareBytes < 0) {
      var keys = new ArrayList<String>();
      for (Object[] row : oldest(db, Math.clamp(-spareEntries, 16, MAX_EVICTIONS_AT_ONCE))) {
        if (spareEntries < 0 || spareBytes < 0) {
          keys.add((String) row[0]);
          spareEntries++;
          spareBytes += ((Number) row[1]).longValue();
        }
      }
      if (keys.isEmpty()) {
        break;
      }
      evicted += delete(db, keys);
    }
    return evicted;
  }

  private static List<Object[]> oldest(EntityManager db, int count) {
    return db.createQuery(
            "select p.cacheKey, p.bytes from CachedPage p order by p.retrievedAt", Object[].class)
        .setMaxResults(count)
        .getResultList();
  }

  private static int deleteUrl(EntityManager db, String urlHash) {
    return db.createQuery(
            "delete from CachedPage p where p.urlHash = :hash or p.finalUrlHash = :hash")
        .setParameter("hash", urlHash)
        .executeUpdate();
  }

  private static int delete(EntityManager db, List<String> keys) {
    return db.createQuery("delete from CachedPage p where p.cacheKey in :keys")
        .setParameter("keys", keys)
        .executeUpdate();
  }
}
