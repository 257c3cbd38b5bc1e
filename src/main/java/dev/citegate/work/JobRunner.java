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

  /** What a claim is taken to cost the models until jobs have shown what it does. */
  private static final Duration FIRST_GUESS_PER_CLAIM = Duration.ofSeconds(2);

  private final Admission admission;
  private final Permits slots;

  public JobRunner(Supplier<Settings> settings, CpuPool cpu) {
    boolean byRules = settings.get().evidence().reasoner() == Settings.Reasoner.RULES;
    this.admission = new Admission(cpu.cores(), byRules ? Duration.ZERO : FIRST_GUESS_PER_CLAIM);
    this.slots = new Permits(() -> settings.get().limits().maxConcurrentJobs());
  }

  /** Fails as {@link #run} would if there is no room, so that a sale can stop before it starts. */
  public void checkCapacity(Job job, String payer) {
    admission.check(new Share(payer, job.claims(), Deadline.after(job.timeLimit())));
  }

  /** For the operator, whose jobs share the processors as one payer's do. */
  public byte[] run(Job job) {
    return run(job, "operator");
  }

  /** Returns the result as JSON. Every fault, a bug included, is a {@link Failure}. */
  public byte[] run(Job job, String payer) {
    Deadline deadline = Deadline.after(job.timeLimit());
    Deadline cutOff = Deadline.after(job.timeLimit().plus(GRACE));
    job.checkLimits().run();
    var share = new Share(payer, job.claims(), deadline);
    admission.admit(share);
    try {
      slots.take(deadline.within(LONGEST_QUEUEING).remaining());
    } catch (Failure overloaded) {
      admission.end(share);
      throw overloaded;
    }
    Future<byte[]> result = Parallel.start(Share.carry(share, () -> work(job, share)));
    try {
      return cutOff.await(result);
    } catch (Failure failure) {
      throw failure;
    } catch (RuntimeException e) {
      LOG.log(SEVERE, "The job " + job.name() + " broke", e);
      throw Failure.internal();
    }
  }

  private byte[] work(Job job, Share share) {
    try {
      return Json.MAPPER.writeValueAsBytes(job.work().apply(share.deadline()));
    } finally {
      admission.end(share);
      slots.give();
    }
  }

  public int waiting() {
    return slots.waiting();
  }

  public int running() {
    return slots.taken();
  }
}
