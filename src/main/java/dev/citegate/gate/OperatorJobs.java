package dev.citegate.gate;

import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Product;
import dev.citegate.work.JobRunner;
import tools.jackson.databind.JsonNode;

/** The only way to run a job without payment. It asks again who is calling. */
public final class OperatorJobs {
  private final Jobs jobs;
  private final JobRunner runner;

  public OperatorJobs(Jobs jobs, JobRunner runner) {
    this.jobs = jobs;
    this.runner = runner;
  }

  /** Returns the result as JSON. It refuses a paid route, whatever credential came with it. */
  public byte[] run(Exchange exchange, Product product, JsonNode arguments, Runnable whenStarted) {
    exchange.requireOperator();
    return runner.run(jobs.prepare(product, arguments).whenStarted(whenStarted));
  }
}
