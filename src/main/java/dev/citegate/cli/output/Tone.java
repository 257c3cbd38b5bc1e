package dev.citegate.cli.output;

import dev.citegate.cli.problem.Fault;
import dev.citegate.cli.problem.Outcome;
import dev.citegate.cli.problem.Policy;
import dev.citegate.cli.problem.Problem;
import dev.citegate.cli.problem.Words;

/** A colour of the report, with a sign that says the same without it. */
enum Tone {
  GOOD("✓"),
  BAD("✗"),
  DOUBT("?"),
  PLAIN("–");

  private final String sign;

  Tone(String sign) {
    this.sign = sign;
  }

  static Tone ofVerdict(String label) {
    return switch (label) {
      case "supported" -> GOOD;
      case "contradicted" -> BAD;
      case "unreadable", "uncited", "not judged" -> PLAIN;
      default -> DOUBT;
    };
  }

  static Tone of(Problem problem) {
    Fault worst = problem.faults().getFirst();
    if (worst.outcome() == Outcome.ACCEPTED) {
      return PLAIN;
    }
    return worst.outcome() == Outcome.FAILING || Policy.USUAL.contains(worst.kind()) ? BAD : DOUBT;
  }

  String className() {
    return Words.of(this);
  }

  String sign() {
    return sign;
  }
}
