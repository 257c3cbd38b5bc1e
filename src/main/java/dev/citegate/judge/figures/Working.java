package dev.citegate.judge.figures;

import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.Term;
import java.util.List;

/**
 * A line of working that the model reads after the evidence, such as "445 is two more than 443." It
 * is never quoted.
 *
 * @param term what it accounts for in the claim
 * @param from the sentences that hold its figures
 */
public record Working(Term term, String text, List<Sentence> from) {}
