package dev.citegate.payment;

import static java.util.logging.Level.WARNING;

import dev.citegate.payment.ledger.SaleLease;
import dev.citegate.work.Deadline;
import jakarta.persistence.PersistenceException;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A result that is paid for. Send it with {@link #deliver}, and close it whatever happens: an
 * undelivered result is served to the buyer's next identical request at no charge.
 */
public final class Purchase implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Purchase.class.getName());

  /** Few callers give up sooner than this, so quicker sales are spared the pause. */
  private static final Duration SHORTEST_PATIENCE = Duration.ofSeconds(1);

  private static final Duration LONG_ROUND_TRIP = Duration.ofMillis(300);

  private final long orderedAtNanos;
  private final byte[] result;
  private final JsonNode receipt;
  private final @Nullable SaleLease lease;
  private final Runnable recordDelivery;

  Purchase(
      long orderedAtNanos,
      byte[] result,
      JsonNode receipt,
      @Nullable SaleLease lease,
      Runnable recordDelivery) {
    this.orderedAtNanos = orderedAtNanos;
    this.result = result;
    this.receipt = receipt;
    this.lease = lease;
    this.recordDelivery = recordDelivery;
  }

  /** The job's JSON. */
  public byte[] result() {
    return result;
  }

  /** The x402 settlement response, which names the transfer. */
  public JsonNode receipt() {
    return receipt;
  }

  /** Writes a reply that holds the result, and records the delivery unless the buyer has gone. */
  public void deliver(OutputStream buyer, byte[] reply) {
    try {
      write(buyer, reply);
      recordDelivery.run();
      if (lease != null) {
        lease.forget();
      }
    } catch (IOException e) {
      LOG.info(
          "The buyer left, so the result of "
              + receipt.path("transaction").asString()
              + " is kept");
    } catch (PersistenceException e) {
      LOG.log(
          WARNING,
          "Could not record the delivery for " + receipt.path("transaction").asString(),
          e);
    }
  }

  @Override
  public void close() {
    if (lease != null) {
      lease.close();
    }
  }

  /**
   * Only writing shows a closed connection: the first write draws the peer's reset, the second runs
   * into it, and the server reports that at the third.
   */
  private void write(OutputStream buyer, byte[] reply) throws IOException {
    buyer.write(reply, 0, 1);
    buyer.flush();
    if (System.nanoTime() - orderedAtNanos > SHORTEST_PATIENCE.toNanos()) {
      Deadline.after(LONG_ROUND_TRIP).pause(LONG_ROUND_TRIP);
    }
    buyer.write(reply, 1, reply.length - 2);
    buyer.flush();
    buyer.write(reply, reply.length - 1, 1);
    buyer.flush();
  }
}
