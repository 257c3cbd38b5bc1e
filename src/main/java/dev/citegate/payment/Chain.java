package dev.citegate.payment;

import dev.citegate.config.Network;
import dev.citegate.payment.ledger.Sale;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.web3j.crypto.Hash;
import tools.jackson.databind.JsonNode;

/**
 * What the chain says about a payment. It has the last word whenever the facilitator's is in doubt.
 */
final class Chain {
  private static final Logger LOG = Logger.getLogger(Chain.class.getName());
  private static final String USED = Hash.sha3String("AuthorizationUsed(address,bytes32)");
  private static final String CANCELED = Hash.sha3String("AuthorizationCanceled(address,bytes32)");
  private static final String TRANSFER = Hash.sha3String("Transfer(address,address,uint256)");
  private static final String AUTHORIZATION_STATE =
      Hash.sha3String("authorizationState(address,bytes32)").substring(0, 10);

  /** Public nodes cap the range of {@code eth_getLogs}, some at ten blocks. */
  private static final int WIDEST_SCAN = 500;

  private static final int NARROWEST_SCAN = 5;

  /** Covers a facilitator whose node lags ours, and clocks that differ from the chain's. */
  private static final int MARGIN_BLOCKS = 32;

  private static final Duration MARGIN_TIME = Duration.ofMinutes(2);

  /** The fate of one authorization. */
  sealed interface Finding {
    record Paid(String transactionHash) implements Finding {}

    /** It can never pay us. */
    record Dead(String reason) implements Finding {}

    /** Still usable, and unused up to {@code block}. */
    record Open(long block) implements Finding {}

    /** The node failed, which never means unpaid. */
    record Unknown() implements Finding {}
  }

  private record Block(long number, long timestamp) {}

  private record Height(long block, Deadline fresh) {}

  private final Rpc rpc;
  private final String usdc;
  private volatile Height height = new Height(0, Deadline.after(Duration.ZERO));
  private volatile boolean reachable = true;

  Chain(Rpc rpc, Network network) {
    this.rpc = rpc;
    this.usdc = network.usdc();
  }

  /** Called in the background, so that an ordinary sale needs no call of its own. */
  void pollHeight() {
    try {
      long block =
          Rpc.quantity(rpc.call(Deadline.after(Duration.ofSeconds(10)), "eth_blockNumber"));
      height = new Height(block, Deadline.after(MARGIN_TIME));
      reachable = true;
    } catch (IOException e) {
      noteFailure(e);
    }
  }

  /**
   * A block shortly before any transfer from now on. Null after an outage: an old one would make
   * scans endless.
   */
  @Nullable Long pastBlock() {
    Height known = height;
    return known.fresh().expired() ? null : Math.max(0, known.block() - MARGIN_BLOCKS);
  }

  boolean hasCode(String address, Deadline deadline) throws IOException {
    JsonNode code = rpc.call(deadline, "eth_getCode", address, "latest");
    return code.isString() && code.asString().length() > "0x".length();
  }

  Finding find(Sale sale, Deadline deadline) {
    try {
      Block head = block("latest", deadline);
      // Asked at the same block as the time, so that "unused" and "too late" are true together.
      Map<String, String> call =
          Map.of(
              "to",
              usdc,
              "data",
              AUTHORIZATION_STATE + word(sale.payer()).substring(2) + sale.nonce().substring(2));
      if (Rpc.quantity(rpc.call(deadline, "eth_call", call, Rpc.hex(head.number()))) == 0) {
        return head.timestamp() >= sale.validBefore()
            ? new Finding.Dead("authorization_expired")
            : new Finding.Open(Math.max(0, head.number() - MARGIN_BLOCKS));
      }
      return judge(sale, spendingLog(sale, head, deadline), deadline);
    } catch (IOException e) {
      noteFailure(e);
      return new Finding.Unknown();
    }
  }

  private JsonNode spendingLog(Sale sale, Block head, Deadline deadline) throws IOException {
    List<Object> topics = List.of(List.of(USED, CANCELED), word(sale.payer()), sale.nonce());
    long from =
        sale.fromBlock() != null
            ? sale.fromBlock()
            : blockBefore(sale.createdAt().minus(MARGIN_TIME).getEpochSecond(), head, deadline);
    int width = WIDEST_SCAN;
    while (from <= head.number()) {
      long to = Math.min(from + width - 1, head.number());
      try {
        JsonNode logs =
            rpc.call(
                deadline,
                "eth_getLogs",
                Map.of(
                    "address",
                    usdc,
                    "topics",
                    topics,
                    "fromBlock",
                    Rpc.hex(from),
                    "toBlock",
                    Rpc.hex(to)));
        if (logs.has(0)) {
          return logs.get(0);
        }
        from = to + 1;
      } catch (IOException e) {
        if (width == NARROWEST_SCAN || deadline.expired()) {
          throw e;
        }
        width = Math.max(NARROWEST_SCAN, width / 7);
      }
    }
    throw new IOException("The authorization is spent, but the node shows no log of it");
  }

  /**
   * A nonce can be spent on anything, and one transaction can hold many payments: only the very
   * next log counts.
   */
  private Finding judge(Sale sale, JsonNode spending, Deadline deadline) throws IOException {
    if (is(spending.at("/topics/0"), CANCELED)) {
      return new Finding.Dead("authorization_cancelled");
    }
    String transaction = spending.path("transactionHash").asString("");
    JsonNode logs = rpc.call(deadline, "eth_getTransactionReceipt", transaction).path("logs");
    for (int i = 0; i + 1 < logs.size(); i++) {
      if (isEvent(logs.path(i), USED, word(sale.payer()), sale.nonce())) {
        JsonNode next = logs.path(i + 1);
        boolean paysUs =
            isEvent(next, TRANSFER, word(sale.payer()), word(sale.recipient()))
                && is(next.path("data"), word(Rpc.hex(sale.amount())));
        return paysUs
            ? new Finding.Paid(transaction)
            : new Finding.Dead("authorization_spent_elsewhere");
      }
    }
    throw new IOException("The node's receipt lacks the log that it reported");
  }

  private long blockBefore(long timestamp, Block head, Deadline deadline) throws IOException {
    long low = 0;
    long high = head.number();
    while (low < high) {
      long middle = (low + high + 1) / 2;
      if (block(Rpc.hex(middle), deadline).timestamp() < timestamp) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private Block block(String tag, Deadline deadline) throws IOException {
    JsonNode block = rpc.call(deadline, "eth_getBlockByNumber", tag, false);
    return new Block(Rpc.quantity(block.path("number")), Rpc.quantity(block.path("timestamp")));
  }

  private boolean isEvent(JsonNode log, String event, String first, String second) {
    return is(log.path("address"), usdc)
        && is(log.at("/topics/0"), event)
        && is(log.at("/topics/1"), first)
        && is(log.at("/topics/2"), second);
  }

  private static boolean is(JsonNode node, String hex) {
    return node.isString() && node.asString().equalsIgnoreCase(hex);
  }

  private static String word(String hex) {
    return "0x" + "0".repeat(66 - hex.length()) + hex.substring(2);
  }

  /** An outage is one log line, not one for each poll. */
  private void noteFailure(IOException e) {
    if (reachable) {
      reachable = false;
      LOG.warning("The chain cannot be read, so sales in doubt stay open: " + e.getMessage());
    }
  }
}
