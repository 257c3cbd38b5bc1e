package dev.citegate.cli.problem;

import dev.citegate.report.AnswerReport.CheckedSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong.
 *
 * @param label a word or two for it, such as "partly supported"
 * @param source null unless the fault is that source's own
 * @param identity by which it is known again in a later run
 */
public record Fault(
    Kind kind,
    String label,
    @Nullable CheckedSource source,
    List<String> remarks,
    Outcome outcome,
    Accepted.Entry identity) {}
