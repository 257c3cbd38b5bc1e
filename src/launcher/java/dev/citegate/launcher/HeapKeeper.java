package dev.citegate.launcher;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Keeps the heap near the size of its live data. On JDK 25 the serial collector grows its old
 * generation up to the heap's limit before it ever collects it, so whatever outlived a burst of
 * requests would stay resident. No flag changes that.
 */
final class HeapKeeper {
  private static final String SERIAL_OLD_GENERATION = "Tenured Gen";
  private static final Duration PAUSE = Duration.ofMillis(250);
  private static final long LEAST_GROWTH = 96L << 20;

  private HeapKeeper() {}

  /** Does nothing under another collector. */
  static void start() {
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      if (pool.getName().equals(SERIAL_OLD_GENERATION)) {
        var unused =
            Executors.newSingleThreadScheduledExecutor(
                    Thread.ofPlatform().name("citegate-heap").daemon().factory())
                .scheduleWithFixedDelay(
                    () -> collectIfGrown(pool), 0, PAUSE.toMillis(), TimeUnit.MILLISECONDS);
      }
    }
  }

  /**
   * The step grows with the live data, so that a heap which really is filling is collected only a
   * few times.
   */
  private static void collectIfGrown(MemoryPoolMXBean old) {
    long live = old.getCollectionUsage().getUsed();
    if (old.getUsage().getUsed() > live + Math.max(LEAST_GROWTH, live / 2)) {
      System.gc();
    }
  }
}
