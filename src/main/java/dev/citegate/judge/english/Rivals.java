package dev.citegate.judge.english;

import java.util.List;
import java.util.Set;

/**
 * Words of which only one can describe a thing: a poem is no novel, and the largest not the
 * smallest.
 */
public final class Rivals {
  /** The nations of Britain are left out, since an English writer is a British one too. */
  private static final Set<String> NATIONALITIES =
      Lexicon.words(
          """
          american argentine australian austrian bangladeshi belgian brazilian british bulgarian
          canadian chilean chinese colombian croatian cuban czech danish dutch egyptian ethiopian
          filipino finnish french german ghanaian greek hungarian icelandic indian indonesian
          iranian iraqi israeli italian jamaican japanese kenyan korean malaysian mexican moroccan
          nigerian norwegian pakistani peruvian polish portuguese romanian russian serbian spanish
          swedish swiss thai turkish ukrainian venezuelan vietnamese""");

  private static final List<Set<String>> KINDS =
      List.of(
          NATIONALITIES,
          Lexicon.words("film novel poem album song opera painting newspaper"),
          Lexicon.words("film series"),
          Lexicon.words("king queen"),
          Lexicon.words("public private"),
          Lexicon.words("largest smallest"),
          Lexicon.words("longest shortest"),
          Lexicon.words("highest lowest"),
          Lexicon.words("oldest youngest"));

  private Rivals() {}

  public static boolean exclude(Term one, Term other) {
    String first = Lexicon.SYNONYMS.getOrDefault(one.word(), one.word());
    String second = Lexicon.SYNONYMS.getOrDefault(other.word(), other.word());
    return !first.equals(second)
        && KINDS.stream().anyMatch(kind -> kind.contains(first) && kind.contains(second));
  }

  public static boolean isNationality(Term term) {
    return NATIONALITIES.contains(term.word());
  }
}
