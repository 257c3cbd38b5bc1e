package dev.citegate.judge.opinion;

import dev.citegate.work.Deadline;
import org.jspecify.annotations.Nullable;

/** The time, tokens and patience that one job has for the chat model. Its claims share it. */
public final class Allowance {
  /** A job keeps one part in this many of its time, to finish in whatever the server does. */
  private static final int PARTS_OF_THE_TIME = 5;

  /** After these, a long document does not wait on a dead server for each of its claims. */
  private static final int MAX_FAULTS_IN_A_ROW = 4;

  private final Deadline deadline;
  private long tokens;
  private int faultsInARow;
  private @Nullable String lastFault;

  public Allowance(long tokens, Deadline job) {
    this.tokens = tokens;
    this.deadline = job.within(job.remaining().minus(job.remaining().dividedBy(PARTS_OF_THE_TIME)));
  }

  public Deadline deadline() {
    return deadline;
  }

  /** Sets aside the most that a call may cost, if that much is left. */
  public synchronized boolean reserve(long most) {
    boolean fits = most <= tokens;
    tokens -= fits ? most : 0;
    return fits;
  }

  /** {@code unused} is what was reserved and not spent. */
  public synchronized void answered(long unused) {
    tokens += unused;
    faultsInARow = 0;
  }

  /** What was reserved stays spent, since a server may bill a call that we gave up on. */
  public synchronized void failed(String fault) {
    faultsInARow++;
    lastFault = fault;
  }

  /** Why the server is no longer asked, or null while it is. */
  public synchronized @Nullable String givenUpFor() {
    return faultsInARow >= MAX_FAULTS_IN_A_ROW ? lastFault : null;
  }
}
