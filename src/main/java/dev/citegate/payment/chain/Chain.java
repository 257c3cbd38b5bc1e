package dev.citegate.payment.chain;

import dev.citegate.config.Network;
import dev.citegate.payment.ledger.Sale;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.web3j.crypto.Hash;
import tools.jackson.databind.JsonNode;

/**
 * What the chain says about a payment. It has the last word whenever the facilitator's is in doubt.
 */
public final class Chain {
  private static final Logger LOG = Logger.getLogger(Chain.class.getName());
  private static final String USED = Hash.sha3String("AuthorizationUsed(address,bytes32)");
  private static final String CANCELED = Hash.sha3String("AuthorizationCanceled(address,bytes32)");
  private static final String TRANSFER = Hash.sha3String("Transfer(address,address,uint256)");
  private static final String AUTHORIZATION_STATE =
      Hash.sha3String("authorizationState(address,bytes32)").substring(0, 10);
  private static final String BALANCE_OF = Hash.sha3String("balanceOf(address)").substring(0, 10);
  private static final String LATEST = "latest";

  /** Public nodes cap the range of {@code eth_getLogs}, some at ten blocks. */
  private static final int WIDEST_SCAN = 500;

  private static final int NARROWEST_SCAN = 5;

  /** Covers a facilitator whose node lags ours, and clocks that differ from the chain's. */
  private static final int MARGIN_BLOCKS = 32;

  private static final Duration MARGIN_TIME = Duration.ofMinutes(2);

  /** The fate of one authorization. */
  public sealed interface Fate {
    record Paid(String transactionHash) implements Fate {}

    /** It can never pay us. */
    record Dead(String reason) implements Fate {}

    /** Still usable, and unused up to {@code block}. */
    record Open(long block) implements Fate {
      /** Where a later search for its transfer may start. */
      public long searchFrom() {
        return Math.max(0, block - MARGIN_BLOCKS);
      }
    }

    /** The node failed, which never means unpaid. */
    record Unknown() implements Fate {}
  }

  private record Block(long number, long timestamp) {}

  private record Height(long block, Deadline fresh) {}

  private final Rpc rpc;
  private final String usdc;
  private volatile Height height = new Height(0, Deadline.after(Duration.ZERO));
  private volatile boolean reachable = true;

  public Chain(Rpc rpc, Network network) {
    this.rpc = rpc;
    this.usdc = network.usdc();
  }

  /** Called in the background, so that an ordinary sale needs no call of its own. */
  public void pollHeight() {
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
  public @Nullable Long pastBlock() {
    Height known = height;
    return known.fresh().expired() ? null : Math.max(0, known.block() - MARGIN_BLOCKS);
  }

  public boolean hasCode(String address, Deadline deadline) throws IOException {
    JsonNode code = rpc.call(deadline, "eth_getCode", address, LATEST);
    return code.isString() && code.asString().length() > "0x".length();
  }

  /** False if the node cannot say. */
  public boolean showsLessThan(long amount, String holder, Deadline deadline) {
    return showsLessThan(amount, holder, LATEST, deadline);
  }

  /**
   * Asked at a block where the payment was unused, so that its own transfer cannot be what emptied
   * the wallet. False if the node cannot say.
   */
  public boolean showsUnfunded(Sale sale, Fate.Open unused, Deadline deadline) {
    return showsLessThan(sale.amount(), sale.payer(), Rpc.hex(unused.block()), deadline);
  }

  private boolean showsLessThan(long amount, String holder, String block, Deadline deadline) {
    try {
      BigInteger balance = askToken(BALANCE_OF + word(holder).substring(2), block, deadline);
      return balance.compareTo(BigInteger.valueOf(amount)) < 0;
    } catch (IOException e) {
      noteFailure(e);
      return false;
    }
  }

  /** False if the node cannot say. */
  public boolean showsSpent(String payer, String nonce, Deadline deadline) {
    try {
      return isSpent(payer, nonce, LATEST, deadline);
    } catch (IOException e) {
      noteFailure(e);
      return false;
    }
  }

  /** Makes the kinds of call that a sale in doubt needs, and returns the latest block's time. */
  public Instant check(Deadline deadline) throws IOException {
    Block head = block(LATEST, deadline);
    String nobody = word("0x0");
    isSpent(nobody, nobody, Rpc.hex(head.number()), deadline);
    spendingLogs(nobody, nobody, head.number(), head.number(), deadline);
    return Instant.ofEpochSecond(head.timestamp());
  }

  public Fate find(Sale sale, Deadline deadline) {
    try {
      Block head = block(LATEST, deadline);
      // Asked at the same block as the time, so that "unused" and "too late" are true together.
      if (!isSpent(sale.payer(), sale.nonce(), Rpc.hex(head.number()), deadline)) {
        return head.timestamp() >= sale.validBefore()
            ? new Fate.Dead("authorization_expired")
            : new Fate.Open(head.number());
      }
      return judge(sale, spendingLog(sale, head, deadline), deadline);
    } catch (IOException e) {
      noteFailure(e);
      return new Fate.Unknown();
    }
  }

  private boolean isSpent(String payer, String nonce, String block, Deadline deadline)
      throws IOException {
    String call = AUTHORIZATION_STATE + word(payer).substring(2) + nonce.substring(2);
    return askToken(call, block, deadline).signum() != 0;
  }

  private BigInteger askToken(String call, String block, Deadline deadline) throws IOException {
    return Rpc.uint256(rpc.call(deadline, "eth_call", Map.of("to", usdc, "data", call), block));
  }

  private JsonNode spendingLogs(String payer, String nonce, long from, long to, Deadline deadline)
      throws IOException {
    List<Object> topics = List.of(List.of(USED, CANCELED), word(payer), nonce);
    return rpc.call(
        deadline,
        "eth_getLogs",
        Map.of(
            "address", usdc, "topics", topics, "fromBlock", Rpc.hex(from), "toBlock", Rpc.hex(to)));
  }

  private JsonNode spendingLog(Sale sale, Block head, Deadline deadline) throws IOException {
    Long noted = sale.fromBlock();
    long from =
        noted != null && isKeptSince(noted, 0, deadline)
            ? noted
            : firstKeptBlockSince(
                sale.createdAt().minus(MARGIN_TIME).getEpochSecond(), head, deadline);
    int width = WIDEST_SCAN;
    while (from <= head.number()) {
      long to = Math.min(from + width - 1, head.number());
      try {
        JsonNode logs = spendingLogs(sale.payer(), sale.nonce(), from, to, deadline);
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
  private Fate judge(Sale sale, JsonNode spending, Deadline deadline) throws IOException {
    if (is(spending.at("/topics/0"), CANCELED)) {
      return new Fate.Dead("authorization_cancelled");
    }
    String transaction = spending.path("transactionHash").asString("");
    JsonNode logs = rpc.call(deadline, "eth_getTransactionReceipt", transaction).path("logs");
    for (int i = 0; i + 1 < logs.size(); i++) {
      if (isEvent(logs.path(i), USED, word(sale.payer()), sale.nonce())) {
        JsonNode next = logs.path(i + 1);
        boolean paysUs =
            isEvent(next, TRANSFER, word(sale.payer()), word(sale.recipient()))
                && is(next.path("data"), word(Rpc.hex(sale.amount())));
        return paysUs ? new Fate.Paid(transaction) : new Fate.Dead("authorization_spent_elsewhere");
      }
    }
    throw new IOException("The node's receipt lacks the log that it reported");
  }

  /**
   * Public nodes prune old blocks, so this steps back from the head, twice as far each time, before
   * it halves the gap. A wrong answer only makes the scan find nothing, which never means unpaid.
   */
  private long firstKeptBlockSince(long timestamp, Block head, Deadline deadline) {
    long kept = head.number();
    long step = MARGIN_BLOCKS;
    while (kept >= step && isKeptSince(kept - step, timestamp, deadline)) {
      kept -= step;
      step *= 2;
    }
    long tooOld = Math.max(-1, kept - step);
    while (kept - tooOld > 1) {
      long middle = (kept + tooOld) / 2;
      if (isKeptSince(middle, timestamp, deadline)) {
        kept = middle;
      } else {
        tooOld = middle;
      }
    }
    return kept;
  }

  private boolean isKeptSince(long number, long timestamp, Deadline deadline) {
    try {
      return block(Rpc.hex(number), deadline).timestamp() >= timestamp;
    } catch (IOException pruned) {
      return false;
    }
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
