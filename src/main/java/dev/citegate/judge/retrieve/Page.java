package dev.citegate.judge.retrieve;

import dev.citegate.document.Document;
import dev.citegate.document.Metadata;
import dev.citegate.language.Language;
import dev.citegate.language.Mentions;
import dev.citegate.language.Term;
import dev.citegate.language.detect.Languages;
import dev.citegate.text.Labels;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A document, split into sentences and indexed once for any number of claims. */
public final class Page {
  private static final int MAX_HEADINGS = 3;
  private static final int DAY_LENGTH = "2024-07-23".length();
  private static final Pattern SITE_IN_TITLE = Pattern.compile(" [|–—·-] ([^|–—·]{2,40})$");

  private final Metadata metadata;
  private final String host;
  private final String languageCode;
  private final @Nullable Language language;
  private final Tables tables;
  private final List<Sentence> sentences;
  private final KeywordIndex index;

  /** {@code host} is where it was found, or empty. */
  public Page(Document document, String host, Analyzers analyzers, Deadline deadline) {
    this.metadata = document.metadata();
    this.host = host;
    String code = Languages.of(document);
    this.languageCode = code;
    this.language = Languages.judged(code);
    this.sentences = PageSentences.of(this, document.passages());
    this.tables = new Tables(sentences);
    this.index = new KeywordIndex(sentences, text -> analyzers.keywords(code, text), deadline);
  }

  public String languageCode() {
    return languageCode;
  }

  /** Whether it is in a language that gets verdicts. */
  public boolean isJudged() {
    return language != null;
  }

  public Language language() {
    return language == null ? Languages.ENGLISH : language;
  }

  TableNotation notationOf(Sentence row) {
    return tables.notationOf(row);
  }

  public List<Sentence> sentences() {
    return sentences;
  }

  /** The sentences that share a word with the query, best first. */
  public List<Match> search(String query) {
    return index.search(query, title());
  }

  /** Whether every keyword of {@code words} stands somewhere on the page. */
  public boolean contains(String words) {
    return index.holdsAll(words);
  }

  /** A little over what it takes beyond its document. */
  public long heapBytes() {
    return index.heapBytes();
  }

  public String title() {
    return Labels.label(metadata.title());
  }

  /** Whether {@code who} names the site, as "Harbour Post" does harbourpost.example. */
  public boolean isPublishedBy(String who) {
    List<Term> words =
        Languages.ENGLISH.terms(who).stream().filter(word -> !word.is(Term.Kind.SIGN)).toList();
    List<Term> name = words.stream().filter(word -> word.is(Term.Kind.NAME)).toList();
    // "A former Acme employee" and "Acme never" are not Acme.
    if (name.isEmpty()
        || !words.stream().allMatch(word -> name.contains(word) || word.word().equals("of"))) {
      return false;
    }
    String joined = String.join("", name.stream().map(Term::word).toList());
    List<Term> publisher = Languages.ENGLISH.terms(publisher());
    return ("." + host.replace("-", "") + ".").contains("." + joined + ".")
        || name.stream().allMatch(word -> Mentions.has(publisher, word));
  }

  /** Who published it and when, which its sentences take for granted. Empty if it does not say. */
  public String imprint() {
    String day = Objects.requireNonNullElse(metadata.publishedAt(), "");
    String by = publisher().isEmpty() ? host : publisher();
    String imprint =
        (by.isEmpty() ? "" : " by " + by)
            + (day.isEmpty() ? "" : " on " + day.substring(0, Math.min(DAY_LENGTH, day.length())));
    return imprint.isEmpty() || !new Framing(language()).isNoOrder(imprint)
        ? ""
        : "Published" + imprint + ".";
  }

  /** The nearest headings: what a sentence is about when it does not say. */
  List<String> headingsOf(Sentence sentence) {
    List<String> all = sentence.passage().headings();
    return all.subList(Math.max(0, all.size() - MAX_HEADINGS), all.size()).stream()
        .map(Labels::label)
        .filter(heading -> !title().contains(heading) && new Framing(language()).isNoOrder(heading))
        .toList();
  }

  private String publisher() {
    Matcher site = SITE_IN_TITLE.matcher(title());
    String declared = Labels.label(metadata.publisher());
    String named = site.find() && !declared.contains(site.group(1)) ? site.group(1) : "";
    return declared + (declared.isEmpty() || named.isEmpty() ? "" : ", ") + named;
  }
}
