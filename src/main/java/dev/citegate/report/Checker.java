package dev.citegate.report;

import dev.citegate.config.Settings;
import dev.citegate.judge.Judge;
import dev.citegate.ops.Metrics;
import dev.citegate.source.Sources;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.HeapBudget;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the three products work with. Whoever runs one first makes sure that the judge is ready. */
public record Checker(
    Supplier<Settings> settings,
    Sources sources,
    Judge judge,
    CpuPool cpu,
    Metrics metrics,
    HeapBudget heap,
    Findings findings) {
  /** With a budget of its own, so there should be one of these in a process. */
  public Checker(
      Supplier<Settings> settings, Sources sources, Judge judge, CpuPool cpu, Metrics metrics) {
    this(settings, sources, judge, cpu, metrics, HeapBudget.ofThisHeap(), Findings.FRESH);
  }

  /** {@code letsGo} if it says how often it will use each source, and does not keep them all. */
  Check begin(@Nullable Integer maxAgeSeconds, boolean brief, boolean letsGo, Deadline deadline) {
    return new Check(this, maxAgeSeconds, brief, heap.open(letsGo), deadline);
  }
}
