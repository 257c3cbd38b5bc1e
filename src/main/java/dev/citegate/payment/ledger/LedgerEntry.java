package dev.citegate.payment.ledger;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Column;
import jakarta.persistence.ColumnResult;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityResult;
import jakarta.persistence.Id;
import jakarta.persistence.SqlResultSetMapping;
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
@SqlResultSetMapping(
    name = LedgerEntry.WITH_POSITION_AND_ROLE,
    entities = @EntityResult(entityClass = LedgerEntry.class),
    columns = {@ColumnResult(name = "position"), @ColumnResult(name = "role")})
@SuppressWarnings("NullAway.Init") // JPA sets the fields.
public class LedgerEntry {
  static final String WITH_POSITION_AND_ROLE = "paymentWithPositionAndRole";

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

  @Column(name = "resend_key_hash")
  private @Nullable String resendKeyHash;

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

  @Column(name = "ran_again")
  private boolean ranAgain;

  @Column(name = "newer_result")
  private byte @Nullable [] newerResult;

  @Column(name = "result_at")
  private @Nullable OffsetDateTime resultAt;

  @Column(name = "uncollected_runs")
  private int uncollectedRuns;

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

  protected LedgerEntry() {}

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

  public @Nullable String resendKeyHash() {
    return resendKeyHash;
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

  public boolean isPaid() {
    return state() == State.SETTLED || state() == State.DELIVERED;
  }

  /** Whether it has no result, and nobody is working on one. */
  public boolean awaitsJob() {
    return state() == State.FAILED || (state() == State.CLAIMED && !seemsLeased());
  }

  /** If so, its signature may be on the chain for anyone to read. */
  public boolean wasSentToSettle() {
    return state() != State.CLAIMED && state() != State.FAILED && state() != State.REPLACED;
  }

  /** Whether all that a resend of it must show can be read from the chain. */
  public boolean canBeCopied() {
    return wasSentToSettle() && resendKeyHash == null && identifier == null;
  }

  /** Whether it is {@code SETTLING} or {@code REFUSED}, and has not given way to another. */
  public boolean canBeSettled() {
    return signedPayment != null;
  }

  /** Present while it {@link #canBeSettled}. */
  public String signedPayment() {
    return requireNonNull(signedPayment);
  }

  /** Whether the one further run that a delivered sale allows has been made. */
  public boolean ranAgain() {
    return ranAgain;
  }

  /**
   * Null before the job ends and once the result's time is up.
   *
   * @param newest whether to prefer that of a run which was made after the first delivery
   */
  public byte @Nullable [] result(boolean newest) {
    if (resultUntil == null || !resultUntil.toInstant().isAfter(Instant.now())) {
      return null;
    }
    return newest && newerResult != null ? newerResult : result;
  }

  /** When the newest result was made. */
  public Instant resultAt() {
    return (resultAt == null ? createdAt : resultAt).toInstant();
  }

  /** How many results have been made for its request since the buyer last took one. */
  public int uncollectedRuns() {
    return uncollectedRuns;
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
