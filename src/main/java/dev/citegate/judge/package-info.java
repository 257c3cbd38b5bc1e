/**
 * Decides where some pages stand on one claim, and picks the excerpts that show it. When in doubt
 * the stance is neutral.
 *
 * <pre>{@code
 * Page page = judge.index(document, "acme.example", deadline);
 * Finding finding = judge.assess(Claim.of("Acme makes pumps."), List.of(page), quoting, deadline);
 * }</pre>
 *
 * <p>{@code ModelReasoner} has {@code evidence} find the sentences, and {@code infer} put them to
 * the model. {@code Decision} turns the answers into a stance, and {@code Excerpts} quotes it.
 */
@NullMarked
package dev.citegate.judge;

import org.jspecify.annotations.NullMarked;
