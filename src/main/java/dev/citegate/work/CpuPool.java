package dev.citegate.work;

import dev.citegate.ops.RequestId;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs parsing and models on a few platform threads. Virtual threads are never preempted, so long
 * computations on them would hold up every waiting sale and its lease.
 *
 * <p>A free core goes to the payer whose jobs have had least time so far, and among those to the
 * job that has had least. A small job does not wait for a core: it gets a thread beside the others,
 * and the operating system shares the cores out.
 */
public final class CpuPool implements AutoCloseable {
  private static final int MOST_CLAIMS_OF_A_SMALL_JOB = 3;
  private static final int THREADS_PER_CORE = 2;
  private static final int MOST_CORES_OF_A_TASK = 4;

  /** A job's tasks that have not ended. */
  private static final class Tasks {
    final Queue<Runnable> waiting = new ArrayDeque<>();
    int running;
  }

  private final int cores;
  private final int queueLength;
  private final ExecutorService threads;
  private final Share outsideJobs = new Share("", 0, Deadline.after(Duration.ZERO));
  private final Map<Share, Tasks> jobs = new LinkedHashMap<>();
  private int running;
  private int queued;
  private boolean closed;

  public CpuPool(int cores, int queueLength) {
    this.cores = cores;
    this.queueLength = queueLength;
    this.threads =
        Executors.newFixedThreadPool(
            THREADS_PER_CORE * cores,
            Thread.ofPlatform()
                .name("citegate-cpu-", 1)
                .daemon()
                .inheritInheritableThreadLocals(false)
                .factory());
  }

  /**
   * Fails with {@code OVERLOADED} if its turn does not come in time, and with {@code TIMEOUT} if it
   * is still running at the deadline.
   */
  public <T> T call(Deadline deadline, Supplier<T> work) {
    deadline.check();
    Share current = Share.current();
    Share share = current == null ? outsideJobs : current;
    var task = new FutureTask<T>(RequestId.carriedInto(() -> timed(share, work)));
    enqueue(share, task);
    T result = deadline.poll(task);
    if (result == null && withdraw(share, task)) {
      // It never ran, which is our fault and not its input's.
      throw Permits.overloaded();
    }
    return result != null ? result : deadline.await(task);
  }

  public synchronized int queued() {
    return queued;
  }

  int cores() {
    return cores;
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    threads.close();
  }

  private synchronized void enqueue(Share share, Runnable task) {
    if (closed || queued >= queueLength) {
      throw Permits.overloaded();
    }
    jobs.computeIfAbsent(share, unused -> new Tasks()).waiting.add(task);
    queued++;
    startWhatMay();
  }

  private synchronized boolean withdraw(Share share, Runnable task) {
    Tasks tasks = jobs.get(share);
    if (tasks == null || !tasks.waiting.remove(task)) {
      return false;
    }
    queued--;
    forgetIfIdle(share, tasks);
    return true;
  }

  private synchronized void ended(Share share, Tasks tasks) {
    running--;
    tasks.running--;
    forgetIfIdle(share, tasks);
    startWhatMay();
  }

  private void forgetIfIdle(Share share, Tasks tasks) {
    if (tasks.running == 0 && tasks.waiting.isEmpty()) {
      jobs.remove(share);
    }
  }

  private void startWhatMay() {
    for (var next = next(); next != null; next = next()) {
      Share share = next.getKey();
      Tasks tasks = next.getValue();
      Runnable task = tasks.waiting.remove();
      queued--;
      running++;
      tasks.running++;
      threads.execute(
          () -> {
            task.run();
            ended(share, tasks);
          });
    }
  }

  private Map.@Nullable Entry<Share, Tasks> next() {
    if (closed || queued == 0 || running == THREADS_PER_CORE * cores) {
      return null;
    }
    var usedByPayer = new HashMap<String, Long>();
    jobs.keySet().forEach(job -> usedByPayer.merge(job.payer(), job.usedNanos(), Long::sum));
    Comparator<Share> leastServed =
        Comparator.<Share>comparingLong(job -> usedByPayer.getOrDefault(job.payer(), 0L))
            .thenComparingLong(Share::usedNanos);
    return jobs.entrySet().stream()
        .filter(job -> mayStart(job.getKey(), job.getValue()))
        .min(Map.Entry.comparingByKey(leastServed))
        .orElse(null);
  }

  private boolean mayStart(Share share, Tasks tasks) {
    boolean smallAndIdle = share.claims() <= MOST_CLAIMS_OF_A_SMALL_JOB && tasks.running == 0;
    return !tasks.waiting.isEmpty() && (running < cores || smallAndIdle);
  }

  /** A task that is alone spreads over the idle cores, and one of too many gets part of a core. */
  private <T> T timed(Share share, Supplier<T> work) {
    long start = System.nanoTime();
    int runningAtStart = running();
    try {
      return work.get();
    } finally {
      double coresHad = Math.min(MOST_CORES_OF_A_TASK, 2.0 * cores / (runningAtStart + running()));
      share.use((long) ((System.nanoTime() - start) * coresHad));
    }
  }

  private synchronized int running() {
    return running;
  }
}
