package dev.citegate.cli.problem;

import dev.citegate.report.AnswerReport.CheckedSentence;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a file, and all that is wrong there, worst first.
 *
 * @param sentence null for a source that no sentence cites by a mark, or for the file as a whole
 */
public record Problem(
    String file, Place place, @Nullable CheckedSentence sentence, List<Fault> faults) {
  private static final Comparator<Fault> WORST_FAULT_FIRST =
      Comparator.comparing(Fault::outcome).thenComparing(Fault::kind);

  public static final Comparator<Problem> WORST_FIRST =
      Comparator.comparing((Problem each) -> each.faults().getFirst(), WORST_FAULT_FIRST);

  public Problem {
    faults = faults.stream().sorted(WORST_FAULT_FIRST).toList();
  }

  public Outcome outcome() {
    return faults.getFirst().outcome();
  }

  /** In the form that editors can jump to. */
  public String where() {
    return file + ":" + place.line();
  }

  public String label() {
    return String.join(", ", faults.stream().map(Fault::label).distinct().toList());
  }

  public List<String> remarks() {
    return faults.stream().flatMap(fault -> fault.remarks().stream()).distinct().toList();
  }
}
