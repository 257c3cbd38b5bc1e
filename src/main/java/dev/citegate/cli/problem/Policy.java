package dev.citegate.cli.problem;

import dev.citegate.cli.shell.CannotCheck;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a team has chosen to fail on.
 *
 * @param strict every kind fails, in a file of which anything could be judged
 * @param minSupport 0 for none
 */
public record Policy(
    Set<Kind> failOn, boolean strict, double minSupport, Predicate<@Nullable String> ignoresUrl) {
  public static final Set<Kind> USUAL =
      Set.of(Kind.CONTRADICTED, Kind.DEAD, Kind.MISQUOTED, Kind.REFERENCE);

  /** {@code setting} is where the words were given, for a message. */
  public static Set<Kind> kinds(List<String> words, String setting) {
    List<Kind> choices = Arrays.stream(Kind.values()).filter(k -> k != Kind.UNCHECKED).toList();
    var kinds = EnumSet.noneOf(Kind.class);
    for (String word : words.equals(List.of("none")) ? List.<String>of() : words) {
      kinds.add(
          choices.stream()
              .filter(kind -> kind.word().equalsIgnoreCase(word.strip()))
              .findAny()
              .orElseThrow(
                  () ->
                      new CannotCheck(
                          "%s has \"%s\", but takes %s, or none."
                              .formatted(
                                  setting,
                                  word,
                                  String.join(", ", choices.stream().map(Kind::word).toList())))));
    }
    return kinds;
  }

  public static double support(double chance, String setting) {
    if (!(chance >= 0 && chance <= 1)) {
      throw new CannotCheck(setting + " must be a number from 0 to 1, such as 0.5.");
    }
    return chance;
  }
}
