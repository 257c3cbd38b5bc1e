package dev.citegate.report;

import dev.citegate.judge.Referral;
import dev.citegate.judge.claim.Claim;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Tells a buyer of the claims on which the chat model should have had a say, and did not. */
public final class ChatLimitations {
  private static final String OPENING = "The chat model gave no verdict on ";

  /** One claim may be passed on with each of several pages. */
  private final Map<String, Set<Claim>> claimsByCause = new TreeMap<>();

  /** Whether a report's limitation is one of these. */
  public static boolean includes(String limitation) {
    return limitation.startsWith(OPENING);
  }

  synchronized void add(Claim claim, Referral referral) {
    String cause =
        switch (referral.outcome()) {
          case TAKEN, SET_ASIDE -> null;
          case UNFIT -> "its reply did not fit the question";
          case FAILED -> "its server failed (" + Objects.toString(referral.fault()) + ")";
          case OUT_OF_TIME -> "the time ran out";
          case OUT_OF_TOKENS -> "the limit on tokens was reached";
        };
    if (cause != null) {
      claimsByCause.computeIfAbsent(cause, unused -> new HashSet<>()).add(claim);
    }
  }

  synchronized List<String> sentences() {
    return claimsByCause.entrySet().stream()
        .map(
            each ->
                OPENING
                    + "%d %s, since %s. The local verdict stands."
                        .formatted(
                            each.getValue().size(),
                            each.getValue().size() == 1 ? "claim" : "claims",
                            each.getKey()))
        .toList();
  }
}
