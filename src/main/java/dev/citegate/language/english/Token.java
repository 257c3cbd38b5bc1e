package dev.citegate.language.english;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTaggerME;

/**
 * A word or sign with its part of speech.
 *
 * @param tag a Universal Dependencies tag, such as {@code VERB} or {@code PROPN}
 */
public record Token(String lower, String tag, int start, int end) {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?:\\p{Lu}\\.){2,6}|[\\p{L}\\p{N}]++(?:(?:[-._/]|(?<=\\d)[,:](?=\\d))[\\p{L}\\p{N}]++){0,9}|['’]s\\b|\\S");

  /** Loaded on first use, which judging by rules may never come to. */
  private static final class Tagger {
    static final POSModel MODEL = load();

    private static POSModel load() {
      try (InputStream in =
          POSModel.class.getResourceAsStream("/opennlp-en-ud-ewt-pos-1.3-2.5.4.bin")) {
        return new POSModel(Objects.requireNonNull(in));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  public static List<Token> tag(String sentence) {
    List<MatchResult> found = TOKEN.matcher(sentence).results().toList();
    String[] words = found.stream().map(MatchResult::group).toArray(String[]::new);
    String[] tags = new POSTaggerME(Tagger.MODEL).tag(words);
    for (int at = 1; at + 1 < words.length; at++) {
      // The tagger takes the "carries" of "and carries 180 people" for a plural.
      boolean takesAnObject = List.of("NUM", "DET", "PRON").contains(tags[at + 1]);
      if (tags[at - 1].equals("CCONJ")
          && tags[at].equals("NOUN")
          && words[at].endsWith("s")
          && takesAnObject) {
        tags[at] = "VERB";
      }
    }
    return IntStream.range(0, words.length)
        .mapToObj(
            at ->
                new Token(
                    words[at].toLowerCase(Locale.ROOT),
                    tags[at],
                    found.get(at).start(),
                    found.get(at).end()))
        .toList();
  }

  public boolean is(String... tags) {
    return List.of(tags).contains(tag);
  }

  public boolean isVerb() {
    return is("VERB", "AUX");
  }

  public boolean isNoun() {
    return is("NOUN", "PROPN", "PRON", "NUM");
  }
}
