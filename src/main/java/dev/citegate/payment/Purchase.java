package dev.citegate.payment;

import static java.util.logging.Level.WARNING;

import dev.citegate.payment.ledger.SaleLease;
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
  private final @Nullable SaleLease lease;
  private final Runnable recordDelivery;

  Purchase(byte[] result, JsonNode receipt, @Nullable SaleLease lease, Runnable recordDelivery) {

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

  /** Writes a reply that holds the result, and records the delivery unless that fails. */
  public void deliver(OutputStream buyer, byte[] reply) {
    try {
      buyer.write(reply);
      buyer.flush();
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
}
