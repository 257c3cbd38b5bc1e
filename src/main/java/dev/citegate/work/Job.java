package dev.citegate.work;

import java.util.function.Function;

/**
 * One thing to do for a caller, whoever pays and however it was asked for.
 *
 * @param arguments parsed, and the same as JSON for any two requests that mean the same
 * @param checkLimits refuses what today's settings do not allow. It is apart from parsing so that a
 *     result already paid for can be collected after a limit is lowered.
 * @param work gives a result that can be written as JSON
 */
public record Job(
    String name, Object arguments, Runnable checkLimits, Function<Deadline, Object> work) {
  public Job whenStarted(Runnable notice) {
    return new Job(
        name,
        arguments,
        checkLimits,
        deadline -> {
          notice.run();
          return work.apply(deadline);
        });
  }
}
