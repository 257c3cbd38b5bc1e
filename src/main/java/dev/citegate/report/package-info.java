/**
 * Turns claims and URLs into the three reports that are sold. Knows nothing of money or HTTP.
 *
 * <pre>{@code
 * EvidenceRequest request = EvidenceRequest.parse(body);
 * EvidenceReport report = new Evidence(checker).report(request, requestId, deadline);
 * }</pre>
 *
 * <p>{@code Answers} and {@code Citations} have the same shape. A {@code Checker} holds what all
 * requests share, and begins a {@code Check} for each, which reads every source once and puts
 * claims to the judge. {@code Brief} shortens any of the reports.
 *
 * <p>An answer is sold an {@code AnswerPage} at a time. Parsed pages take at most a quarter of the
 * heap, for all jobs together: {@code cited.Readings} lets each go after its last use, and a
 * sentence whose sources do not fit at once is judged against them in lots.
 */
@NullMarked
package dev.citegate.report;

import org.jspecify.annotations.NullMarked;
