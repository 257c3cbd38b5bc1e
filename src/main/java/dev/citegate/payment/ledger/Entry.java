package dev.citegate.payment.ledger;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of one row. It is never written back: {@link Ledger} changes rows by conditional
 * updates.
 */
@Entity
@Table(name = "payment")
@SuppressWarnings("NullAway.Init") // JPA sets the fields.
public class Entry {
  @Id private long id;
  private String network;
  private String payer;
  private String nonce;
  private String recipient;
  private long amount;

  @Column(name = "valid_before")
  private long validBefore;

  @Column(name = "signature_hash")
  private String signatureHash;

  private @Nullable String identifier;
  private String product;

  @Column(name = "request_hash")
  private String requestHash;

  @Column(name = "request_id")
  private String requestId;

  private String state;
  private @Nullable String reason;
  private int attempts;
  private long lease;

  @Column(name = "lease_until")
  private OffsetDateTime leaseUntil;

  @Column(name = "from_block")
  private @Nullable Long fromBlock;

  @Column(name = "signed_payment")
  private @Nullable String signedPayment;

  private byte @Nullable [] result;

  @Column(name = "result_until")
  private @Nullable OffsetDateTime resultUntil;

  @Column(name = "transaction_hash")
  private @Nullable String transactionHash;

  @Column(name = "served_by")
  private @Nullable Long servedBy;

  @Column(name = "created_at")
  private OffsetDateTime createdAt;

  @Column(name = "settled_at")
  private @Nullable OffsetDateTime settledAt;

  @Column(name = "delivered_at")
  private @Nullable OffsetDateTime deliveredAt;

  protected Entry() {}

  public long id() {
    return id;
  }

  public Sale sale() {
    return new Sale(
        id,
        product,
        payer,
        nonce,
        recipient,
        amount,
        validBefore,
        fromBlock,
        createdAt.toInstant());
  }

  public String network() {
    return network;
  }

  public String signatureHash() {
    return signatureHash;
  }

  public @Nullable String identifier() {
    return identifier;
  }

  public String requestHash() {
    return requestHash;
  }

  public String requestId() {
    return requestId;
  }

  public State state() {
    return State.ofLabel(state);
  }

  /** Why it was not charged. */
  public @Nullable String reason() {
    return reason;
  }

  public int attempts() {
    return attempts;
  }

  long lease() {
    return lease;
  }

  /** By this node's clock, so only a hint: the database's clock decides who may take the lease. */
  public boolean seemsLeased() {
    return leaseUntil.toInstant().isAfter(Instant.now());
  }

  /** Present while {@code SETTLING} or {@code REFUSED} with a result. */
  public String signedPayment() {
    return requireNonNull(signedPayment);
  }

  /** Null before the job ends and once the result's time is up. */
  public byte @Nullable [] result() {
    return resultUntil != null && resultUntil.toInstant().isAfter(Instant.now()) ? result : null;
  }

  public @Nullable String transactionHash() {
    return transactionHash;
  }

  public @Nullable Long servedBy() {
    return servedBy;
  }

  public @Nullable Instant settledAt() {
    return settledAt == null ? null : settledAt.toInstant();
  }

  public @Nullable Instant deliveredAt() {
    return deliveredAt == null ? null : deliveredAt.toInstant();
  }
}
