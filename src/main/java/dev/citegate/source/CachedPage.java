package dev.citegate.source;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.NamedNativeQuery;
import jakarta.persistence.Table;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of the cache. It is replaced, never changed, so its revision stands for its content. */
@Entity
@Table(name = "cached_page")
@NamedNativeQuery(
    name = CachedPage.FIND,
    resultClass = CachedPage.class,
    query =
        """
        select cache_key, url_hash, final_url_hash, revision, retrieved_at, bytes,
               case when revision <> ?1 then content end as content
        from cached_page where cache_key = ?2 and retrieved_at > ?3
        """)
public class CachedPage {
  /** Named, so that the query on every request's path is prepared once. */
  static final String FIND = "CachedPage.find";

  @Id
  @Column(name = "cache_key")
  String cacheKey;

  @Column(name = "url_hash")
  String urlHash;

  @Column(name = "final_url_hash")
  String finalUrlHash;

  @Column(name = "revision")
  String revision;

  @Column(name = "retrieved_at")
  Timestamp retrievedAt;

  @Column(name = "bytes")
  int bytes;

  /** A {@link Snapshot} in JSON. Null when read by a node that already holds this revision. */
  @Column(name = "content")
  byte @Nullable [] content;

  @SuppressWarnings("NullAway.Init") // JPA fills the fields in.
  protected CachedPage() {}

  CachedPage(String key, String urlHash, String finalUrlHash, Instant retrievedAt, byte[] content) {
    this.cacheKey = key;
    this.urlHash = urlHash;
    this.finalUrlHash = finalUrlHash;
    this.revision = UUID.randomUUID().toString();
    this.retrievedAt = Timestamp.from(retrievedAt);
    this.bytes = content.length;
    this.content = content;
  }
}
