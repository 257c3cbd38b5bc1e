package dev.citegate.payment;

import static java.util.logging.Level.WARNING;

import dev.citegate.payment.ledger.Lease;
import jakarta.persistence.PersistenceException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A result that is paid for. Send it with {@link #deliver}, and close it whatever happens: an
 * undelivered result is served to the buyer's next identical request at no charge.
 */
public final class Purchase implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Purchase.class.getName());

  private final byte[] result;
  private final JsonNode receipt;
  private final @Nullable Lease lease;
  private final Runnable recordDelivery;

  Purchase(byte[] result, JsonNode receipt, @Nullable Lease lease, Runnable recordDelivery) {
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
  public void deliver(OutputStream buyer, byte[] reply) throws IOException {
    // The first write to a closed connection succeeds, and only a later one fails.
    buyer.write(reply, 0, 1);
    buyer.flush();
    buyer.write(reply, 1, reply.length - 1);
    buyer.flush();
    try {
      recordDelivery.run();
      if (lease != null) {
        lease.forget();
      }
    } catch (PersistenceException e) {
      LOG.log(WARNING, "Could not record the delivery for " + receipt.path("transaction"), e);
    }
  }

  @Override
  public void close() {
    if (lease != null) {
      lease.close();
    }
  }
}
