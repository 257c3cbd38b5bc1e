package dev.citegate.source.lookup.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The people whom an entry names, held against a work's authors. */
final class Byline {
  private static final Pattern GROUP =
      Pattern.compile(
          "group|consortium|collaborat\\w+|investigators|team|committee|network|initiative|organi[sz]ation|association|society|institute");
  private static final int NAME_REACH = 2;

  private record Person(List<String> given, List<String> family) {}

  private final List<Person> authors;

  Byline(Work work) {
    authors =
        work.authors().stream()
            .map(author -> new Person(Word.texts(author.given()), Word.texts(author.family())))
            .toList();
  }

  /**
   * Whether {@code words} name other people. An author who is left out, or out of order, is no
   * fault: the first name must be a stranger's, or most of them.
   */
  boolean isContradictedBy(List<Word> words) {
    List<Word> names = names(words);
    if (names.isEmpty() || !isComparable()) {
      return false;
    }
    long strangers = IntStream.range(0, names.size()).filter(at -> !isKnown(names, at)).count();
    long known = names.size() - strangers;
    // Old records often give only the first author.
    return (!isKnown(names, 0) && !namesFirstAuthor(names))
        || (authors.size() > 1 && strangers > 1 && strangers > known)
        || names.stream()
            .noneMatch(
                name ->
                    authors.stream()
                        .anyMatch(each -> has(each.family(), name) || isSwapped(each, name)));
  }

  boolean namesFirstAuthor(List<Word> words) {
    return !authors.isEmpty()
        && words.stream().anyMatch(word -> has(authors.getFirst().family(), word));
  }

  /** Whether the first name is no author's, but may be a misspelling of the first one's. */
  boolean mayMisspellFirstAuthor(List<Word> words) {
    List<Word> names = names(words);
    return isComparable()
        && !names.isEmpty()
        && !isKnown(names, 0)
        && authors.getFirst().family().stream()
            .anyMatch(part -> Word.resembles(part, names.getFirst().text()));
  }

  /** Not if the record has no people, or writes the first in another script. */
  boolean isComparable() {
    return !authors.isEmpty() && String.join("", authors.getFirst().family()).matches("[a-z]+");
  }

  /** A given name counts too where the record has only its initial, if it stands by its surname. */
  boolean isKnown(List<Word> among, int at) {
    Word word = among.get(at);
    List<Word> near =
        among.subList(Math.max(0, at - NAME_REACH), Math.min(among.size(), at + NAME_REACH + 1));
    return authors.stream()
        .anyMatch(
            author ->
                has(author.family(), word)
                    || has(author.given(), word)
                    || (hasInitialOf(author, word)
                        && near.stream().anyMatch(other -> has(author.family(), other))));
  }

  /** Registries often take a Chinese or Hungarian surname for the given name. */
  private static boolean isSwapped(Person author, Word name) {
    return author.given().size() == 1 && author.given().getFirst().equals(name.text());
  }

  private static boolean hasInitialOf(Person author, Word word) {
    return author.given().stream()
        .anyMatch(given -> given.length() <= 2 && given.indexOf(word.text().charAt(0)) >= 0);
  }

  private static boolean has(List<String> name, Word word) {
    return name.stream().anyMatch(part -> Word.alike(part, word.text()))
        || String.join("", name).equals(word.text());
  }

  /** Less the names of groups, which registries list apart or not at all. */
  private static List<Word> names(List<Word> words) {
    var names = new ArrayList<Word>();
    int runStart = 0;
    boolean group = false;
    for (Word word : words) {
      if (word.opens()) {
        runStart = names.size();
        group = false;
      }
      group |= GROUP.matcher(word.text()).matches();
      if (group) {
        names.subList(runStart, names.size()).clear();
      } else if (word.couldBeAName()) {
        names.add(word);
      }
    }
    return names;
  }
}
