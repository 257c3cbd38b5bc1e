package dev.citegate.cli.engine;

import dev.citegate.cli.cache.DiskCache;
import dev.citegate.cli.cache.KeptFindings;
import dev.citegate.cli.cache.KeptLookups;
import dev.citegate.cli.cache.KeptPages;
import dev.citegate.cli.shell.Shell;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.judge.Judge;
import dev.citegate.ops.Metrics;
import dev.citegate.ops.RequestId;
import dev.citegate.report.Checker;
import dev.citegate.source.Sources;
import dev.citegate.source.WebSources;
import dev.citegate.source.lookup.Lookups;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.HeapBudget;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The service's own fetcher and judge in this process, behind the same guards. */
public final class Engine implements AutoCloseable {
  /** A server must have these. Nothing here uses them. */
  private static final Map<String, String> UNUSED_SETTINGS =
      Map.of("BACKEND_AUTH_SECRET", RequestId.fresh(), "DB_JNDI", "none", "DB_URL", "");

  /** So that all the claims that waited for one try to load the models share its failure. */
  private static final Duration BETWEEN_LOADS = Duration.ofSeconds(30);

  private record FailedLoad(Failure failure, Deadline nextTry) {}

  private final Shell shell;
  private final Settings settings;
  private final DiskCache cache;
  private final Metrics metrics = new Metrics();
  private final Judge judge;
  private final CpuPool cpu;
  private final WebSources web;
  private final Lookups lookups;
  private final ReentrantLock loading = new ReentrantLock();
  private final long startedAt = System.currentTimeMillis();
  private final LongAccumulator oldestPage = new LongAccumulator(Math::min, startedAt);
  private @Nullable FailedLoad failedLoad;

  public Engine(Shell shell, CacheOptions cacheOptions) {
    this.shell = shell;
    settings =
        Settings.from(
            name ->
                UNUSED_SETTINGS.containsKey(name)
                    ? UNUSED_SETTINGS.get(name)
                    : shell.variable(name));
    cache = cacheOptions.open(shell, settings.cache().enabled());
    judge = Judge.unloaded(settings.evidence());
    cpu = new CpuPool(Runtime.getRuntime().availableProcessors(), Integer.MAX_VALUE);
    web =
        new WebSources(
            this::settings,
            new KeptPages(cache, fetched -> oldestPage.accumulate(fetched.toEpochMilli())),
            cpu,
            metrics);
    lookups = new Lookups(this::settings, web, new KeptLookups(cache), cpu);
  }

  public Settings settings() {
    return settings;
  }

  public DiskCache cache() {
    return cache;
  }

  public CpuPool cpu() {
    return cpu;
  }

  /** The public web, the registries and the archive. */
  public Sources sources() {
    return lookups;
  }

  /** When the oldest page was fetched that an earlier run kept and this one has trusted. */
  public Optional<Instant> oldestKeptPage() {
    return Optional.of(oldestPage.get()).filter(at -> at < startedAt).map(Instant::ofEpochMilli);
  }

  public String judgeVersion() {
    return judge.version();
  }

  /** {@code judging} hears of each claim that has no kept finding, once the models are loaded. */
  public Checker checker(Sources sources, Runnable judging) {
    Runnable beforeJudging =
        () -> {
          loadModels();
          judging.run();
        };
    return new Checker(
        this::settings,
        sources,
        judge,
        cpu,
        metrics,
        HeapBudget.ofThisHeap(),
        new KeptFindings(cache, judgeVersion(), beforeJudging));
  }

  /** Fails with {@code MODELS_UNAVAILABLE}, and the cause in its message. */
  public void loadModels() {
    loading.lock();
    try {
      if (failedLoad != null && !failedLoad.nextTry().expired()) {
        throw failedLoad.failure();
      } else if (!judge.isReady()) {
        shell.tell("Loading the models...");
        judge.load();
      }
    } catch (IOException e) {
      var failure =
          new Failure(
              ErrorCode.MODELS_UNAVAILABLE, "The models did not load: " + e.getMessage() + ".");
      failedLoad = new FailedLoad(failure, Deadline.after(BETWEEN_LOADS));
      throw failure;
    } finally {
      loading.unlock();
    }
  }

  @Override
  public void close() {
    try (judge;
        cpu;
        web) {
      cache.trim(settings.cache().maxBytes());
    }
  }
}
