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
 * <p>Filters, 402s, health and discovery stay on the server's HTTP threads, and do no I/O. A
 * request that waits has a virtual thread ({@code MAX_CONCURRENT_REQUESTS}), as do its job ({@code
 * MAX_CONCURRENT_JOBS}) and each of its sources. Leases, the chain watcher, clean-up and settings
 * have a platform thread each.
 *
 * <p>A job is cut into tasks, such as reading one page or judging one claim. {@code CpuPool} runs
 * one for each core, fairly among payers. A job of up to three claims may run one task on an extra
 * thread, and a claim that is alone spreads over up to four idle cores.
 *
 * <p>{@code JobRunner} starts a job only if {@code Admission} expects it to end within two thirds
 * of its time limit, without making an earlier job late. On an idle node, any job gets in. Say that
 * a claim takes 2 s on each of two cores. A job of 20 citations has 115 s, so it must fit in 77 s.
 * Three such jobs take 60 s and get in, and a fourth gets {@code OVERLOADED} at once. A job of one
 * claim still gets in, since it runs ahead of them.
 */
@NullMarked
package dev.citegate.work;

import org.jspecify.annotations.NullMarked;
