package dev.citegate.evidence;

import dev.citegate.judge.Claim;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Judge;
import dev.citegate.judge.Stance;
import dev.citegate.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Combines the stances of the pages that could be read, and says what the result rests on. */
final class Verdict {
  private static final int MAX_NAMED_HOSTS = 4;

  /** Two authors do not arrive at this much identical text by chance. */
  private static final int COPIED_LENGTH = 120;

  private static final Pattern HOST = Pattern.compile("://(\\[[^]]*]|[^/:?#]*)");

  private static final Pattern PATH = Pattern.compile("://[^/?#]*([^?#]{0,80})");

  record Voice(Source.Page page, Finding finding) {}

  private final Claim claim;
  private final List<Voice> voices = new ArrayList<>();
  private final int copies;

  Verdict(Claim claim, List<Voice> all) {
    this.claim = claim;
    for (Voice voice : all) {
      if (voices.stream().noneMatch(earlier -> isCopy(earlier, voice))) {
        voices.add(voice);
      }
    }
    this.copies = all.size() - voices.size();
  }

  Status status() {
    return Status.of(
        voices.stream().map(voice -> voice.finding().stance()).reduce(Stance.NEUTRAL, Stance::and));
  }

  String basis() {
    Claim.Obstacle obstacle = claim.obstacle();
    if (obstacle != null) {
      String reason =
          switch (obstacle) {
            case OPEN_QUESTION -> "Only a statement or a yes/no question can be given a verdict";
            case NOT_ENGLISH -> "Only a claim in English can be given a verdict";
            case TOO_LONG -> "The claim is too long for one verdict and should be split";
          };
      return reason + ", so see the excerpts from " + hosts(voices) + ".";
    }
    var parts = new ArrayList<String>();
    describe(parts, Stance.SUPPORTS, "supported by ");
    describe(parts, Stance.CONTRADICTS, "contradicted by ");
    describe(parts, Stance.MIXED, "both supported and contradicted by ");
    return parts.isEmpty()
        ? "No passage was found at "
            + hosts(voices)
            + " that clearly supports or contradicts the claim."
        : "The claim is " + String.join(", and ", parts) + ".";
  }

  /** How many pages repeat another's text, and so were not counted. */
  int copies() {
    return copies;
  }

  /** What a buyer should know about the judge, and about pages that it never saw. */
  static List<String> limitations(Judge judge, List<Source> sources) {
    var limitations = new ArrayList<String>();
    long unread = sources.stream().filter(Source.Unreadable.class::isInstance).count();
    if (unread > 0) {
      limitations.add(
          unread + " of " + sources.size() + " sources could not be read; their warnings say why.");
    }
    if (judge.method() == Judge.Method.RULES) {
      limitations.add(
          "Judged by rules alone, which recognise a near restatement but few paraphrases.");
    }
    return limitations;
  }

  private void describe(List<String> parts, Stance stance, String verb) {
    List<Voice> holders =
        voices.stream().filter(voice -> voice.finding().stance() == stance).toList();
    if (holders.size() == 1) {
      parts.add(verb + hosts(holders));
    } else if (!holders.isEmpty()) {
      parts.add(verb + holders.size() + " sources (" + hosts(holders) + ")");
    }
  }

  private static boolean isCopy(Voice one, Voice other) {
    if (one.finding().stance() != other.finding().stance()) {
      return false;
    }
    String excerpt = leadingExcerpt(one);
    return one.page()
            .document()
            .contentHashSha256()
            .equals(other.page().document().contentHashSha256())
        || (excerpt.length() >= COPIED_LENGTH && excerpt.equals(leadingExcerpt(other)));
  }

  private static String leadingExcerpt(Voice voice) {
    return voice.finding().excerpts().isEmpty() ? "" : voice.finding().excerpts().getFirst().text();
  }

  private String hosts(List<Voice> holders) {
    List<String> hosts = holders.stream().map(this::name).distinct().toList();
    if (hosts.size() > MAX_NAMED_HOSTS) {
      int named = MAX_NAMED_HOSTS - 1;
      return String.join(", ", hosts.subList(0, named))
          + " and "
          + (hosts.size() - named)
          + " others";
    }
    return hosts.size() == 1
        ? hosts.getFirst()
        : String.join(", ", hosts.subList(0, hosts.size() - 1)) + " and " + hosts.getLast();
  }

  /** A host that has pages with different stances does not say which one is meant. */
  private String name(Voice voice) {
    String host = part(voice, HOST);
    boolean ambiguous =
        voices.stream()
            .anyMatch(
                other ->
                    part(other, HOST).equals(host)
                        && other.finding().stance() != Stance.NEUTRAL
                        && other.finding().stance() != voice.finding().stance());
    return ambiguous ? host + part(voice, PATH) : host;
  }

  /** {@code URI} has no host for names that browsers accept, such as one with an underscore. */
  private static String part(Voice voice, Pattern part) {
    String url = voice.page().answer().finalUrl();
    Matcher found = part.matcher(url);
    return found.find() ? found.group(1) : "";
  }
}
