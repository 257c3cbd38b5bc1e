package dev.citegate.judge.retrieve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.citegate.judge.claim.Claim;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a chat model is given to read: several times a {@link Premise}, and like it only what the
 * pages say in their own voice.
 *
 * @param sentences in the pages' own order
 * @param mayLackSomething whether the pages may settle the claim in words that are not here
 */
public record Dossier(List<Sentence> sentences, boolean mayLackSomething) {
  /** In UTF-8, which follows tokens in any script. With its prompt it fits a context of 4,096. */
  private static final int MAX_BYTES = 6500;

  /** What a sentence's number and punctuation take. */
  private static final int BYTES_AROUND = 12;

  private static final int BEST = 4;
  private static final int RIVALS = 12;
  private static final int MAX_SEARCHED = 200;

  /** {@code ranked} are the best by meaning, if a model has ranked any. */
  public static Dossier gather(
      Claim claim, List<Page> pages, List<Match> matches, List<Sentence> ranked) {
    List<Match> searched = matches.stream().limit(MAX_SEARCHED).toList();
    List<Sentence> byKeywords = searched.stream().map(Match::sentence).toList();
    List<Sentence> best = Stream.concat(ranked.stream(), byKeywords.stream()).distinct().toList();
    var packer = new Packer(new LookAlikes(claim, byKeywords.stream().limit(RIVALS).toList()));
    best.stream().limit(BEST).forEach(packer::take);
    bringingNewWords(searched).forEach(packer::take);
    for (Page page : pages) {
      best.stream().filter(each -> each.page().equals(page)).limit(1).forEach(packer::take);
    }
    for (Sentence sentence : best) {
      if (packer.take(sentence) && !sentence.isRow()) {
        packer.take(sentence.previous());
        packer.take(sentence.next());
      }
    }
    // A page in other words, or another language, may match nothing.
    for (int at = 0; at < MAX_SEARCHED; at++) {
      for (Page page : pages) {
        packer.take(at < page.sentences().size() ? page.sentences().get(at) : null);
      }
    }
    boolean whole =
        !packer.overflowed
            && pages.stream().allMatch(page -> page.sentences().size() <= MAX_SEARCHED);
    return new Dossier(
        packer.chosen.stream()
            .sorted(
                Comparator.<Sentence>comparingInt(each -> pages.indexOf(each.page()))
                    .thenComparingInt(Sentence::index))
            .toList(),
        (!whole && !shareALanguage(claim, pages))
            || best.stream()
                .limit(BEST)
                .anyMatch(each -> each.passage().doubtful() || !each.whole()));
  }

  /** All that the model is shown of the pages. */
  public String text() {
    var premise = new Premise(sentences);
    return Stream.concat(Stream.of(premise.text()), premise.pages().stream().map(Page::imprint))
        .collect(joining(" "));
  }

  /** Whether the claim's words can be looked for in the pages. */
  public static boolean shareALanguage(Claim claim, List<Page> pages) {
    return claim.obstacle() != Claim.Obstacle.LANGUAGE
        && pages.stream().allMatch(page -> page.languageCode().equals(claim.language().code()));
  }

  /** Empty if the page has none that is fit to be read. */
  public static String titleOf(Page page) {
    return new Framing(page.language()).isPlain(page.title()) ? page.title() : "";
  }

  public static List<String> headingsOf(Sentence sentence) {
    return sentence.page().headingsOf(sentence);
  }

  /** The best match for each of the claim's words, since a claim may join distant facts. */
  private static List<Sentence> bringingNewWords(List<Match> matches) {
    var sentences = new ArrayList<Sentence>();
    long found = 0;
    for (Match match : matches) {
      if ((match.keywords() & ~found) != 0 && match.sentence().isOwnWord()) {
        sentences.add(match.sentence());
        found |= match.keywords();
      }
    }
    return sentences;
  }

  private static final class Packer {
    final Set<Sentence> chosen = new HashSet<>();
    boolean overflowed;
    private final Set<Sentence> considered = new HashSet<>();
    private final LookAlikes lookAlikes;
    private int room = MAX_BYTES;

    Packer(LookAlikes lookAlikes) {
      this.lookAlikes = lookAlikes;
    }

    /** Whether it is in, now or from before. */
    boolean take(@Nullable Sentence sentence) {
      if (sentence == null || !considered.add(sentence)) {
        return chosen.contains(sentence);
      } else if (sentence.length() > room) {
        overflowed = true;
        return false;
      } else if (!sentence.isOwnWord() || lookAlikes.isAboutAnother(sentence)) {
        return false;
      }
      List<Sentence> added =
          Stream.concat(Stream.ofNullable(sentence.leadIn()), Stream.of(sentence))
              .filter(each -> !chosen.contains(each))
              .toList();
      int cost = added.stream().mapToInt(this::cost).sum();
      if (cost > room) {
        overflowed = true;
        return false;
      }
      room -= cost;
      chosen.addAll(added);
      return true;
    }

    private int cost(Sentence sentence) {
      Page page = sentence.page();
      Sentence previous = sentence.previous();
      boolean continues =
          previous != null
              && chosen.contains(previous)
              && previous.passage().headings().equals(sentence.passage().headings());
      boolean opensPage = chosen.stream().noneMatch(each -> each.page().equals(page));
      String text =
          (opensPage ? titleOf(page) + page.imprint() : "")
              + (continues ? "" : String.join(" > ", headingsOf(sentence)))
              + sentence.prose();
      return text.getBytes(UTF_8).length + BYTES_AROUND;
    }
  }
}
