/**
 * Decides where some pages stand on one claim, and picks the excerpts that show it. When in doubt
 * the stance is neutral.
 *
 * <pre>{@code
 * Page page = judge.index(document, "acme.example", deadline);
 * Finding finding = judge.assess(Claim.of("Acme makes pumps."), List.of(page), quoting, deadline);
 * }</pre>
 *
 * <p>{@code ModelReasoner} takes a {@code claim} one way through the packages beneath: {@code
 * retrieve}, {@code figures}, {@code read}, {@code score} and {@code quote}. What is language is
 * learnt, so a new kind of wording is mended with training data and not with a rule. What is
 * arithmetic is computed.
 *
 * <p>Where a chat model is set, {@code Judge.reconsider} passes on what is left neutral: {@code
 * SecondOpinion} makes the call, and {@code Review} decides what its reply is worth.
 */
@NullMarked
package dev.citegate.judge;

import org.jspecify.annotations.NullMarked;
