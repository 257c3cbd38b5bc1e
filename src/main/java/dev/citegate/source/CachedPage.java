package dev.citegate.source;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.UUID;

/** A row of the cache. It is replaced, never changed, so its revision stands for its content. */
@Entity
@Table(name = "cached_page")
public class CachedPage {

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

  /** A {@link Snapshot} in JSON. */
  @Column(name = "content")
  byte[] content;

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
