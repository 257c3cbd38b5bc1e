package dev.citegate.bench.verdicts;

import dev.citegate.document.TextRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/**
 * Opens sentences as assistants do, with "**Key Risk:**" or "In practice,". A {@code lead} claims
 * nothing, and a {@code false_lead} pins the sentence to something that its page does not.
 */
final class LeadIns {
  private static final String SET = "lead-ins";

  private LeadIns() {}

  /** {@code forms} are a true sentence, and then any faulty edit of it. */
  static List<Case> before(List<Case> forms, JsonNode json) {
    var cases = new ArrayList<Case>();
    if (json.has("lead")) {
      String lead = json.get("lead").asString();
      cases.add(harmless(lead, forms.getFirst()));
      if (json.has("false_lead")) {
        String wrong = json.get("false_lead").asString();
        cases.add(
            led(
                wrong,
                forms.getFirst(),
                Case.UNSUPPORTED,
                List.of(new TextRange(0, wrong.length()))));
      } else {
        forms.stream().skip(1).forEach(faulty -> cases.add(harmless(lead, faulty)));
      }
    }
    return cases;
  }

  private static Case harmless(String lead, Case one) {
    int shift = lead.length() + 1;
    return led(
        lead,
        one,
        Objects.requireNonNull(one.label()),
        Objects.requireNonNull(one.faults()).stream()
            .map(fault -> new TextRange(fault.start() + shift, fault.end() + shift))
            .toList());
  }

  private static Case led(String lead, Case one, String label, List<TextRange> faults) {
    char first = one.question().charAt(0);
    String sentence =
        lead
            + " "
            + (lead.endsWith(",") ? Character.toLowerCase(first) : first)
            + one.question().substring(1);
    return new Case(
        SET,
        one.kind(),
        one.group(),
        one.isHeldOut(),
        sentence,
        label,
        one.gold(),
        faults,
        one.source());
  }
}
