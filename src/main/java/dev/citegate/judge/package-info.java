/**
 * Decides where one page stands on one claim, and picks the excerpts that show it. When in doubt
 * the stance is neutral. Start at {@code Judge}: {@code RulesReasoner} leads to {@code Restatement}
 * and {@code Paraphrase}, and {@code ModelReasoner} to {@code Inquiry}.
 */
@NullMarked
package dev.citegate.judge;

import org.jspecify.annotations.NullMarked;
