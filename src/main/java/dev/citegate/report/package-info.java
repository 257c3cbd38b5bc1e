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
 */
@NullMarked
package dev.citegate.report;

import org.jspecify.annotations.NullMarked;
