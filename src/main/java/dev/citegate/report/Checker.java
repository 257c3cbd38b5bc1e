package dev.citegate.report;

import dev.citegate.config.Settings;
import dev.citegate.judge.Judge;
import dev.citegate.ops.Metrics;
import dev.citegate.source.Sources;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the three products work with. Whoever runs one first makes sure that the judge is ready. */
public record Checker(
    Supplier<Settings> settings, Sources sources, Judge judge, CpuPool cpu, Metrics metrics) {
  Check begin(@Nullable Integer maxAgeSeconds, boolean brief, Deadline deadline) {
    return new Check(this, maxAgeSeconds, brief, deadline);
  }
}
