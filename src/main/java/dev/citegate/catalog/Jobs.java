package dev.citegate.catalog;

import dev.citegate.work.Job;
import tools.jackson.databind.JsonNode;

/** Binds each product to the code that makes it, which the transports never see. */
public interface Jobs {
  /** Parses the arguments, or fails with {@code INVALID_REQUEST}. Nothing runs yet. */
  Job prepare(Product product, JsonNode arguments);

  /**
   * Fails if this node cannot make the product just now, so that nobody is asked to sign for it. A
   * request with a payment skips this, since its buyer may be owed a stored result.
   */
  void checkAvailable(Product product);
}
