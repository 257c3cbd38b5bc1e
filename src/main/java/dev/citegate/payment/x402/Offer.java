package dev.citegate.payment.x402;

import java.math.BigDecimal;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Something for sale, as x402 describes it to buyers and directories.
 *
 * @param url the absolute URL of the route or tool
 * @param tags what a directory files it under; at most five count
 * @param iconUrl absolute
 * @param bazaar its {@code bazaar} extension
 */
public record Offer(
    String url,
    String description,
    List<String> tags,
    String iconUrl,
    BigDecimal priceUsd,
    JsonNode bazaar) {
  /** Coinbase's facilitator fails every payment whose description is longer. */
  private static final int MAX_DESCRIPTION = 500;

  public Offer {
    if (description.length() > MAX_DESCRIPTION) {
      throw new IllegalArgumentException("The description of " + url + " is too long");
    }
  }
}
