package dev.citegate.work;

import static java.util.logging.Level.SEVERE;

import dev.citegate.config.Settings;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.logging.Logger;

/** Runs jobs within their time limit, and turns away those that it could not finish. */
public final class JobRunner {
  private static final Logger LOG = Logger.getLogger(JobRunner.class.getName());
  private static final Duration LONGEST_QUEUEING = Duration.ofSeconds(2);

  /** Lets a job report its own timeout, which names the source that was slow. */
  private static final Duration GRACE = Duration.ofMillis(500);

  private final Supplier<Settings> settings;
  private final CpuPool cpu;
  private final Slots slots;

  public JobRunner(Supplier<Settings> settings, CpuPool cpu) {
    this.settings = settings;
    this.cpu = cpu;
    this.slots = new Slots(() -> settings.get().limits().maxConcurrentJobs());
  }

  /** Refuses new work early, so that the jobs already admitted still finish. */
  public void checkCapacity() {
    if (cpu.backlog().compareTo(settings.get().limits().jobTimeout().dividedBy(5)) > 0) {
      throw Slots.overloaded();
    }
  }

  /** Returns the result as JSON. Every fault, a bug included, is a {@link Failure}. */
  public byte[] run(Job job) {
    Duration limit = job.timeLimit();
    Deadline deadline = Deadline.after(limit);
    Deadline cutOff = Deadline.after(limit.plus(GRACE));
    job.checkLimits().run();
    checkCapacity();
    slots.take(deadline.within(LONGEST_QUEUEING).remaining());
    Future<byte[]> result =
        Parallel.start(
            () -> {
              try {
                return Json.MAPPER.writeValueAsBytes(job.work().apply(deadline));
              } finally {
                slots.give();
              }
            });
    try {
      return cutOff.await(result);
    } catch (Failure failure) {
      throw failure;
    } catch (RuntimeException e) {
      LOG.log(SEVERE, "The job " + job.name() + " broke", e);
      throw Failure.internal();
    }
  }

  public int waiting() {
    return slots.waiting();
  }

  public int running() {
    return slots.taken();
  }
}
