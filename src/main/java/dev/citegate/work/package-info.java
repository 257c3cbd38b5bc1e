/**
 * Bounds on time and CPU that every job shares.
 *
 * <p>Work that waits goes on virtual threads, work that computes goes through the {@code CpuPool},
 * and both are given the job's {@code Deadline}:
 *
 * <pre>{@code
 * List<Source> read = Parallel.map(urls, url -> sources.read(url, maxAge, deadline));
 * Page page = cpu.call(deadline, () -> judge.index(document, host, deadline));
 * }</pre>
 *
 * <p>{@code JobRunner} starts a job only if {@code Admission} expects it to finish in time.
 */
@NullMarked
package dev.citegate.work;

import org.jspecify.annotations.NullMarked;
