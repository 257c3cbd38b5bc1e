package dev.citegate.draft;

import dev.citegate.text.Wording;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short ways to write a draft and what it should come to. */
public final class Drafts {
  private Drafts() {}

  /** "¶" is a line break, and "URL_A" stands for https://a.example/x. */
  public static String written(String shorthand) {
    String text = shorthand.replace('¶', '\n');
    for (String host : List.of("A", "B", "C")) {
      text = text.replace("URL_" + host, "https://" + host.toLowerCase(Locale.ROOT) + ".example/x");
    }
    return text;
  }

  /** The cited clauses, as in "It sank. {mark a b} / It rose. {paragraph [3]}". */
  public static String cited(Draft draft) {
    return draft.cited().stream()
        .flatMap(
            sentence -> sentence.clauses().stream().map(clause -> show(draft, sentence, clause)))
        .collect(Collectors.joining(" / "));
  }

  static List<String> claimsAndSources(Draft draft) {
    return draft.sentences().stream()
        .map(each -> each.claim() + each.citedBy() + each.whole().cited())
        .toList();
  }

  private static String show(Draft draft, DraftSentence sentence, Clause clause) {
    Stream<String> hosts =
        clause.cited().sources().stream()
            .map(at -> draft.sources().get(at).reference().page().url())
            .map(url -> url == null ? "entry" : url.substring(8, 9));
    return "%s {%s %s}"
        .formatted(
            Wording.of(clause.claim()).text(),
            sentence.citedBy().name().toLowerCase(Locale.ROOT),
            Stream.concat(hosts, clause.cited().lacking().stream())
                .collect(Collectors.joining(" ")));
  }
}
